//! "Show me": a working played on the table, which then gives way to the screen that it came from.

use super::LearnAction;
use crate::model::explain::{Working, WorkingAction};
use crate::view::{Activity, Bar, Block, Control, Key, Screen, Stage};

pub struct Demo {
    pub title: String,
    pub working: Working,
}

pub fn button_id(example: usize) -> String {
    format!("show-me-{example}")
}

pub fn button(example: usize) -> Control {
    Control::new(button_id(example), "Show me", LearnAction::ShowMe(example))
}

impl Demo {
    pub fn screen(&self) -> Screen {
        let back = Control::new("demo-back", "Back", LearnAction::StopShowing);
        let mut screen = Screen::new("learn-demo", "Show me");
        screen.bar = Bar::Activity(Activity::new(
            "Show me",
            vec![back.quiet().key(Key::Escape)],
        ));
        screen.stage = Some(Stage::Table(self.working.scene()));
        let claim = [Block::quiet(&self.title)].into_iter();
        screen.body = vec![Block::Panel(claim.chain(self.working.blocks()).collect())];
        screen.footer = self.working.controls(LearnAction::Working);
        let done = Control::new("demo-done", "Done", LearnAction::StopShowing).primary();
        if self.working.is_playing() {
            let skip = LearnAction::Working(WorkingAction::Skip);
            screen.keys.push((Key::Space, skip.into()));
            screen.footer.push(done);
        } else {
            screen.footer.push(done.key(Key::Space));
        }
        screen.status = self.working.spoken();
        screen
    }
}
