//! The reason in a sum or a disguise: turn the position into Nim heaps, solve those, and turn the
//! move back.

use std::ops::Range;

use super::{Writer, in_words};
use crate::model::drill::Kind;
use crate::model::explain::script::{Branch, Branches, Conclusion, Diagram, Original};
use crate::model::explain::{Naming, Pairing, nim};
use crate::model::play::Table;
use crate::rules::{HiddenHeap, Part, Position, nim_sum, top_power};
use crate::words::{and_list, capitalised, count, in_sentence, number};

/// With more heaps than this, they all appear at once.
const MOST_SHOWN_SINGLY: usize = 8;

/// The Nim heaps that a position is worth.
struct Worths {
    heaps: Vec<HiddenHeap>,
    naming: Naming,
    /// The games that they stand for. Empty for a game in disguise.
    parts: Vec<Part>,
}

impl Worths {
    fn sizes(&self) -> Position {
        self.heaps.iter().map(|heap| heap.size).collect()
    }

    fn diagram(&self, made: usize, change: Option<(usize, u64)>) -> Diagram {
        let (sizes, naming) = (self.sizes(), self.naming);
        Diagram::Worths {
            sizes,
            made,
            naming,
            change,
        }
    }
}

impl Writer<'_> {
    /// Returns whether the position comes down to Nim heaps.
    pub(super) fn by_heaps(&mut self) -> Option<bool> {
        let Some(worths) = self.worths()? else {
            return Some(false);
        };
        let (sizes, naming) = (worths.sizes(), worths.naming);
        let moved = (self.next.as_ref()).and_then(|next| self.moved_heap(&worths, next.position()));
        let pairing = Pairing {
            keeper: moved,
            naming,
            ..Pairing::fresh(&sizes)
        };
        self.script.table = Some(pairing.table());
        (self.script.steps.iter_mut()).for_each(|step| step.table = Some(pairing.table()));
        self.unmask(&worths);
        nim::pair_columns(&mut self.script, pairing);
        self.script.branches = branches(&worths);

        let (sum, listed) = (
            nim_sum(&sizes),
            and_list(sizes.iter().map(|&size| number(size))),
        );
        let reason = match worths.parts.is_empty() {
            true => format!(
                "This is Nim on {listed}, with a nim-sum of {}.",
                number(sum)
            ),
            false => format!(
                "The {}s are worth {listed}, with a nim-sum of {}.",
                self.noun(),
                number(sum)
            ),
        };
        match self.next.clone().zip(moved) {
            _ if self.kind == Kind::Worth => {
                self.script.conclusion =
                    Conclusion::new(format!("It is worth {}", number(sum)), reason);
            }
            Some((next, heap)) => {
                let change = self.turn_back(&worths, heap, &next);
                self.conclude(format!("{reason}\n{change}"));
                if self.kind == Kind::Part {
                    let why = format!("{reason}\n{change} {}.", next.last_move());
                    self.script.conclusion =
                        Conclusion::new(format!("Move in {}", naming.name(heap)), why);
                }
            }
            None => {
                let mends = self.script.players.other.does("bring");
                self.conclude(format!(
                    "{reason} Any move changes it, and {mends} it back to 0."
                ));
            }
        }
        Some(true)
    }

    /// The winning move that Nim's method finds, if the position comes down to heaps. Others may
    /// win by raising a value.
    pub(super) fn lowering_move(&mut self) -> Option<Option<Position>> {
        let lowering = |worths: Worths, writer: &Self| {
            let sizes = worths.sizes();
            let lowers = |heap: usize| sizes[heap] ^ nim_sum(&sizes) < sizes[heap];
            let is_lowering = |to: &&Position| writer.moved_heap(&worths, to).is_some_and(lowers);
            writer.winning.iter().find(is_lowering).cloned()
        };
        Some(self.worths()?.and_then(|worths| lowering(worths, self)))
    }

    fn noun(&self) -> &'static str {
        self.table.rules().part_noun()
    }

    fn worths(&mut self) -> Option<Option<Worths>> {
        let (rules, position) = (self.table.rules(), self.table.position());
        let hidden = rules
            .theory()
            .and_then(|theory| theory.hidden_heaps(position));
        if let Some(heaps) = hidden.filter(|heaps| !heaps.is_empty()) {
            let (naming, parts) = (Naming::Values, Vec::new());
            return Some(Some(Worths {
                heaps,
                naming,
                parts,
            }));
        }
        let parts = rules.parts(position);
        if parts.len() < 2 || !rules.has_grundy(position) {
            return Some(None);
        }
        let naming = if rules.is_sum() {
            Naming::Numerals
        } else {
            Naming::Values
        };
        let values = self.solver.advance_parts(position, self.budget)?;
        let heap = |(index, (part, size)): (usize, (&Part, u64))| {
            let (name, at) = (
                naming.name(index),
                part.rules.describe_position(&part.position),
            );
            let origin = match rules.is_sum() {
                true => format!("Game {name}, with {at}, is worth {}", number(size)),
                _ if rules.shape().track.is_some() => {
                    format!("Strip {name} is worth {}", number(size))
                }
                false => format!("A {} of {at} is worth {}", self.noun(), number(size)),
            };
            let places = self.places_of(index);
            HiddenHeap {
                size,
                places,
                origin,
            }
        };
        let heaps = parts.iter().zip(values).enumerate().map(heap).collect();
        Some(Some(Worths {
            heaps,
            naming,
            parts,
        }))
    }

    /// The squares of a row of skittles, or else the heap itself.
    fn places_of(&self, heap: usize) -> Range<u64> {
        let row = self
            .table
            .squares()
            .and_then(|it| it.rows.into_iter().nth(heap));
        row.map_or(heap as u64..heap as u64 + 1, |row| row.columns)
    }

    fn moved_heap(&self, worths: &Worths, to: &Position) -> Option<usize> {
        let rules = self.table.rules();
        if !worths.parts.is_empty() {
            return rules
                .moved_part(self.table.position(), to)
                .map(|(part, _)| part);
        }
        let mut after = rules.theory()?.hidden_heaps(to)?;
        (worths.heaps.iter()).rposition(|heap| after.pop().is_none_or(|it| it.size != heap.size))
    }

    /// Makes the heaps, one by one. A sum's take the places of its games; any others stand under
    /// the board that they come from.
    fn unmask(&mut self, worths: &Worths) {
        let (all, is_sum) = (worths.heaps.len(), self.table.rules().is_sum());
        let original = |lit| {
            (!is_sum).then(|| Original {
                table: self.table.clone(),
                lit,
            })
        };
        for (index, heap) in worths
            .heaps
            .iter()
            .enumerate()
            .filter(|_| all <= MOST_SHOWN_SINGLY)
        {
            let origin = format!("{}.", heap.origin);
            if is_sum {
                let values = worths.sizes()[..=index].to_vec();
                self.script
                    .show(Diagram::Valued(self.table.clone(), values), &origin);
            } else {
                self.script.original = original(heap.places.clone());
                self.script.show(worths.diagram(index, None), &origin);
                self.script.original = original(0..0);
                let made = format!("That is a Nim heap of {}.", number(heap.size));
                self.script.settle(worths.diagram(index + 1, None), made);
            }
            self.script.narration.push(origin);
        }
        self.script.original = original(0..0);
        let now = format!("So this is Nim, on {}.", count(all as u64, "heap"));
        self.script.settle(worths.diagram(all, None), now);
    }

    /// Shows the move on the heaps, then on the real table, and returns it in words.
    fn turn_back(&mut self, worths: &Worths, heap: usize, next: &Table) -> String {
        let (rules, sizes) = (self.table.rules(), worths.sizes());
        let (old, sum) = (sizes[heap], nim_sum(&sizes));
        let [size, total, new, top] = [old, sum, old ^ sum, top_power(sum)].map(number);
        // A board has no letters, so a heap that hides in one is known by its size.
        let name = match worths.parts.is_empty() {
            true => format!("the heap of {size}"),
            false => worths.naming.name(heap),
        };
        let mut change = match old ^ sum < old {
            true => format!(
                "{} holds the {top}, and {size} XOR {total} = {new}, so bring it down to {new}.",
                capitalised(&name)
            ),
            false => {
                format!("{size} XOR {total} = {new}, and here a move can raise {name} to {new}.")
            }
        };
        if let Some(table) = &mut self.script.table {
            table.marked_heap = Some(heap);
        }
        (self.script).show(
            worths.diagram(sizes.len(), Some((heap, old ^ sum))),
            &change,
        );
        self.script.original = None;
        let lead = match rules.moved_part(self.table.position(), next.position()) {
            Some(_) if rules.shape().track.is_some() => None,
            Some((_, left)) if !worths.parts.is_empty() => {
                let left = worths.parts[heap].rules.describe_position(&left);
                Some(capitalised(&format!(
                    "leaving {left} there is worth {new}."
                )))
            }
            _ => rules
                .theory()
                .and_then(|it| it.lead(self.table.position(), next.position())),
        };
        if let Some(lead) = lead {
            self.script.show(self.table.clone(), &lead);
            change = format!("{change} {lead}");
        }
        self.show_move(next);
        match worths.parts.is_empty() {
            true => format!("{change} On the board: {}.", in_sentence(next.last_move())),
            false => change,
        }
    }
}

/// A way into each part, to see why it is worth what it is.
fn branches(worths: &Worths) -> Branches {
    let branch = |(index, (part, heap)): (usize, (&Part, &HiddenHeap))| {
        let table = Table::new(&part.rules, &part.position);
        let (name, value) = (worths.naming.name(index), number(heap.size));
        let noun = part.rules.part_noun();
        // Alone, a heap loses its letter, so the trail goes by its size.
        let (title, detail) = match (worths.naming, &part.position[..]) {
            (Naming::Numerals, _) => (
                format!("{name}, {}", part.rules.short_name()),
                in_words(&table),
            ),
            (_, &[size]) => (
                format!("A {noun} of {}", number(size)),
                format!("{noun} {name}"),
            ),
            _ => (name, in_words(&table)),
        };
        Branch {
            label: format!("{title}: worth {value}"),
            detail: capitalised(&detail),
            kind: Kind::Worth,
            table: part
                .rules
                .is_quick_to_value(&part.position)
                .then_some(table),
        }
    };
    let parts = worths.parts.iter().zip(&worths.heaps).enumerate();
    Branches {
        heading: "Choose one to see why it is worth that.".to_owned(),
        list: parts.take(MOST_SHOWN_SINGLY).map(branch).collect(),
    }
}
