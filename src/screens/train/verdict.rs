//! One answer with its working, straight after it was given or in the review.

use super::TrainAction;
use super::asking::table_of;
use crate::model::drill::{Answer, Kind, Trap};
use crate::model::explain::{Working, WorkingAction};
use crate::model::play::Table;
use crate::route::Place;
use crate::screens::common::{Facts, lesson_about, table, working};
use crate::view::{Action, Activity, Bar, Block, Control, Key, Rank, Screen, StageId, Tone};

#[derive(Clone, Debug)]
pub(super) struct Marking {
    answer: Answer,
    working: Working,
    stage: StageId,
    /// Whether the verdict gives way to the next question by itself.
    moves_on: bool,
    /// The player is going through the working by hand, so only the step is read out.
    stepping: bool,
}

impl Marking {
    /// The working of a miss plays. That of a right answer stands finished, ready to be replayed.
    pub fn new(answer: Answer, stage: StageId, move_on: bool, facts: &Facts) -> Self {
        let by_play = (!facts.profile.has_met_binary())
            .then(|| Working::by_play(&answer))
            .flatten();
        let working = by_play.unwrap_or_else(|| Working::of_answer(&answer));
        Self {
            working: if answer.right {
                working.finished()
            } else {
                working
            },
            stage,
            moves_on: move_on && answer.right,
            stepping: false,
            answer,
        }
    }

    pub fn stay(&mut self) {
        self.moves_on = false;
    }

    pub fn show_working(&mut self) {
        self.stay();
        (self.working, self.stepping) = (Working::of_answer(&self.answer), false);
    }

    pub fn work(&mut self, action: WorkingAction) {
        if action != WorkingAction::Continue {
            self.stay();
            self.stepping = !matches!(
                action,
                WorkingAction::Play | WorkingAction::Pause | WorkingAction::Skip
            );
        }
        self.working.update(action);
    }

    /// `lead` is said under the verdict, before the reason for a miss.
    pub fn screen(
        &self,
        bar: Activity<TrainAction>,
        lead: Option<String>,
        next: &str,
        facts: &Facts,
    ) -> Screen<TrainAction> {
        let (word, tone) = match (self.answer.right, &self.answer.reply) {
            (true, _) => ("Right", Tone::Right),
            (false, Some(_)) => ("Not this one", Tone::Wrong),
            (false, None) if self.answer.purpose.allows_passing() => ("Passed", Tone::Plain),
            (false, None) => ("Out of time", Tone::Wrong),
        };
        // A right answer is named by the working's own heading.
        let chosen = self.answer.reply.as_ref().filter(|_| !self.answer.right);
        let chosen =
            chosen.map(|reply| format!("You chose “{}”.", self.answer.question.label(reply)));
        let reason = self
            .answer
            .explanation()
            .filter(|_| !self.working.is_by_play());
        let remarks: Vec<String> = [lead, chosen, reason].into_iter().flatten().collect();
        let remarks = remarks.join(" ");
        let mut panel = Vec::new();
        // Further down the tree, the verdict would be about another position.
        if self.working.path().next().is_none() {
            panel.push(Block::Heading(word.into(), Rank::Title, tone));
            panel.extend((!remarks.is_empty()).then(|| Block::quiet(&remarks)));
        }
        panel.extend(working::tree(
            &self.working,
            !self.answer.right,
            TrainAction::Work,
        ));

        let mut screen = Screen::new(format!("verdict-{}", self.stage.0), "Verdict");
        screen.status = self.status(&bar.title, &format!("{word}. {remarks}"));
        screen.bar = Bar::Activity(bar);
        working::show(&mut screen, self.stage, &self.working, TrainAction::Work);
        screen.body = vec![Block::Panel(panel)];
        let working = Control::new("show-working", "Show the working", TrainAction::ShowWorking);
        let mut further = Vec::from_iter(self.working.is_by_play().then(|| working.quiet()));
        if !self.answer.right {
            further.extend(self.ways_to_improve());
        }
        screen
            .body
            .extend((!further.is_empty()).then_some(Block::Buttons(further)));
        screen.footer = working::controls(&self.working, TrainAction::Work);
        screen.footer.push(next_button(next));
        if self.moves_on && !self.working.is_searching() && !facts.environment.screen_reader {
            screen.send_after(Some(self.working.reading_time()), TrainAction::Next);
            screen.on_touch = Some(Action::Own(TrainAction::Stay));
        }
        screen
    }

    fn status(&self, title: &str, verdict: &str) -> String {
        let working = self.working.spoken();
        if self.stepping {
            return working;
        }
        let table = table_of(&self.answer.question);
        let heaps = table.as_ref().map(table::spoken).unwrap_or_default();
        format!("{title}. {heaps}. {} {working}", verdict.trim_end())
    }

    fn ways_to_improve(&self) -> Vec<Control<TrainAction>> {
        let set_up = |table: Table| {
            let place = Place::SetUp(table.rules().clone(), Some(table.position().clone()));
            Control::link("play-position", "Play it out", place).quiet()
        };
        let play = table_of(&self.answer.question).map(set_up);
        let lesson = named_trap(&self.answer)
            .filter(|_| !self.working.is_by_play())
            .map(lesson_link);
        lesson.into_iter().chain(play).collect()
    }
}

/// The names and lessons of Nim's traps are about moves, so they would misdescribe a wrong nim-sum.
pub(super) fn named_trap(answer: &Answer) -> Option<Trap> {
    answer.trap.filter(|_| answer.question.kind != Kind::NimSum)
}

pub(super) fn lesson_link(trap: Trap) -> Control<TrainAction> {
    Control::link("lesson", "Read about this", lesson_about(trap))
        .spoken(format!("Read about this: {}", trap.name()))
        .quiet()
}

pub(super) fn next_button(label: &str) -> Control<TrainAction> {
    Control::new("next", label, TrainAction::Next)
        .primary()
        .key(Key::Space)
}
