//! No ruleset's drill can be passed by doing the same thing every time.
//!
//! Run with `--nocapture` to see each ruleset's best habit.

use nimsum::model::drill::{Question, Reply, Settings};
use nimsum::rules::{Position, Rules, RulesSpec, Solver, variants};

use super::{is_lost, run};

/// It takes 80% to keep a level, and 90% to pass it.
const MOST_RIGHT: f64 = 0.75;

/// What a move does, as a habit sees it.
struct Move {
    wins: bool,
    /// There is no other.
    forced: bool,
    /// Its place among the options.
    place: i64,
    /// Each heap's size, and the largest piece that is left of it.
    heaps: Vec<(i64, i64)>,
}

impl Move {
    fn new(solver: &mut Solver, from: &Position, (place, to): (i64, Position)) -> Self {
        let rules = solver.rules();
        let pieces = rules.pieces(from, &to).into_iter();
        let left = pieces.map(|pieces| pieces.into_iter().max().unwrap_or(0) as i64);
        let sizes = rules.heaps(from).iter().map(|&size| size as i64);
        let heaps = sizes.zip(left).collect();
        let wins = !solver.wins(&to);
        let forced = solver.rules().moves(from).nth(1).is_none();
        Self {
            wins,
            forced,
            place,
            heaps,
        }
    }

    fn taken(&self) -> i64 {
        self.heaps.iter().map(|(size, left)| size - left).sum()
    }

    /// The place, size and remains of each heap that shrinks.
    fn touched(&self) -> impl Iterator<Item = (i64, i64, i64)> {
        let heaps = (0..).zip(&self.heaps);
        heaps.filter_map(|(heap, &(size, left))| (left < size).then_some((heap, size, left)))
    }

    fn leaves(&self, size: i64) -> Option<i64> {
        self.touched().any(|heap| heap.2 == size).then_some(0)
    }
}

/// How much a habit likes a move. Where it likes none at all, it answers "No winning move".
type Liking = fn(&Move) -> Option<i64>;

const HEAPS: [(&str, Liking); 5] = [
    ("any heap", |_| Some(0)),
    ("first heap", |it| it.touched().map(|heap| -heap.0).max()),
    ("last heap", |it| it.touched().map(|heap| heap.0).max()),
    ("biggest heap", |it| it.touched().map(|heap| heap.1).max()),
    ("smallest heap", |it| it.touched().map(|heap| -heap.1).max()),
];

const AMOUNTS: [(&str, Liking); 11] = [
    ("any amount", |_| Some(0)),
    ("take most", |it| Some(it.taken())),
    ("take least", |it| Some(-it.taken())),
    ("take most unless forced", |it| {
        (!it.forced).then(|| it.taken())
    }),
    ("take least unless forced", |it| {
        (!it.forced).then(|| -it.taken())
    }),
    ("take all or give up", |it| it.leaves(0)),
    ("leave one or give up", |it| it.leaves(1)),
    ("take one or give up", |it| (it.taken() == 1).then_some(0)),
    ("first option", |it| Some(-it.place)),
    ("last option", |it| Some(it.place)),
    ("always give up", |_| None),
];

/// The chance of being right, with ties settled by a coin.
fn chance(moves: &[Move], lost: bool, heap: Liking, amount: Liking) -> f64 {
    let liking = |it: &Move| amount(it).map(|amount| (heap(it), amount));
    let Some(best) = moves.iter().filter_map(liking).max() else {
        return f64::from(lost);
    };
    let liked = || moves.iter().filter(|it| liking(it) == Some(best));
    liked().filter(|it| it.wins).count() as f64 / liked().count() as f64
}

/// The habit that is right most often, when picking from the options or else moving on the heaps.
fn best_habit(solver: &mut Solver, questions: &[Question], picking: bool) -> (f64, String) {
    let mut moves_of = |question: &Question| -> Vec<Move> {
        let from = &question.position;
        let listed = question.options.iter().map(|offer| match &offer.reply {
            Reply::Move(to) => Some(to.clone()),
            _ => None,
        });
        let moves: Vec<_> = match picking {
            true => (0..).zip(listed.flatten()).collect(),
            false => solver.rules().moves(from).map(|to| (0, to)).collect(),
        };
        (moves.into_iter().map(|to| Move::new(solver, from, to))).collect()
    };
    let seen: Vec<_> = (questions.iter().map(|it| (moves_of(it), is_lost(it)))).collect();
    let habits = HEAPS.iter().flat_map(|heap| AMOUNTS.map(|it| (heap, it)));
    let scores = habits.map(|(heap, amount)| {
        let chances = (seen.iter()).map(|(moves, lost)| chance(moves, *lost, heap.1, amount.1));
        let score = chances.sum::<f64>() / seen.len() as f64;
        (score, format!("{}, {}", heap.0, amount.0))
    });
    scores.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[test]
fn no_habit_passes_a_drill() {
    let mut passed = Vec::new();
    for variant in variants() {
        let spec = RulesSpec::new(variant.id);
        let mut solver = Solver::new(Rules::new(&spec).unwrap());
        for (level, count) in [(1, 300), (2, 200), (3, 100), (6, 100), (12, 100)] {
            let questions = run(&spec, level, &Settings::default(), count, level);
            let [picking, moving] = [true, false].map(|it| best_habit(&mut solver, &questions, it));
            let line = format!("{} {level}: {picking:.2?} {moving:.2?}", variant.id);
            println!("{line}");
            passed.extend((picking.0.max(moving.0) > MOST_RIGHT).then_some(line));
        }
    }
    assert!(passed.is_empty(), "{}", passed.join("\n"));
}
