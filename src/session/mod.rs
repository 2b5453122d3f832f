//! The whole game as one state machine: actions go in; a screen and effects come out.

mod action;
mod comfort;
mod context;
mod keypad;
mod link;
mod page;

use std::time::Duration;

pub use action::{Action, Setter, Tab};
pub use comfort::{Comfort, ComfortAction, Equipment};
pub use context::{Context, Effect, Sound};
pub use keypad::{KeypadAction, NumberRequest};
pub use link::link;
pub use page::Page;

use crate::screens::{
    learn::Learn, play::Play, progress::Progress, train::Train, variants::Variants,
};
use crate::view::{Bar, Control, Key, Notice, Screen, Style};
use keypad::Keypad;
use page::AnyPage;

pub struct Session {
    pub cx: Context,
    tab: Tab,
    keypad: Option<Keypad>,
    train: Train,
    play: Play,
    variants: Variants,
    learn: Learn,
    progress: Progress,
}

impl Session {
    pub fn new(cx: Context) -> Self {
        let mut session = Self {
            cx,
            tab: Tab::Train,
            keypad: None,
            train: Train::default(),
            play: Play::default(),
            variants: Variants::default(),
            learn: Learn::default(),
            progress: Progress::default(),
        };
        Page::enter(&mut session.train, &mut session.cx);
        session
    }

    /// Applies an action, and then those that it sets off.
    pub fn update(&mut self, action: Action) {
        self.cx.send(action);
        while let Some(action) = self.cx.next_action() {
            self.apply(action);
        }
    }

    fn apply(&mut self, action: Action) {
        // An action for another tab is a link to it.
        if let Some(tab) = action.tab().filter(|&tab| tab != self.tab) {
            self.cx.came_from = std::mem::replace(&mut self.tab, tab);
            self.keypad = None;
            let (page, cx) = self.page_mut();
            page.enter(cx);
        }
        match action {
            Action::Train(action) => self.train.update(action, &mut self.cx),
            Action::Play(action) => self.play.update(action, &mut self.cx),
            Action::Variants(action) => self.variants.update(action, &mut self.cx),
            Action::Learn(action) => self.learn.update(action, &mut self.cx),
            Action::Progress(action) => self.progress.update(action, &mut self.cx),
            Action::Comfort(action) => self.cx.profile.comfort.update(action),
            Action::AskNumber(request) => self.keypad = Some(Keypad::new(request)),
            Action::Keypad(action) => {
                self.keypad = self
                    .keypad
                    .take()
                    .and_then(|keypad| keypad.update(action, &mut self.cx));
            }
            Action::Tick(elapsed) if self.keypad.is_none() => {
                let (page, cx) = self.page_mut();
                page.tick(elapsed, cx);
            }
            Action::Attention(attending) => self.cx.attending = attending,
            Action::Notify(text) => self.cx.notify(text),
            Action::Export => crate::screens::progress::export(&mut self.cx),
            Action::DismissNotice => self.cx.notice = None,
            Action::ProfileReplaced => {
                self.train = Train::default();
                self.play = Play::default();
                self.learn = Learn::default();
            }
            Action::Tick(_) | Action::Open(_) => {}
        }
    }

    /// How long the game may sleep before time alone changes the screen.
    pub fn next_wake(&self) -> Option<Duration> {
        self.page()
            .next_wake(&self.cx)
            .filter(|_| self.keypad.is_none())
    }

    pub fn screen(&self) -> Screen {
        let mut screen = self.page().screen(&self.cx);
        if let Bar::Tabs(tabs) = &mut screen.bar {
            *tabs = Tab::ALL.map(|tab| self.tab_control(tab)).into();
            if self.tab != Tab::Train {
                screen.keys.push((Key::Escape, Action::Open(Tab::Train)));
            }
        }
        if let Some(keypad) = &self.keypad {
            screen.overlay = Some(keypad.overlay());
            screen.cover_if_timed();
        }
        screen.notices.extend(
            self.cx
                .save_fault
                .map(crate::screens::progress::save_notice),
        );
        screen
            .notices
            .extend(self.cx.notice.iter().map(|text| Notice {
                text: text.clone(),
                control: Control::new("notice-dismiss", "OK", Action::DismissNotice),
            }));
        screen
    }

    fn tab_control(&self, tab: Tab) -> Control {
        Control::new(format!("tab-{}", tab.name()), tab.name(), Action::Open(tab))
            .style(Style::Tab)
            .selected(tab == self.tab)
    }

    fn page(&self) -> &dyn AnyPage {
        match self.tab {
            Tab::Train => &self.train,
            Tab::Play => &self.play,
            Tab::Variants => &self.variants,
            Tab::Learn => &self.learn,
            Tab::Progress => &self.progress,
        }
    }

    fn page_mut(&mut self) -> (&mut dyn AnyPage, &mut Context) {
        let page: &mut dyn AnyPage = match self.tab {
            Tab::Train => &mut self.train,
            Tab::Play => &mut self.play,
            Tab::Variants => &mut self.variants,
            Tab::Learn => &mut self.learn,
            Tab::Progress => &mut self.progress,
        };
        (page, &mut self.cx)
    }
}
