//! One whole screen: a bar, a stage, and a column of blocks.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::{Action, Block, Board, Control, Icon, Key, Map, Mark, Scene, TextField};

#[derive(Clone, Debug)]
pub enum Bar<A> {
    /// A button for each tab, which the tabs' parent fills in.
    Tabs(Vec<Control<A>>),
    /// The bar of a run, a game or a lesson, which stands in place of the tabs.
    Activity(Activity<A>),
}

#[derive(Clone, Debug)]
pub struct Activity<A> {
    pub title: String,
    pub marks: Vec<Mark>,
    /// Up to three short buttons, of which the last is the way out.
    pub controls: Vec<Control<A>>,
    pub countdown: Option<Countdown>,
}

impl<A> Activity<A> {
    pub fn new(title: impl Into<String>, controls: Vec<Control<A>>) -> Self {
        Self {
            title: title.into(),
            marks: Vec::new(),
            controls,
            countdown: None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Countdown {
    pub left: Duration,
    pub total: Duration,
}

/// Asks the clock to time the question on the stage.
#[derive(Clone, Debug)]
pub struct OpenQuestion<A> {
    pub limit: Option<Duration>,
    /// Sent when the limit is reached.
    pub time_out: Action<A>,
}

/// Names one setting-out of the stage. While it stays the same, pieces move to their new places;
/// when it changes, the stage is cleared and they drop in afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StageId(pub u64);

impl Default for StageId {
    /// An ID that has not been used before.
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Debug)]
pub enum Stage<A> {
    Table(Scene<A>),
    Board(Board<A>),
    Map(Map<A>),
}

impl<A> Stage<A> {
    pub fn controls(&self) -> Vec<&Control<A>> {
        match self {
            Self::Table(scene) => scene.controls(),
            Self::Board(board) => board.controls(),
            Self::Map(map) => map.controls(),
        }
    }

    /// Where the focus begins.
    pub fn first_control(&self) -> Option<&Control<A>> {
        match self {
            Self::Table(scene) => scene.first_control(),
            _ => self.controls().first().copied(),
        }
    }

    pub fn spoken(&self) -> String {
        match self {
            Self::Table(scene) => scene.spoken(),
            Self::Board(board) => board.spoken(),
            Self::Map(map) => map.spoken(),
        }
    }
}

/// How a wide screen is shared out. A tall one always reads heading, stage, body, footer.
/// Without a stage, the blocks are one centred column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// A large stage, with a narrow column on its right.
    #[default]
    Beside,
    /// Large type on the left and the stage on the right, as on the home screen.
    Hero,
    /// A wide column that starts at the top, for reading or browsing, with any stage on its right.
    Reading,
}

/// A panel over the screen. While it is open, nothing behind it can be reached.
#[derive(Clone, Debug)]
pub struct Dialog<A> {
    pub id: String,
    pub title: String,
    pub close: Control<A>,
    pub body: Vec<Block<A>>,
    pub footer: Vec<Control<A>>,
    /// What a screen reader announces.
    pub status: String,
    pub size: DialogSize,
    /// Closing it would lose what was typed, so a stray tap outside it does nothing.
    pub holds_edit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogSize {
    /// As tall as its body.
    Fitted,
    Narrow,
    /// The same height whatever its body, so that Next stays under the finger as pages turn.
    Page,
}

impl<A> Dialog<A> {
    pub fn new(id: &str, title: impl Into<String>, close: Action<A>) -> Self {
        Self {
            id: id.to_owned(),
            title: title.into(),
            close: Control::doing(format!("{id}-close"), "Close", close)
                .icon(Icon::Close)
                .key(Key::Escape),
            body: Vec::new(),
            footer: Vec::new(),
            status: String::new(),
            size: DialogSize::Fitted,
            holds_edit: false,
        }
    }

    pub fn text_field(&self) -> Option<&TextField<A>> {
        self.body.iter().find_map(|block| match block {
            Block::TextField(field) => Some(&**field),
            _ => None,
        })
    }
}

/// A strip under the bar.
#[derive(Clone, Debug)]
pub struct Notice<A> {
    pub text: String,
    pub control: Control<A>,
}

#[derive(Clone, Debug)]
pub struct Screen<A> {
    /// A new ID resets the focus and the scrolling, so each question has its own.
    pub id: String,
    /// The screen's name, for a screen reader.
    pub title: String,
    pub bar: Bar<A>,
    pub layout: Layout,
    pub stage: Option<Stage<A>>,
    pub stage_id: Option<StageId>,
    /// A short opening. On a tall screen it stands above the stage.
    pub heading: Vec<Block<A>>,
    /// The blocks, which scroll when they do not fit.
    pub body: Vec<Block<A>>,
    /// One row of buttons that is always in view.
    pub footer: Vec<Control<A>>,
    pub dialog: Option<Dialog<A>>,
    pub notices: Vec<Notice<A>>,
    /// What the live region reads out whenever it changes.
    pub status: String,
    /// Shortcuts that have no control.
    pub keys: Vec<(Key, Action<A>)>,
    /// Where the focus starts. Without it, that is the main button, or else the first control.
    pub first_focus: Option<String>,
    /// Sent when the player touches or scrolls the stage or the body, away from any control.
    pub on_touch: Option<Action<A>>,
    pub question: Option<OpenQuestion<A>>,
    /// See [`Self::send_after`].
    pub after: Option<(Duration, Action<A>)>,
    /// How to close each thing that Back must close before it leaves the route, the topmost last.
    pub dismissals: Vec<Action<A>>,
}

impl<A> Screen<A> {
    pub fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            bar: Bar::Tabs(Vec::new()),
            layout: Layout::default(),
            stage: None,
            stage_id: None,
            heading: Vec::new(),
            body: Vec::new(),
            footer: Vec::new(),
            dialog: None,
            notices: Vec::new(),
            status: String::new(),
            keys: Vec::new(),
            first_focus: None,
            on_touch: None,
            question: None,
            after: None,
            dismissals: Vec::new(),
        }
    }

    /// The ID of whatever is in front: the dialog, or else the screen.
    pub fn front_id(&self) -> &str {
        self.dialog.as_ref().map_or(&self.id, |dialog| &dialog.id)
    }

    /// The field that keys type into.
    pub fn text_field(&self) -> Option<&TextField<A>> {
        self.dialog.as_ref()?.text_field()
    }

    pub fn scene(&self) -> Option<&Scene<A>> {
        match &self.stage {
            Some(Stage::Table(scene)) => Some(scene),
            _ => None,
        }
    }

    pub fn show(&mut self, id: StageId, stage: Stage<A>) {
        (self.stage_id, self.stage) = (Some(id), Some(stage));
    }

    /// Puts an activity's bar in place of the tabs.
    pub fn set_activity(&mut self, title: impl Into<String>, controls: Vec<Control<A>>) {
        self.bar = Bar::Activity(Activity::new(title, controls));
    }

    pub fn bind(&mut self, key: Key, action: A) {
        self.keys.push((key, Action::Own(action)));
    }

    /// Sends `action` once the screen has been on show this long. A wait of zero means the next
    /// frame, which is how long work is done a slice at a time.
    pub fn send_after(&mut self, wait: Option<Duration>, action: A) {
        self.after = wait.map(|wait| (wait, Action::Own(action)));
    }

    pub fn bar_controls(&self) -> &[Control<A>] {
        match &self.bar {
            Bar::Tabs(controls) | Bar::Activity(Activity { controls, .. }) => controls,
        }
    }

    /// Every control that can be reached now, in reading order.
    pub fn controls(&self) -> Vec<&Control<A>> {
        if let Some(dialog) = &self.dialog {
            let body = dialog.body.iter().flat_map(Block::controls);
            return [&dialog.close]
                .into_iter()
                .chain(body)
                .chain(&dialog.footer)
                .collect();
        }
        (self.bar_controls().iter())
            .chain(self.notices.iter().map(|notice| &notice.control))
            .chain(self.heading.iter().flat_map(Block::controls))
            .chain(self.stage.iter().flat_map(Stage::controls))
            .chain(self.body.iter().flat_map(Block::controls))
            .chain(&self.footer)
            .collect()
    }

    pub fn control(&self, id: &str) -> Option<&Control<A>> {
        self.controls().into_iter().find(|control| control.id == id)
    }
}

impl<A: Clone> Screen<A> {
    /// Opens a dialog that is no part of the route, so that Back must close it first.
    pub fn open(&mut self, dialog: Dialog<A>) {
        self.dismissals.push(dialog.close.action.clone());
        self.dialog = Some(dialog);
    }
}
