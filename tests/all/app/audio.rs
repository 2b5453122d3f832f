//! The real audio plugin, on ALSA with a device that swallows sound and with none.

use std::process::Command;
use std::{env, fs, thread};

use bevy::prelude::*;
use nimsum::app::platform::native::audio;
use nimsum::app::view::outline::Outline;

use super::harness::Harness;
use super::patience::until;

const RERUN: &str = "NIMSUM_TEST_HAS_ITS_ALSA";

/// ALSA reads its configuration once a process, so each test runs itself again with its own.
fn with_alsa(configuration: &str, test: fn(Harness)) {
    if env::var_os(RERUN).is_some() {
        return test(Harness::with_plugin(audio::plugin));
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, configuration).unwrap();
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", thread::current().name().unwrap()]);
    again.env(RERUN, "1").env("ALSA_CONFIG_PATH", file.path());
    let report = String::from_utf8(again.output().unwrap().stdout).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
}

/// cpal keeps a thread for as long as a stream is open.
fn stream_is_open() -> bool {
    let threads = fs::read_dir("/proc/self/task").unwrap().flatten();
    let mut names = threads.flat_map(|thread| fs::read_to_string(thread.path().join("comm")));
    names.any(|name| name.starts_with("cpal_alsa_out"))
}

#[test]
fn the_stream_is_open_only_around_a_sound_and_never_when_muted() {
    with_alsa("pcm.default { type null }", |mut game| {
        game.profile().preferences.sound = false;
        game.key(KeyCode::Space);
        game.play("++");
        assert!(!stream_is_open(), "open while muted");

        game.profile().preferences.sound = true;
        for _ in 0..2 {
            game.play("+");
            until("the stream opens", stream_is_open);
            // With no frame, as when the window is hidden.
            until("the stream closes", || !stream_is_open());
        }
    });
}

#[test]
fn with_no_audio_device_it_says_so_and_plays() {
    with_alsa("", |mut game| {
        game.key(KeyCode::Space);
        game.play("+x");
        assert_eq!(game.window_of_answers(), [true, false]);
        game.open("train?show=settings");
        until("Settings says so", || {
            game.frame();
            format!("{:?}", Outline::of(game.screen())).contains("No audio device was found")
        });
    });
}
