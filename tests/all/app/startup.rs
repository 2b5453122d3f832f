//! The real binary on machines with less and less to show it on.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};

use nimsum::app::draw::Palette;
use tempfile::TempDir;

use super::patience::until;

/// Each of these, pointed at an empty file, hides one kind of driver.
const VULKAN: [&str; 2] = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"];
const OPENGL: [&str; 1] = ["__EGL_VENDOR_LIBRARY_FILENAMES"];
const SIZE: (usize, usize) = (1280, 720);

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

fn game(folder: &TempDir) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_nimsum"));
    // Nothing of the real desktop's: no display, session bus or sound.
    game.env_clear().env("XDG_RUNTIME_DIR", folder.path());
    game.env("XDG_CACHE_HOME", folder.path());
    game.env("NIMSUM_DATA_DIR", folder.path());
    game.env("ALSA_CONFIG_PATH", "/dev/null");
    game
}

/// An X server of the test's own, which keeps its picture in a file.
struct Desktop {
    _server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"]);
        xvfb.args(["-screen", "0", &format!("{}x{}x24", SIZE.0, SIZE.1)]);
        xvfb.arg("-fbdir").arg(folder.path());
        let mut server = Running(xvfb.stdout(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(server.0.stdout.as_mut().unwrap()).lines();
        let display = format!(":{}", lines.next().unwrap().unwrap());
        Self {
            _server: server,
            display,
            folder,
        }
    }

    fn game_without(&self, drivers: &[&str]) -> Command {
        let mut game = game(&self.folder);
        game.env("DISPLAY", &self.display);
        game.envs(drivers.iter().map(|driver| (driver, "/dev/null")));
        game
    }

    fn shows(&self, colour: egui::Color32) -> bool {
        let file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = file.rchunks(4).take(SIZE.0 * SIZE.1);
        let wanted = [colour.b(), colour.g(), colour.r()];
        let is_near = |pixel: &&[u8]| pixel.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 2);
        pixels.filter(is_near).count() > 2000
    }

    fn press(&self, key: &str) {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(["search", "--name", "^Nimsum$", "windowfocus", "--sync"]);
        xdotool.args(["key", "--window", "0", key]);
        let status = xdotool.env("DISPLAY", &self.display).status().unwrap();
        assert!(status.success());
    }
}

fn assert_plays(desktop: &Desktop, game: &mut Command) {
    let mut game = Running(game.spawn().unwrap());
    let mut step = |what: &str, is_done: &dyn Fn() -> bool| {
        until(what, || {
            assert_eq!(game.0.try_wait().unwrap(), None, "it ended before {what}");
            is_done()
        });
    };
    let course = desktop.folder.path().join("copy/1.course");
    step("the opening is skipped", &|| {
        if desktop.shows(Palette::DARK.text) {
            desktop.press("Escape");
        }
        fs::read_to_string(&course).is_ok_and(|course| course.contains("\"opened\":true"))
    });
    step("Start is drawn", &|| desktop.shows(Palette::DARK.brass));
    step("an option is drawn as picked", &|| {
        desktop.press("space");
        desktop.press("1");
        desktop.shows(Palette::DARK.picked_fill)
    });
    let log = desktop.folder.path().join("copy/1.log");
    let has_answer = || fs::read_to_string(&log).is_ok_and(|log| log.contains("\"count\":1,"));
    assert!(!has_answer());
    step("the answer is saved", &|| {
        desktop.press("Return");
        has_answer()
    });
}

#[track_caller]
fn assert_exits_with_one_line(game: &mut Command, cause: &str) {
    let output = game.output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{complaint}");
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    assert!(complaint.contains(cause), "{complaint}");
}

#[test]
fn with_no_display_it_exits_with_one_line() {
    let folder = tempfile::tempdir().unwrap();
    assert_exits_with_one_line(&mut game(&folder), "no display");
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test runs it"]
fn with_only_vulkan_it_plays() {
    let desktop = Desktop::new();
    assert_plays(&desktop, &mut desktop.game_without(&OPENGL));
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test runs it"]
fn with_only_opengl_it_plays() {
    let desktop = Desktop::new();
    assert_plays(&desktop, &mut desktop.game_without(&VULKAN));
}

/// The cards that never got Vulkan mostly have no compute shaders either.
#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test runs it"]
fn with_only_opengl_3_3_it_plays() {
    let desktop = Desktop::new();
    let mut game = desktop.game_without(&VULKAN);
    game.env("MESA_GL_VERSION_OVERRIDE", "3.3");
    game.env("MESA_GLSL_VERSION_OVERRIDE", "330");
    game.env("MESA_GLES_VERSION_OVERRIDE", "3.0");
    let newer = "-GL_ARB_compute_shader -GL_ARB_shader_storage_buffer_object";
    assert_plays(&desktop, game.env("MESA_EXTENSION_OVERRIDE", newer));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn with_no_graphics_it_says_so_in_one_line_and_with_no_terminal_in_a_box() {
    let desktop = Desktop::new();
    let zenity = desktop.folder.path().join("zenity");
    fs::write(&zenity, "#!/bin/sh\necho \"$@\" >\"$0.said\"\n").unwrap();
    fs::set_permissions(&zenity, Permissions::from_mode(0o755)).unwrap();
    let mut game = desktop.game_without(&[&VULKAN[..], &OPENGL].concat());
    game.env("PATH", desktop.folder.path());
    assert_exits_with_one_line(&mut game, "no graphics adapter");
    let in_a_box = fs::read_to_string(zenity.with_extension("said")).unwrap();
    assert!(in_a_box.contains("no graphics adapter"), "{in_a_box}");
}
