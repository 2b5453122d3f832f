//! The sandbox for sums: any games side by side, with their working kept up to date.

use crate::model::explain::{Working, WorkingAction};
use crate::model::play::{MoveEntry, Table, Worths};
use crate::rules::{PART_COUNTS, Part, PositionError, Rules, RulesSpec, Solver};
use crate::screens::common::parameters::{ParameterAction, ParameterEditor};

#[derive(Clone, Debug)]
pub enum SumsAction {
    Open(Editing),
    Close,
    /// Puts this game in the place being chosen for.
    Choose(&'static str),
    Parameter(ParameterAction),
    Sizes(Vec<u64>),
    Remove,
    Marks(bool),
    /// A search does one more slice.
    Continue,
}

/// The dialog that is open, for the game in this place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Editing {
    Part(usize),
    /// The place after the last adds a game.
    Choice(usize),
}

pub struct Sums {
    pub table: Table,
    pub working: Working,
    pub editing: Option<Editing>,
    pub parameters: ParameterEditor,
    /// Every move's worth, while that is on show.
    pub worths: Option<(MoveEntry, Worths, Solver)>,
}

impl Sums {
    pub fn new(sum: &Part) -> Self {
        Self {
            table: Table::new(&sum.rules, &sum.position),
            working: Working::of_position(&sum.rules, &sum.position).finished(),
            editing: None,
            parameters: ParameterEditor::default(),
            worths: None,
        }
    }

    pub fn sum(&self) -> Part {
        Part {
            rules: self.table.rules().clone(),
            position: self.table.position().clone(),
        }
    }

    pub fn parts(&self) -> Vec<Part> {
        self.table.rules().parts(self.table.position())
    }

    pub fn is_searching(&self) -> bool {
        let is_marking = self
            .worths
            .as_ref()
            .is_some_and(|(_, it, _)| !it.is_complete());
        self.working.is_searching() || is_marking
    }

    pub fn update(&mut self, action: SumsAction) {
        let mut parts = self.parts();
        match (action, self.editing) {
            (SumsAction::Open(editing), _) => self.editing = Some(editing),
            (SumsAction::Close, _) => (self.editing, self.parameters) = Default::default(),
            (SumsAction::Marks(on), _) => self.show_marks(on),
            (SumsAction::Continue, _) => self.working.update(WorkingAction::Continue),
            (SumsAction::Choose(id), Some(Editing::Choice(index))) => {
                if let Ok(rules) = Rules::new(&RulesSpec::new(id)) {
                    parts.splice(index..parts.len().min(index + 1), [first_part(rules)]);
                    self.set(&parts, Some(Editing::Part(index)));
                }
            }
            (SumsAction::Parameter(action), Some(Editing::Part(index))) => {
                if let Some(rules) = self.parameters.update(action) {
                    let sizes = parts[index].rules.sizes(&parts[index].position);
                    parts[index] = sized(&rules, &sizes).unwrap_or_else(|_| first_part(rules));
                    self.set(&parts, self.editing);
                }
            }
            (SumsAction::Sizes(sizes), Some(Editing::Part(index))) => {
                match sized(&parts[index].rules, &sizes) {
                    Ok(part) => {
                        parts[index] = part;
                        self.set(&parts, self.editing);
                    }
                    Err(cause) => self.parameters.refuse(&cause),
                }
            }
            (SumsAction::Remove, Some(Editing::Part(index)))
                if parts.len() > *PART_COUNTS.start() =>
            {
                parts.remove(index);
                self.set(&parts, None);
            }
            _ => {}
        }
        if let Some((entry, worths, solver)) = &mut self.worths {
            worths.advance(entry, solver);
        }
    }

    fn set(&mut self, parts: &[Part], editing: Option<Editing>) {
        let sum = match Rules::summing(parts) {
            Ok(sum) => sum,
            Err(cause) => return self.parameters.refuse(&cause),
        };
        if let Err(cause) = sum.rules.check_playable(&sum.position) {
            return self.parameters.refuse(&cause);
        }
        let is_marked = self.worths.is_some();
        *self = Self {
            editing,
            parameters: std::mem::take(&mut self.parameters),
            ..Self::new(&sum)
        };
        self.parameters.refusal = None;
        self.show_marks(is_marked);
    }

    fn show_marks(&mut self, on: bool) {
        self.worths = on.then(|| {
            let entry = MoveEntry::new(self.table.clone());
            let worths = Worths::new(&entry);
            (entry, worths, Solver::new(self.table.rules().clone()))
        });
    }
}

/// A game as it first joins a sum.
fn first_part(rules: Rules) -> Part {
    let position = rules.part_start();
    Part { rules, position }
}

/// A start of these sizes, cut down to what the opponent answers promptly.
fn sized(rules: &Rules, sizes: &[u64]) -> Result<Part, PositionError> {
    let largest = rules.part_limit(sizes.len());
    let sizes: Vec<u64> = sizes.iter().map(|&size| size.min(largest)).collect();
    let (rules, position) = (rules.clone(), rules.start(&sizes));
    rules.check_playable(&position)?;
    Ok(Part { rules, position })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_size_changes_nothing_and_says_why_until_the_next_change() {
        let part = |id| first_part(Rules::new(&RulesSpec::new(id)).unwrap());
        let sum = Rules::summing(&[part("single-delete-nim"), part("nim")]).unwrap();
        let mut sums = Sums::new(&sum);
        sums.update(SumsAction::Open(Editing::Part(0)));
        sums.update(SumsAction::Sizes(vec![0, 3]));
        assert_eq!(sums.sum(), sum);
        assert!(sums.parameters.refusal.as_ref().unwrap().contains("heap A"));
        sums.update(SumsAction::Sizes(vec![2, 3]));
        assert_eq!(sums.parts()[0].position[..], [2, 3]);
        assert_eq!(sums.parameters.refusal, None);
    }
}
