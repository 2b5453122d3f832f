//! Runs a subcommand, or opens the game.

use std::process::ExitCode;

#[cfg(not(target_family = "wasm"))]
fn main() -> ExitCode {
    use nimsum::screens::learn::LearnAction;
    use std::ops::ControlFlow;

    match nimsum::cli::run() {
        ControlFlow::Break(code) => code,
        ControlFlow::Continue(launch) => {
            play(launch.heaps.map(|heaps| LearnAction::Sandbox(heaps).into()))
        }
    }
}

/// The page hands over its link once the game is running.
#[cfg(target_family = "wasm")]
fn main() -> ExitCode {
    play(None)
}

#[cfg(feature = "game")]
fn play(opening: Option<nimsum::session::Action>) -> ExitCode {
    if nimsum::app::app(nimsum::profile::save::Store::usual(), opening)
        .run()
        .is_success()
    {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

#[cfg(not(feature = "game"))]
fn play(_opening: Option<nimsum::session::Action>) -> ExitCode {
    eprintln!("nimsum: this build has no window, only the subcommands in --help");
    ExitCode::from(2)
}
