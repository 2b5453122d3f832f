//! Sets the engine up for a window or a page, and to draw only when the game asks it to.

use std::time::Duration;

use bevy::app::{PluginGroupBuilder, TaskPoolPlugin};
use bevy::asset::{AssetEventSystems, AssetMetaCheck};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};

use super::pacing::NextFrame;
use super::platform;

/// The Bevy plugins that the game uses, and no others, since each adds to the web download.
pub fn engine(renderer: impl Plugin) -> PluginGroupBuilder {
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
        .add(bevy::state::app::StatesPlugin)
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
        .add(renderer)
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
}

/// A plugin, since a desktop can choose its graphics only once winit has found the display.
pub(super) fn renderer(app: &mut App) {
    let render_creation = platform::host::graphics(app);
    app.add_plugins(RenderPlugin {
        render_creation,
        // A sleeping game would never draw the frame on which a late pipeline became ready.
        synchronous_pipeline_compilation: true,
        ..default()
    });
}

pub(super) fn plugin(app: &mut App) {
    // Bevy's own timer, and reacting to the alarm itself, would each draw two frames for one.
    let on_redraw = UpdateMode::Reactive {
        wait: Duration::from_secs(3600),
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: true,
    };
    app.insert_resource(WinitSettings {
        focused_mode: on_redraw,
        unfocused_mode: on_redraw,
    });
    app.add_systems(
        PreUpdate,
        drop_modifier_reports
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(PostUpdate, wake_after_resize);
    // Otherwise new glyphs reach the renderer a frame late, and that frame may never come.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
}

/// bevy_egui reports the modifier keys on every frame, and egui answers any event with a repaint.
fn drop_modifier_reports(mut input: Single<&mut EguiInput>) {
    input
        .events
        .retain(|event| !matches!(event, egui::Event::ModifiersChanged(_)));
}

/// egui takes its size from the camera, which learns of a resize only after the frame's layout.
fn wake_after_resize(
    window: Single<&Window>,
    mut laid_out: Local<(UVec2, f32)>,
    mut next: ResMut<NextFrame>,
) {
    let size = (window.physical_size(), window.scale_factor());
    if std::mem::replace(&mut *laid_out, size) != size {
        next.at_once();
    }
}
