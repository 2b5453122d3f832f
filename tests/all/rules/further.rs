//! Games unlike any in the catalogue, defined here and solved by the game's own search: a strip, a
//! sum, a score and a game of chance.

use nimsum::model::map::{Cell, Plan, Survey};
use nimsum::rules::{
    Ending, MoveStyle, Moves, Order, Position, PositionError, Presentation, Rules, RulesSpec,
    Ruleset, Search, Shape, Solver, State, Valuation, Variant, in_range, unsolved,
};

use super::rules;

fn built(variant: &'static Variant) -> Rules {
    Rules::of(variant, &RulesSpec::new(variant.id)).unwrap()
}

/// Coins on a strip, listed by square. One slides towards 0, without jumping or sharing.
struct SilverDollar;

static SILVER_DOLLAR: Variant = Variant::new("silver-dollar", "", |_| unsolved(SilverDollar));

fn first_free(squares: &[u64], coin: usize) -> u64 {
    squares[..coin].last().map_or(0, |square| square + 1)
}

impl Ruleset for SilverDollar {
    fn shape(&self) -> Shape {
        Shape {
            order: Order::Row,
            ..Shape::any(MoveStyle::OneHeap, &[2, 5])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let slides = |coin| (first_free(from, coin)..from[coin]).map(move |to| from.with(coin, to));
        let moves: Vec<Position> = (0..from.len()).flat_map(slides).collect();
        Box::new(moves.into_iter())
    }

    fn validate(&self, squares: &Position) -> Result<(), PositionError> {
        (0..squares.len())
            .try_for_each(|coin| in_range("a coin", first_free(squares, coin)..=99, squares[coin]))
    }
}

impl Presentation for SilverDollar {
    fn rule(&self) -> String {
        "Slide a coin.".to_owned()
    }
}

#[test]
fn a_strip_is_checked_solved_and_mapped() {
    let rules = built(&SILVER_DOLLAR);
    assert!(rules.check(&Position::new(&[4, 4])).is_err());
    let mut solver = Solver::new(rules.clone());
    for [a, b, c, d] in [[0, 1, 2, 3], [1, 4, 6, 9], [2, 3, 5, 11], [0, 6, 7, 10]] {
        let gaps = (b - a - 1) ^ (d - c - 1);
        assert_eq!(
            solver.solve(&Position::new(&[a, b, c, d])).grundy,
            Some(gaps)
        );
    }
    let mut survey = Survey::new(Plan::new(rules));
    assert!(survey.advance(6, u64::MAX));
    assert_eq!(survey.cells().get([3, 4]), Some(Cell::Lost));
    assert_eq!(survey.cells().get([4, 3]), Some(Cell::Absent));
}

/// Two games side by side. A position is the first one's two numbers, then the second one's.
struct Sum(Rules, Rules);

static SUM: Variant = Variant::new("sum", "", |_| {
    unsolved(Sum(rules("wythoff"), rules("subtraction")))
});

impl Ruleset for Sum {
    fn shape(&self) -> Shape {
        Shape {
            order: Order::Row,
            ..Shape::fixed(MoveStyle::Several, &[3, 4, 5])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let (left, right) = (Position::new(&from[..2]), Position::new(&from[2..]));
        let (in_left, in_right) = (self.0.moves(&left), self.1.moves(&right));
        let in_left = in_left.map(move |to| Position::joined(&[&to, &right]));
        Box::new(in_left.chain(in_right.map(move |to| Position::joined(&[&left, &to]))))
    }
}

impl Presentation for Sum {
    fn rule(&self) -> String {
        "Move in either game.".to_owned()
    }
}

#[test]
fn a_sum_is_worth_the_xor_of_its_parts() {
    let grundy = |rules, heaps: &[u64]| Solver::new(rules).solve(&Position::new(heaps)).grundy;
    for heaps in [[3, 4, 5], [1, 2, 7], [6, 6, 4]] {
        let queen = grundy(rules("wythoff"), &heaps[..2]).unwrap();
        let heap = grundy(rules("subtraction"), &heaps[2..]).unwrap();
        assert_eq!(grundy(built(&SUM), &heaps), Some(queen ^ heap));
    }
}

/// The mover's lead in Nim, when each counter scores 1 and the last one a bonus as well.
#[derive(Clone, Copy, PartialEq)]
struct Lead {
    bonus: i64,
}

impl Valuation for Lead {
    type Worth = i64;
    /// The counters before the move, and the best lead so far.
    type Partial = (u64, Option<i64>);

    fn begin(self, _rules: &Rules, position: &Position) -> Self::Partial {
        (position.iter().sum(), None)
    }

    fn add(self, (counters, best): &mut Self::Partial, to: &Position, worth: i64) -> bool {
        let taken = *counters - to.iter().sum::<u64>();
        *best = (*best).max(Some(taken as i64 - worth));
        false
    }

    fn finish(self, (_, best): Self::Partial) -> i64 {
        best.unwrap_or(-self.bonus)
    }
}

#[test]
fn a_score_with_a_big_bonus_follows_nim_and_misere_nim() {
    let lead = |bonus, heaps: &Position| {
        Search::new(Rules::nim())
            .run(heaps, Lead { bonus }, u64::MAX)
            .unwrap()
    };
    assert_eq!(lead(3, &Position::new(&[5])), 8);
    for heaps in [[1, 2, 3], [1, 1, 1], [0, 1, 1], [2, 3, 4]].map(|heaps| Position::new(&heaps)) {
        for (bonus, id) in [(100, "nim"), (-100, "misere-nim")] {
            assert_eq!(
                lead(bonus, &heaps) > 0,
                Solver::new(rules(id)).wins(&heaps),
                "{id} {heaps:?}"
            );
        }
    }
}

/// Choose a die, then roll it and take that many. Whoever empties the heap loses.
struct Lottery;

static LOTTERY: Variant = Variant::new("lottery", "", |_| unsolved(Lottery));

/// Each die's chances of rolling 1 and 2.
const DICE: [[f64; 2]; 2] = [[0.75, 0.25], [0.25, 0.75]];

impl Ruleset for Lottery {
    fn shape(&self) -> Shape {
        Shape {
            state: State::new(&[0], ", then the die in the air, or 0"),
            ..Shape::fixed(MoveStyle::OneHeap, &[9]).ending(Ending::Misere)
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let (heap, die) = (from[0], from[1]);
        let choices = (1..=if heap == 0 { 0 } else { 2 }).map(move |choice| match die {
            0 => Position::new(&[heap, choice]),
            _ => Position::new(&[heap.saturating_sub(choice), 0]),
        });
        Box::new(choices)
    }
}

impl Presentation for Lottery {
    fn rule(&self) -> String {
        "Choose a die and roll it.".to_owned()
    }
}

/// The chance that the mover wins: the best over the dice, and the mean over the rolls.
#[derive(Clone, Copy, PartialEq)]
struct Chance;

impl Valuation for Chance {
    type Worth = f64;
    /// The die in the air, the moves counted, and the chance so far.
    type Partial = (usize, usize, f64);

    fn begin(self, rules: &Rules, position: &Position) -> Self::Partial {
        let won = rules.result(position) == Some(true);
        (position[1] as usize, 0, f64::from(won))
    }

    fn add(self, (die, moves, chance): &mut Self::Partial, _to: &Position, worth: f64) -> bool {
        match *die {
            0 => *chance = chance.max(worth),
            die => *chance += DICE[die - 1][*moves] * (1.0 - worth),
        }
        *moves += 1;
        false
    }

    fn finish(self, (_, _, chance): Self::Partial) -> f64 {
        chance
    }
}

#[test]
fn a_chance_is_found_a_step_at_a_time() {
    let rules = built(&LOTTERY);
    let mut search = Search::new(rules.clone());
    let mut chance = |heap| loop {
        if let Some(chance) = search.run(&rules.start(&[heap]), Chance, search.steps) {
            break chance;
        }
    };
    assert!((chance(60) - 0.5).abs() < 0.01);
    assert_eq!([1, 2, 3].map(chance), [0.0, 0.75, 0.8125]);
}
