//! Opens the game in a window or on a page.

use bevy::app::{PluginGroupBuilder, TaskPoolPlugin};
use bevy::asset::AssetMetaCheck;
use bevy::prelude::*;
use bevy::render::RenderPlugin;

use super::{platform, storage};
use crate::profile::save::Store;
use crate::session::Action;

/// The game, ready to run. It starts with `opening` if there is one.
pub fn app(store: Store, opening: Option<Action>) -> App {
    let mut app = App::new();
    platform::host::prepare(&mut app);
    app.add_plugins(engine());
    storage::load(store, &mut app);
    app.add_plugins((super::plugin, platform::host::plugin));
    if let Some(action) = opening {
        app.world_mut().write_message(action);
    }
    app
}

/// Only what the game uses, since every plugin named here adds to the web download.
pub fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: "Nimsum".to_owned(),
        name: Some("nimsum".to_owned()),
        ..platform::host::window()
    };
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .add(bevy::winit::WinitPlugin::default())
        .add(RenderPlugin {
            // A sleeping game would never draw the frame on which a late pipeline became ready.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
}
