//! Lets a game of one heap be played on several, with a move in any one of them.

use std::sync::Arc;

use super::prelude::*;
use crate::rules::shape::MOST_SEARCHED_HEAPS;

/// The secret of every game whose heaps are played separately.
pub const SUM_SECRET: &str = "Each heap is a game of its own, worth the same as a Nim heap: its \
    Grundy value, the least number that none of its moves leads to. Move so that the nim-sum of those values is 0.";

impl Definition {
    /// The same game on any number of heaps. A seeded game has no ending for several.
    pub(super) fn on_several_heaps(self) -> Self {
        let ending = self.game.shape().ending;
        if ending == Ending::Seeded {
            return self;
        }
        let one = self.theory;
        Self {
            game: Arc::new(Several(self.game)),
            theory: Some(Arc::new(HeapByHeap { one, ending })),
            ..self
        }
    }
}

struct Several(Arc<dyn Presentation>);

/// The one heap that differs, before and after.
fn changed(from: &[u64], to: &[u64]) -> Option<(usize, Position, Position)> {
    let Take { heap, size, left } = Take::between(from, to)?;
    Some((heap, Position::new(&[size]), Position::new(&[left])))
}

impl Ruleset for Several {
    fn shape(&self) -> Shape {
        Shape {
            counts: 1..=MOST_SEARCHED_HEAPS,
            most_drilled: 1,
            ..self.0.shape()
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        if from.len() == 1 {
            return self.0.moves(from);
        }
        let (one, from) = (self.0.clone(), from.clone());
        Box::new((0..from.len()).flat_map(move |heap| {
            let (moves, from) = (one.moves(&Position::new(&[from[heap]])), from.clone());
            moves.map(move |to| from.with(heap, first(&to)))
        }))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        changed(from, to).is_some_and(|(_, from, to)| self.0.is_move(&from, &to))
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        f64::from(heaps) * self.0.most_moves(1, size)
    }
}

impl Presentation for Several {
    fn rule(&self) -> String {
        self.0.rule()
    }

    fn rule_at(&self, position: &Position) -> String {
        match position.len() {
            1 => self.rule(),
            _ => match self.rule().strip_suffix("from the heap.") {
                Some(take) => format!("{take}from any one heap."),
                None => format!("Choose any one heap. {}", self.rule()),
            },
        }
    }

    fn title(&self) -> Option<String> {
        self.0.title()
    }

    fn ending(&self) -> String {
        self.0.ending()
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        let special = changed(from, to).and_then(|(heap, old, new)| {
            let name = self.0.describe_move(&old, &new);
            (name != describe::change(&old, &new)).then_some((heap, name))
        });
        match special {
            Some((_, name)) if from.len() == 1 => name,
            Some((heap, name)) => format!("{name} in {}", heap_name(heap)),
            None => describe::change(from, to),
        }
    }

    fn note(&self, position: &Position) -> Option<String> {
        self.0.note(position)
    }
}

/// The theory of one heap. In normal play, it gives that of several if it gives Grundy values.
struct HeapByHeap {
    one: Option<Arc<dyn Theory>>,
    ending: Ending,
}

impl HeapByHeap {
    fn alone(&self, position: &Position) -> Option<&dyn Theory> {
        self.one.as_deref().filter(|_| position.len() == 1)
    }

    fn values(&self, position: &Position) -> Option<Vec<u64>> {
        let value = |&heap: &u64| self.one.as_ref()?.formula(&Position::new(&[heap]))?.grundy;
        position.iter().map(value).collect()
    }
}

impl Theory for HeapByHeap {
    fn secret(&self) -> String {
        match (&self.one, self.ending) {
            (None, _) => SUM_SECRET.to_owned(),
            (Some(one), Ending::Normal) => format!(
                "{} On several heaps, move so that the nim-sum of their Grundy values is 0.",
                one.secret()
            ),
            (Some(one), _) => one.secret(),
        }
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        match self.alone(position) {
            Some(one) => one.formula(position),
            None => Some(Verdict::of_grundy(nim_sum(&self.values(position)?))),
        }
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        match self.alone(position) {
            Some(one) => one.reason(position, lost),
            None => Some(describe::worths(&self.values(position)?)),
        }
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        self.alone(from)?.lead(from, to)
    }

    fn period(&self) -> Option<Period> {
        self.one.as_ref()?.period()
    }

    fn method(&self) -> Option<Method> {
        (self.ending == Ending::Normal).then_some(Method::Sum)
    }
}
