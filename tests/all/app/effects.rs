//! The desktop's clipboard and file dialogs, which may fail.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use nimsum::app::platform::native::files;
use nimsum::app::view::outline::Outline;

use super::harness::Harness;

/// rfd's last resort. This one notes its arguments, and chooses a file beside itself.
const ZENITY: &str = "#!/bin/sh\necho \"$@\" >\"$PATH/arguments\"\necho \"$PATH/chosen\"\n";

/// Runs `test` again in a process that has no display, and only the stand-in for a file dialog.
/// In that process, returns the stand-in's folder.
fn without_a_desktop(test: &str) -> Option<PathBuf> {
    if let Some(folder) = env::var_os("NIMSUM_TEST_DESKTOP") {
        return Some(folder.into());
    }
    let folder = tempfile::tempdir().unwrap();
    let zenity = folder.path().join("zenity");
    fs::write(&zenity, ZENITY).unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let no_bus = format!("unix:path={}/no-bus", folder.path().display());
    let mut again = Command::new(env::current_exe().unwrap());
    again.arg(test).env_clear().env("PATH", folder.path());
    again.env("NIMSUM_TEST_DESKTOP", folder.path());
    again.env("DBUS_SESSION_BUS_ADDRESS", no_bus);
    let report = String::from_utf8(again.output().unwrap().stdout).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
    None
}

fn first_notice(game: &mut Harness) -> String {
    for _ in 0..3000 {
        let alert = Outline::of(game.screen()).alert;
        if !alert.is_empty() {
            return alert;
        }
        thread::sleep(Duration::from_millis(10));
        game.frame();
    }
    panic!("nothing was said");
}

#[test]
fn with_no_clipboard_the_text_is_shown_and_never_said_to_be_copied() {
    if without_a_desktop("with_no_clipboard").is_some() {
        let mut game = Harness::with_plugin(files::plugin);
        game.open("#/variants/wythoff");
        game.press("copy-link");
        let said = first_notice(&mut game);
        assert_eq!(said, "Could not copy. Here it is: #/variants/wythoff");
    }
}

#[test]
fn an_export_dialog_filters_by_extension_and_the_outcome_is_told() {
    let Some(folder) = without_a_desktop("an_export_dialog") else {
        return;
    };
    let mut game = Harness::with_plugin(files::plugin);
    game.press("start");
    game.play("+");
    game.open("#/progress/backup");
    let chosen = folder.join("chosen");
    for (control, filter) in [("export", "*.json"), ("export-answers", "*.csv")] {
        assert!(export(&mut game, control).starts_with("Saved to"));
        assert!(read(&folder.join("arguments")).contains(filter), "{filter}");
        assert!(read(&chosen).contains("nim"));
    }
    game.open("#/variants/blocking-wythoff/map/1,3");
    assert!(export(&mut game, "map-csv").starts_with("Saved to"));
    let values = read(&chosen);
    assert!(
        values.starts_with("B \\ A,0,1,2,") && values.contains("\r\n0,-2,-1,0,"),
        "{values}"
    );
    assert!(export(&mut game, "map-png").starts_with("Saved to"));
    let picture = png::Decoder::new(std::io::Cursor::new(fs::read(&chosen).unwrap()));
    let (width, height) = picture.read_info().unwrap().info().size();
    assert!(width == height && width >= 1024);

    game.open("#/progress/backup");
    fs::remove_file(&chosen).unwrap();
    fs::create_dir(&chosen).unwrap();
    assert!(export(&mut game, "export").starts_with("Could not save"));
}

fn export(game: &mut Harness, control: &str) -> String {
    game.press(control);
    let said = first_notice(game);
    game.press("notice-dismiss");
    said
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}
