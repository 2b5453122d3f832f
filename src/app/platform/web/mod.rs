//! The browser as a host. `web/page/bridge.js` is the other half.

mod handle;
mod mirror;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::RenderCreation;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Inbox;
use crate::app::draw::Palette;
use crate::app::events::Perform;
use crate::app::facts::Machine;
use crate::app::navigation::{Site, Whereabouts};
use crate::app::pacing::NextFrame;
use crate::app::player::Player;
use crate::app::ui::map_png;
use crate::app::view::Shown;
use crate::app::{durability, schedule::FrameStep, sound};
use crate::profile::Scheme;
use crate::screens::common::Effect;
use crate::screens::progress::{IMPORT_BUTTON, MOST_BYTES_READ};
use handle::GameHandle;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    fn connect(game: GameHandle, import_button: &str, most_bytes: usize);
    #[wasm_bindgen(js_name = siteAddress)]
    fn site_address() -> String;
    #[wasm_bindgen(js_name = setHistory)]
    fn set_history(links: Vec<String>);
    #[wasm_bindgen(js_name = canvasWidth)]
    fn canvas_width() -> u32;
    #[wasm_bindgen(js_name = canvasHeight)]
    fn canvas_height() -> u32;
    #[wasm_bindgen(js_name = setAlarm)]
    fn set_alarm(milliseconds: f64);
    #[wasm_bindgen(js_name = showScreen)]
    fn show_screen(outline: &str);
    #[wasm_bindgen(js_name = placeControls)]
    fn place_controls(places: &str);
    #[wasm_bindgen(js_name = followFocus)]
    fn follow_focus(id: Option<&str>, is_new_screen: bool);
    #[wasm_bindgen(js_name = chooseScheme)]
    fn choose_scheme(scheme: Option<&str>);
    #[wasm_bindgen(js_name = setSoundOn)]
    fn set_sound_on(on: bool);
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], sample_rate: u32);
    fn vibrate(pattern: &[u32]);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, confirmation: &str);
    #[wasm_bindgen(js_name = saveFile)]
    fn save_file(name: &str, contents: &[u8]);
    #[wasm_bindgen(js_name = printDocument)]
    fn print_document(name: &str, html: &str);
    #[wasm_bindgen(js_name = openFile)]
    fn open_file(most_bytes: usize);
    #[wasm_bindgen(js_name = askToKeepSave)]
    fn ask_to_keep_save();
    #[wasm_bindgen(js_name = rememberWarning)]
    fn remember_warning();
    fn install();
    fn crash(cause: &str);
}

pub(in crate::app) fn prepare(_app: &mut App) {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
}

pub(in crate::app) fn graphics(_app: &App) -> RenderCreation {
    RenderCreation::default()
}

pub(in crate::app) fn window() -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        // Bevy's default size, at a phone's pixel ratio, passes the GPU's texture limit.
        resolution: (canvas_width().max(1), canvas_height().max(1)).into(),
        // The page decides which keys are the browser's.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(in crate::app) fn plugin(app: &mut App) {
    let game = GameHandle(app.world().resource::<Inbox>().clone());
    connect(game, IMPORT_BUTTON, MOST_BYTES_READ);
    let mut machine = app.world_mut().resource_mut::<Machine>();
    (machine.can_print, machine.has_text_input) = (true, true);
    app.insert_resource(Site(site_address()))
        .add_plugins(durability::plugin);
    // By default Bevy quits, which would leave the last frame frozen on the page.
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        crash(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    let on_change = update_history.run_if(resource_changed::<Shown>);
    app.add_systems(
        Update,
        (carry_out_effects, colour_page, on_change).in_set(FrameStep::Publish),
    );
    // After the egui pass, which finds where the controls are.
    app.add_systems(Last, (mirror::update_mirror, wake_for_next_frame));
}

fn update_history(trail: Res<Whereabouts>, shown: Res<Shown>) {
    set_history(trail.history(&shown));
}

fn colour_page(player: Res<Player>, mut told: Local<Option<Option<Scheme>>>) {
    let chosen = player.preferences.scheme;
    if told.replace(chosen) != Some(chosen) {
        choose_scheme(chosen.map(|scheme| match scheme {
            Scheme::Light => "light",
            Scheme::Dark => "dark",
        }));
    }
}

fn wake_for_next_frame(next: Res<NextFrame>) {
    set_alarm((next.delay().as_secs_f64() * 1000.0).ceil());
}

fn carry_out_effects(
    mut effects: MessageReader<Perform>,
    player: Res<Player>,
    palette: Res<Palette>,
) {
    if player.is_changed() {
        set_sound_on(player.preferences.sound);
    }
    for effect in effects.read() {
        match &effect.0 {
            Effect::Sound(sound) => {
                if player.preferences.sound {
                    play_sound(&sound::samples(*sound), sound::SAMPLE_RATE);
                }
                if !player.preferences.no_vibration && !sound::vibration(*sound).is_empty() {
                    vibrate(sound::vibration(*sound));
                }
            }
            Effect::Copy { text, confirmation } => copy_text(text, confirmation),
            Effect::SaveFile { name, contents } => save_file(name, contents.as_bytes()),
            Effect::SaveMap { name, cells, layer } => match map_png(&palette, cells, *layer) {
                Ok(picture) => save_file(name, &picture),
                Err(error) => log::warn!("Could not make the picture: {error}"),
            },
            Effect::Print { name, html } => print_document(name, html),
            Effect::OpenFile { most_bytes } => open_file(*most_bytes),
            Effect::AskToKeepSave => ask_to_keep_save(),
            Effect::RememberWarning => remember_warning(),
            Effect::Install => install(),
        }
    }
}
