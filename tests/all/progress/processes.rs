//! Faults that need a process of their own. The child is this test binary, running [`child`].

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use nimsum::profile::Profile;
use nimsum::profile::roster::{ImportWay, RosterChange};
use nimsum::profile::save::{Saver, Store};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::faults::{edit, mark_not_closed};
use super::pupil::{Pupil, noon};
use super::saving::{Window, game, reopened, saved};

const CHILD: [&str; 4] = [
    "progress::processes::child",
    "--exact",
    "--ignored",
    "--nocapture",
];

/// A game for the other tests to run. It prints each count after saving, as a verdict is shown.
/// `CHILD_ANSWERS` is unset only when `--ignored` runs it directly, and it then has nothing to do.
#[test]
#[ignore = "run by the other tests in this file"]
fn child() {
    let Ok(answers) = env::var("CHILD_ANSWERS") else {
        return;
    };
    println!("\nstarting");
    let (saver, profile) = Saver::load(Store::usual());
    let (mut window, mut pupil) = (Window { saver, profile }, Pupil::new(1));
    if answers == "imports" {
        import_for_ever(&mut window);
    }
    for _ in 0..answers.parse().unwrap() {
        pupil.now += chrono::TimeDelta::hours(7);
        window.answer(&mut pupil, 1);
        println!("shown {} {:?}", window.answers(), window.saver.fault());
    }
}

fn file_to_import() -> Profile {
    let mut file = Profile::default();
    file.preferences.sound = false;
    file.record_game(&game(1, true));
    Pupil::new(7).play(&mut file, 30);
    file
}

fn import_for_ever(window: &mut Window) {
    let file = file_to_import();
    loop {
        window.change(RosterChange::Undo);
        println!("undone");
        window.change(RosterChange::Import(file.clone(), ImportWay::AddToMine));
    }
}

fn playing(mut command: Command, folder: &Path, answers: impl ToString) -> Command {
    command
        .args(CHILD)
        .env("NIMSUM_DATA_DIR", folder)
        .env("CHILD_ANSWERS", answers.to_string());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn this_binary() -> Command {
    Command::new(env::current_exe().unwrap())
}

/// What the child printed. It must have ended well, with no panic message.
#[track_caller]
fn quietly(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_hundred_kills_lose_no_answer_whose_verdict_was_shown() {
    let folder = tempfile::tempdir().unwrap();
    let (mut rng, mut kept) = (Pcg64::seed_from_u64(1), 0);
    for round in 0..100 {
        let mut child = playing(this_binary(), folder.path(), 1000).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        // One kill in four falls while the store is being opened, and the rest among the answers.
        let cue = if round % 4 == 0 { "starting" } else { "shown" };
        let cue = lines.find(|line| line.starts_with(cue)).unwrap();
        thread::sleep(Duration::from_micros(rng.random_range(0..15_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let count = |line: String| {
            line.strip_prefix("shown ")?
                .strip_suffix(" None")?
                .parse()
                .ok()
        };
        let shown = [cue]
            .into_iter()
            .chain(lines)
            .filter_map(count)
            .max()
            .unwrap_or(kept);
        kept = reopened(&folder).history().count();
        assert!(
            (shown..=shown + 1).contains(&kept),
            "{shown} shown, {kept} kept"
        );
    }
    assert!(kept >= 75);
}

#[test]
fn an_import_that_is_killed_is_all_or_nothing() {
    let (folder, before) = saved();
    let after = before.joined_with(&file_to_import(), noon());
    let mut rng = Pcg64::seed_from_u64(1);
    for _ in 0..20 {
        let mut child = playing(this_binary(), folder.path(), "imports")
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines
            .find(|line| line.as_ref().unwrap() == "undone")
            .unwrap()
            .unwrap();
        thread::sleep(Duration::from_micros(rng.random_range(0..40_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let found = reopened(&folder);
        assert!(*found == *before || *found == after);
    }
}

#[test]
fn two_processes_saving_at_once_lose_nothing() {
    let (folder, _) = saved();
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| quietly(playing(this_binary(), folder.path(), 30)));
        }
    });
    assert_eq!(reopened(&folder).history().count(), 120);
}

#[test]
fn a_database_that_would_make_the_library_panic_prints_nothing() {
    let damages: [fn(&mut Vec<u8>); 2] = [|bytes| bytes.truncate(5000), |bytes| bytes.fill(7)];
    for (damage, was_closed) in damages.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let (folder, _) = saved();
        if !was_closed {
            mark_not_closed(folder.path());
        }
        edit(folder.path().join("save.redb"), damage);
        assert!(quietly(playing(this_binary(), folder.path(), 1)).contains("shown 61 None"));
    }
}

/// This binary, unable to write beyond so many blocks of any file.
#[cfg(unix)]
fn with_room_for(blocks: u32) -> Command {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, "sh"]);
    shell.arg(env::current_exe().unwrap());
    shell
}

#[cfg(unix)]
#[test]
fn with_room_for_small_files_only_the_database_is_not_taken_for_damaged() {
    let (folder, before) = saved();
    assert!(quietly(playing(with_room_for(16), folder.path(), 3)).contains("shown 63 Some(Full)"));
    assert_eq!(reopened(&folder), before);
}

#[cfg(unix)]
#[test]
fn with_no_room_at_all_play_goes_on_and_the_save_is_intact() {
    let without_room = |folder: &Path| quietly(playing(with_room_for(0), folder, 3));
    let (folder, before) = saved();
    assert!(without_room(folder.path()).contains("shown 63 Some(Full)"));
    assert_eq!(reopened(&folder), before);

    let new = tempfile::tempdir().unwrap();
    assert!(without_room(new.path()).contains("shown 3 Some(Full)"));
    assert_eq!(reopened(&new).history().count(), 0);
}
