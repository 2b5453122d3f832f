//! Ends with one clear line on a machine that cannot show the game.

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

/// Bevy reports these only by panicking while its plugins are built.
const CAUSES: [(&str, &str); 2] = [
    (
        "Failed to build event loop",
        "no display was found, so the window cannot open (the subcommands in --help need none)",
    ),
    (
        "Unable to find a GPU",
        "no graphics adapter was found: install a Vulkan, Metal or DirectX 12 driver",
    ),
];

pub(in crate::app) fn prepare(app: &mut App) {
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match CAUSES.iter().find(|(symptom, _)| message.contains(symptom)) {
            Some((_, cause)) => {
                eprintln!("nimsum: {cause}");
                std::process::exit(1);
            }
            None => report_bug(panic),
        }
    }));
    app.add_plugins(LogPlugin {
        level: Level::WARN,
        filter: "off,nimsum=warn,bevy=error".to_owned(),
        ..default()
    });
}
