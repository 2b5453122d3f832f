//! "Show me": a working played on the table, which then gives way to the screen that it came from.

use super::working;
use crate::model::explain::{Working, WorkingAction};
use crate::view::{Action, Block, Control, Key, Screen, StageId};

#[derive(Clone, Debug)]
pub enum DemoAction {
    /// Plays a working under this title.
    Start(String, Working),
    Working(WorkingAction),
    Stop,
}

#[derive(Default)]
pub struct Demo(Option<(String, Working)>);

pub fn button(id: usize, title: String, working: Working) -> Control<DemoAction> {
    let start = DemoAction::Start(title, working);
    Control::new(format!("show-me-{id}"), "Show me", start)
}

impl Demo {
    pub fn update(&mut self, action: DemoAction) {
        match (action, &mut self.0) {
            (DemoAction::Start(title, working), _) => self.0 = Some((title, working)),
            (DemoAction::Working(action), Some((_, working))) => working.update(action),
            (DemoAction::Working(_) | DemoAction::Stop, _) => self.0 = None,
        }
    }

    /// The screen of the example that is playing, if one is.
    pub fn screen(&self, stage: StageId) -> Option<Screen<DemoAction>> {
        let (title, shown) = self.0.as_ref()?;
        let mut screen = Screen::new("learn-demo", "Show me");
        let back = Control::new("demo-back", "Back", DemoAction::Stop);
        screen.set_activity("Show me", vec![back.exit()]);
        screen.dismissals.push(Action::Own(DemoAction::Stop));
        working::show(&mut screen, stage, shown, DemoAction::Working);
        let panel = [
            vec![Block::quiet(title)],
            working::tree(shown, false, DemoAction::Working),
        ];
        screen.body = vec![Block::Panel(panel.concat())];
        screen.footer = working::controls(shown, DemoAction::Working);
        let mut done = Control::new("demo-done", "Done", DemoAction::Stop).primary();
        match shown.hold() {
            Some(_) => screen.bind(Key::Space, DemoAction::Working(WorkingAction::Skip)),
            None => done = done.key(Key::Space),
        }
        screen.footer.push(done);
        screen.status = shown.spoken();
        Some(screen)
    }
}
