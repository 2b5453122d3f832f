//! The screen on show, and the view's types as they are once every action is wrapped in one.

use bevy::prelude::{Deref, DerefMut, Resource};

pub use crate::model::explain::BinaryTable;
pub use crate::model::play::Square;
use crate::profile::roster::PlayerId;
use crate::screens::TabAction;
use crate::screens::common::demo::DemoAction;
use crate::screens::overlays::keypad::KeypadAction;
use crate::screens::overlays::settings::Setting;
use crate::screens::overlays::text_pad::TextAction;
use crate::view;
pub use crate::view::*;
pub use crate::words::Prose;

/// An action of any tab or overlay.
#[derive(Clone, Debug)]
pub enum AnyAction {
    Tab(TabAction),
    Setting(Setting),
    Lesson(DemoAction),
    Keypad(KeypadAction),
    /// Says who is playing.
    Choose(PlayerId),
    Text(TextAction),
    DismissNotice,
    /// Offers all progress as a file, without leaving the screen.
    Export,
    /// Asks the browser to install the game.
    Install,
}

#[derive(Resource, Deref, DerefMut)]
pub struct Shown(pub Screen);

pub type Action = view::Action<AnyAction>;
pub type Activity = view::Activity<AnyAction>;
pub type Bar = view::Bar<AnyAction>;
pub type Block = view::Block<AnyAction>;
pub type Board = view::Board<AnyAction>;
pub type Choices = view::Choices<AnyAction>;
pub type Control = view::Control<AnyAction>;
pub type Dialog = view::Dialog<AnyAction>;
pub type Heap = view::Heap<AnyAction>;
pub type Map = view::Map<AnyAction>;
pub type Notice = view::Notice<AnyAction>;
pub type Scene = view::Scene<AnyAction>;
pub type Screen = view::Screen<AnyAction>;
pub type Stage = view::Stage<AnyAction>;
pub type Stepper = view::Stepper<AnyAction>;
pub type TextField = view::TextField<AnyAction>;
pub type Tile = view::Tile<AnyAction>;
pub type Tiling = view::Tiling<AnyAction>;
pub type Token = view::Token<AnyAction>;
