//! Runs a subcommand, or opens the game.
#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

use std::process::ExitCode;

#[cfg(not(target_family = "wasm"))]
fn main() -> ExitCode {
    use std::ops::ControlFlow;

    match nimsum::cli::run() {
        ControlFlow::Break(code) => code,
        ControlFlow::Continue(launch) => play(launch.link),
    }
}

/// The page hands over its link once the game is running.
#[cfg(target_family = "wasm")]
fn main() -> ExitCode {
    play(None)
}

#[cfg(feature = "game")]
fn play(link: Option<String>) -> ExitCode {
    let exit = nimsum::app::app(nimsum::profile::save::Store::usual(), link).run();
    ExitCode::from(u8::from(exit.is_error()))
}

#[cfg(not(feature = "game"))]
fn play(_link: Option<String>) -> ExitCode {
    eprintln!("nimsum: this build has no window, only the subcommands in --help");
    ExitCode::from(2)
}
