//! One answer with its working, straight after it was given or in the review.

use std::time::Duration;

use super::RunAction;
use super::asking::table_of;
use crate::model::drill::{Answer, Kind, Trap};
use crate::model::explain::{Working, WorkingAction};
use crate::screens::{learn::LearnAction, play::PlayAction};
use crate::session::Context;
use crate::view::{Activity, Bar, Block, Control, Key, Rank, Screen, Stage, Tone};

const MOVE_ON_AFTER: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug)]
pub(super) struct Verdict {
    answer: Answer,
    working: Working,
    deal: u64,
    /// The time left before it moves on by itself.
    moves_on_in: Option<Duration>,
    /// The player is going through the working by hand, so only the step is read out.
    stepping: bool,
}

impl Verdict {
    /// The working of a miss plays. That of a right answer stands finished, ready to be replayed.
    pub fn new(answer: Answer, deal: u64, move_on: bool) -> Self {
        let working = Working::of_answer(&answer, deal);
        Self {
            working: if answer.right {
                working.finished()
            } else {
                working
            },
            deal,
            moves_on_in: (move_on && answer.right).then_some(MOVE_ON_AFTER),
            stepping: false,
            answer,
        }
    }

    pub fn stay(&mut self) {
        self.moves_on_in = None;
    }

    pub fn work(&mut self, action: WorkingAction) {
        self.stay();
        self.stepping = matches!(action, WorkingAction::Back | WorkingAction::Forward);
        self.working.update(action);
    }

    pub fn tick(&mut self, elapsed: Duration, cx: &Context) {
        self.working.tick(elapsed);
        self.moves_on_in = self.time_left(cx).map(|left| left.saturating_sub(elapsed));
    }

    pub fn is_over(&self) -> bool {
        self.moves_on_in == Some(Duration::ZERO)
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Duration> {
        self.time_left(cx).or(self.working.next_wake())
    }

    fn time_left(&self, cx: &Context) -> Option<Duration> {
        self.moves_on_in.filter(|_| !cx.assisted)
    }

    /// `lead` is said under the verdict, before the reason for a miss.
    pub fn screen(&self, bar: Activity, lead: Option<String>, next: &str) -> Screen {
        let (word, tone) = match (self.answer.right, &self.answer.reply) {
            (true, _) => ("Right", Tone::Right),
            (false, Some(_)) => ("Not this one", Tone::Wrong),
            (false, None) => ("Out of time", Tone::Wrong),
        };
        let remarks: Vec<String> = lead.into_iter().chain(self.answer.explanation()).collect();
        let remarks = remarks.join(" ");
        let mut panel = vec![Block::Heading(word.into(), Rank::Title, tone)];
        if !remarks.is_empty() {
            panel.push(Block::quiet(&remarks));
        }
        panel.extend(if self.answer.right {
            self.working.blocks()
        } else {
            self.working.blocks_from_answer()
        });

        let mut screen = Screen::new(format!("verdict-{}", self.deal), "Verdict");
        screen.status = self.status(&bar.title, &format!("{word}. {remarks}"));
        screen.bar = Bar::Activity(bar);
        screen.stage = Some(Stage::Table(self.working.scene()));
        screen.body = vec![Block::Panel(panel)];
        if !self.answer.right {
            screen.body.push(Block::Buttons(self.ways_to_improve()));
        }
        screen.footer = self.working.controls(RunAction::Work);
        screen.footer.push(next_button(next));
        screen.on_touch = self.moves_on_in.map(|_| RunAction::Stay.into());
        screen
    }

    fn status(&self, title: &str, verdict: &str) -> String {
        let working = self.working.spoken();
        if self.stepping {
            return working;
        }
        let table = table_of(&self.answer.question, self.deal);
        let heaps = table.map_or_else(String::new, |table| table.scene().spoken());
        format!("{title}. {heaps}. {} {working}", verdict.trim_end())
    }

    fn ways_to_improve(&self) -> Vec<Control> {
        let question = &self.answer.question;
        let set_up = PlayAction::SetUp {
            rules: question.played_rules(),
            position: Some(question.position.clone()),
        };
        let play = Control::new("play-position", "Play it out", set_up).quiet();
        let lesson = named_trap(&self.answer).map(lesson_link);
        lesson.into_iter().chain([play]).collect()
    }
}

/// The traps' names and lessons are about moves, so they would misdescribe a wrong nim-sum.
pub(super) fn named_trap(answer: &Answer) -> Option<Trap> {
    answer.trap.filter(|_| answer.question.kind != Kind::NimSum)
}

pub(super) fn lesson_link(trap: Trap) -> Control {
    Control::new("lesson", "Read about this", LearnAction::ReadAbout(trap))
        .spoken(format!("Read about this: {}", trap.name()))
        .quiet()
}

pub(super) fn next_button(label: &str) -> Control {
    Control::new("next", label, RunAction::Next)
        .primary()
        .key(Key::Space)
}
