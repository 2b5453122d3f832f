//! The Bevy side: one plugin a file. Devices come in, and pictures, sounds and saves go out.

pub mod adaptive;
pub mod calendar;
mod chooser;
pub mod clock;
mod describe;
pub mod draw;
pub mod durability;
pub mod events;
pub mod facts;
pub mod input;
pub mod navigation;
mod notices;
mod overlays;
pub mod pacing;
pub mod platform;
pub mod player;
pub mod presence;
mod schedule;
mod sound;
pub mod states;
pub mod storage;
pub mod table;
pub mod tabs;
mod timer;
mod ui;
pub mod view;
mod window;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;

pub use window::engine;

use crate::profile::save::Store;

/// The game in its window or on its page, ready to run. It opens at `link` if there is one.
pub fn app(store: Store, link: Option<String>) -> App {
    let mut app = App::new();
    platform::host::prepare(&mut app);
    app.add_plugins((engine(window::renderer), GamePlugins.build(), drawing));
    storage::open(store, &mut app);
    app.add_plugins(platform::host::plugin);
    if let Some(link) = link {
        let inbox = app.world().resource::<platform::Inbox>();
        inbox.post(platform::Outside::Navigate(events::Navigate::ToLink(link)));
    }
    app
}

/// Everything from a key to the next screen. It needs only Bevy's time, input and states.
pub struct GamePlugins;

impl PluginGroup for GamePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(schedule::plugin)
            .add(states::plugin)
            .add(platform::plugin)
            .add(presence::plugin)
            .add(calendar::plugin)
            .add(clock::plugin)
            .add(timer::plugin)
            .add(input::plugin)
            .add(player::plugin)
            .add(adaptive::plugin)
            .add(tabs::plugin)
            .add(navigation::plugin)
            .add(overlays::plugin)
            .add(chooser::plugin)
            .add(notices::plugin)
            .add(describe::plugin)
            .add(pacing::plugin)
    }
}

/// Draws the screen and its table, and finds what a pointer presses.
pub fn drawing(app: &mut App) {
    app.add_plugins((draw::plugin, ui::plugin, table::plugin, window::plugin));
}
