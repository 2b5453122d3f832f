//! The real binary on a machine that cannot show it.

use std::process::Command;

const GAME: &str = env!("CARGO_BIN_EXE_nimsum");

#[track_caller]
fn assert_exits_with_one_line(game: &mut Command, cause: &str) {
    let folder = tempfile::tempdir().unwrap();
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        game.env_remove(display);
    }
    let output = game.env("NIMSUM_DATA_DIR", folder.path()).output().unwrap();
    // Some versions of xvfb-run join the two streams.
    let complaint = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    assert!(complaint.contains(cause), "{complaint}");
}

#[test]
fn with_no_display_it_exits_with_one_line() {
    assert_exits_with_one_line(&mut Command::new(GAME), "no display");
}

#[test]
#[ignore = "needs xvfb-run; scripts/test runs it"]
fn with_no_graphics_adapter_it_exits_with_one_line() {
    let mut game = Command::new("xvfb-run");
    game.args(["-a", GAME]).env("VK_ICD_FILENAMES", "/dev/null");
    assert_exits_with_one_line(&mut game, "no graphics adapter");
}
