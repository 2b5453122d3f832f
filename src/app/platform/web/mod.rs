//! The browser as a host. `web/page/bridge.js` is the other half.

mod doorway;
mod mirror;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use wasm_bindgen::prelude::wasm_bindgen;

use super::Inbox;
use crate::app::model::Game;
use crate::app::pacing::NextFrame;
use crate::app::{Step, sound};

use crate::session::Effect;
use doorway::Doorway;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    fn connect(game: Doorway);
    fn query() -> String;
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
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = saveFile)]
    fn save_file(name: &str, contents: &str);
    #[wasm_bindgen(js_name = openFile)]
    fn open_file(most_bytes: usize);
    fn crash(cause: &str);
}

pub(in crate::app) fn prepare(_app: &mut App) {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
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
    let doorway = Doorway(app.world().resource::<Inbox>().clone());
    if let Some(link) = crate::session::link(&query()) {
        doorway.send(link);
    }
    connect(doorway);
    // By default Bevy quits, which would leave the last frame frozen on the page.
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        crash(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    app.add_systems(Update, carry_out_effects.in_set(Step::Publish));
    // After the egui pass, which finds where the controls are.
    app.add_systems(Last, (mirror::update_mirror, wake_for_next_frame));
}

fn wake_for_next_frame(next: Res<NextFrame>) {
    set_alarm((next.delay().as_secs_f64() * 1000.0).ceil());
}

fn carry_out_effects(mut effects: MessageReader<Effect>, game: Res<Game>) {
    for effect in effects.read() {
        match effect {
            Effect::Sound(sound) if game.cx.profile.comfort.sound => {
                play_sound(&sound::samples(*sound), sound::SAMPLE_RATE);
            }
            Effect::Copy(text) => copy_text(text),
            Effect::SaveFile { name, contents } => save_file(name, contents),
            Effect::OpenFile { most_bytes } => open_file(*most_bytes),
            Effect::Sound(_) | Effect::Answered { .. } => {}
        }
    }
}
