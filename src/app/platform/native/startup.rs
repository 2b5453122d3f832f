//! Ends with one clear line on a machine that cannot show the game.

use std::io::{self, IsTerminal, Write};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use rfd::{MessageDialog, MessageLevel};

#[derive(Clone, Copy, PartialEq, thiserror::Error, Debug)]
pub(super) enum Lack {
    #[error(
        "no display was found, so the window cannot open (the subcommands in --help need none)"
    )]
    Display,
    #[error(
        "no graphics adapter can draw the game: install a driver for Vulkan, Metal, DirectX 12 or OpenGL 3.3"
    )]
    Graphics,
}

/// Bevy reports these only by panicking.
const SYMPTOMS: [(&str, Lack); 3] = [
    ("Failed to build event loop", Lack::Display),
    ("Failed to create wgpu surface", Lack::Graphics),
    ("failed to choose present mode", Lack::Graphics),
];

pub(in crate::app) fn prepare(app: &mut App) {
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match SYMPTOMS.iter().find(|(words, _)| message.contains(words)) {
            Some(&(_, lack)) => give_up(lack),
            None => report_bug(panic),
        }
    }));
    app.add_plugins(LogPlugin {
        level: Level::WARN,
        filter: "off,nimsum=warn,bevy=error".to_owned(),
        ..default()
    });
}

pub(super) fn give_up(lack: Lack) -> ! {
    let _ = writeln!(io::stderr(), "nimsum: {lack}");
    // A player who started the game from its icon has no terminal to read that in.
    if lack != Lack::Display && !io::stderr().is_terminal() {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("Nimsum")
            .set_description(format!("Nimsum cannot start, because {lack}."))
            .show();
    }
    std::process::exit(1)
}
