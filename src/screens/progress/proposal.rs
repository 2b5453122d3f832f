//! The changes to a player that ask first, each in a dialog.

use super::ProgressAction;
use super::import::{Import, comparison};
use crate::profile::roster::{ImportWay, Replacement, Roster, RosterChange};
use crate::route::{Place, ProgressSection};
use crate::screens::common::{Facts, Outbox};
use crate::view::{Action, Block, Control, Dialog, DialogSize};

/// A change that needs no more than a yes.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Undo,
    StartAfresh,
    Delete,
    Erase,
}

pub enum Proposal {
    Import(Import),
    /// Why a file cannot be imported.
    Refusal(String),
    Step(Step),
}

pub fn undo_button(facts: &Facts) -> Option<Control<ProgressAction>> {
    let label = match facts.roster.present().undo_on_offer()?.0 {
        Replacement::Import => "Undo import",
        Replacement::FreshStart => "Undo fresh start",
    };
    Some(Control::new(
        "undo",
        label,
        ProgressAction::Propose(Step::Undo),
    ))
}

impl Proposal {
    /// Asks for the change, and returns what to say of it where the screen would not show it.
    pub fn accept(self, out: &mut Outbox) -> Option<&'static str> {
        let (change, outcome) = match self {
            Self::Refusal(_) => return None,
            Self::Import(Import { file, way, .. }) => {
                if way == ImportWay::AsNewPlayer {
                    out.go(Place::Progress(ProgressSection::Players));
                }
                (RosterChange::Import(file, way), Some("Progress imported."))
            }
            Self::Step(Step::Undo) => (RosterChange::Undo, Some("Your earlier progress is back.")),
            Self::Step(Step::StartAfresh) => {
                (RosterChange::StartAfresh, Some("You have started afresh."))
            }
            Self::Step(Step::Delete) => (RosterChange::Delete, None),
            Self::Step(Step::Erase) => (RosterChange::Erase, None),
        };
        out.change_roster(change);
        outcome
    }

    /// `None` if there is no longer anything to ask about.
    pub fn dialog(&self, roster: &Roster) -> Option<Dialog<ProgressAction>> {
        let (name, days) = (roster.present().name(), Roster::DELETED_KEPT.num_days());
        Some(match self {
            Self::Import(import) => {
                let mut dialog = ask(import.title(), import.text(roster), "Import");
                dialog.body.insert(0, import.ways());
                // The text changes length with the way, so it goes last.
                dialog.body.insert(1, import.table(roster));
                dialog.size = DialogSize::Page;
                if let Some(confirm) = dialog.footer.last_mut() {
                    confirm.enabled = import.is_possible(roster);
                }
                dialog
            }
            Self::Refusal(reason) => {
                let mut dialog = ask("Not imported", format!("{reason} Nothing has changed."), "");
                dialog.footer = vec![cancel("OK").primary()];
                dialog
            }
            Self::Step(Step::Undo) => {
                let (replacement, before) = roster.present().undo_on_offer()?;
                let what = match replacement {
                    Replacement::Import => "import",
                    Replacement::FreshStart => "fresh start",
                };
                let text = format!(
                    "This brings back what you had before the last {what}, and drops anything done \
                     since."
                );
                let mut dialog = ask(format!("Undo the {what}?"), text, "Undo");
                (dialog.body).push(comparison(&[("Now", roster), ("Before", before)]));
                dialog
            }
            Self::Step(Step::StartAfresh) => {
                let who = if roster.is_shared() {
                    format!("{name} goes")
                } else {
                    "You go".into()
                };
                let text = format!(
                    "{who} back to level 1, with no answers, games or records. You can undo it."
                );
                ask("Start afresh?", text, "Start afresh")
            }
            Self::Step(Step::Delete) => {
                let text = format!("All their progress goes too. You can undo it for {days} days.");
                ask(format!("Delete {name}?"), text, "Delete")
            }
            Self::Step(Step::Erase) => {
                let title = format!("Erase {}?", roster.last_deleted()?.name());
                let text = "This frees the room that their progress takes. It cannot be undone.";
                ask(title, text.into(), "Erase")
            }
        })
    }
}

fn cancel(label: &str) -> Control<ProgressAction> {
    Control::new("cancel", label, ProgressAction::Cancel)
}

fn ask(title: impl Into<String>, text: String, yes: &str) -> Dialog<ProgressAction> {
    let mut dialog = Dialog::new("proposal", title, Action::Own(ProgressAction::Cancel));
    dialog.status = format!("{} {text}", dialog.title);
    dialog.body = vec![Block::text(text)];
    let confirm = Control::new("confirm", yes, ProgressAction::Confirm);
    dialog.footer = vec![cancel("Cancel"), confirm.primary()];
    dialog.size = DialogSize::Narrow;
    dialog
}
