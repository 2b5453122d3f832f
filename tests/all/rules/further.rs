//! Games unlike any in the catalogue, defined here and solved by the game's own search: a score
//! and a game of chance.

use nimsum::rules::{
    Ending, MoveStyle, Moves, Position, Presentation, Rules, RulesSpec, Ruleset, Search, Shape,
    Solver, State, Valuation, Variant, unsolved,
};

use super::rules;

fn built(variant: &'static Variant) -> Rules {
    Rules::of(variant, &RulesSpec::new(variant.id)).unwrap()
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
