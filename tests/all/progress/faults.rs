//! Damaged, newer and unwritable saves, on the real store.

use std::fs;
use std::path::Path;

use bevy_pkv::PkvStore;
use nimsum::profile::roster::RosterChange;
use nimsum::profile::save::{Fault, News};
use nimsum::profile::{Profile, Roster};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::pupil::Pupil;
use super::saving::{Window, files, game, reopened, saved};

/// A value of version 999. Its checksum is the FNV-1a of what follows the first space.
const NEWER: &str = "84a6f266 999 {}";

pub fn edit(path: impl AsRef<Path>, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(&path).unwrap();
    change(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

/// Makes the database count as never closed.
pub fn mark_not_closed(folder: &Path) {
    fs::write(folder.join("save.seal"), "").unwrap();
}

/// Flips a bit where the database holds the log of 61 answers.
#[cfg(unix)]
fn garble_last_write(folder: &Path) {
    edit(folder.join("save.redb"), |bytes| {
        let last_write = b"\"count\":61";
        let mut parts = bytes.windows(last_write.len());
        let at = parts.position(|part| part == last_write).unwrap();
        bytes[at] ^= 1;
    });
}

/// A save of 61 answers, as a kill would leave it.
#[cfg(unix)]
fn killed() -> (tempfile::TempDir, Roster) {
    let (folder, _) = saved();
    let mut window = Window::open(&folder);
    window.answer(&mut Pupil::new(2), 1);
    let left_open = files(folder.path());
    drop(window.saver);
    for (path, bytes) in left_open {
        fs::write(path, bytes).unwrap();
    }
    (folder, window.profile)
}

/// The save opens as `before`, with this news, and goes on working.
#[track_caller]
pub fn assert_opens(folder: &Path, before: &Roster, news: Option<News>) {
    let mut window = Window::open(folder);
    assert_eq!(window.saver.take_news(), news);
    assert_eq!(&window.profile, before);
    window.answer(&mut Pupil::new(2), 1);
    let Window { saver, profile } = window;
    drop(saver);
    assert_eq!(reopened(folder), profile);
}

#[track_caller]
fn assert_restored(folder: &Path, before: &Roster) {
    assert_opens(folder, before, Some(News::Restored));
}

#[test]
fn a_truncated_or_garbled_database_is_set_aside_and_restored() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(100),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[5000] ^= 1,
        |bytes| Pcg64::seed_from_u64(1).fill(&mut bytes[512..]),
    ];
    for damage in damages {
        let (folder, before) = saved();
        let damaged = edit(folder.path().join("save.redb"), damage);
        assert_restored(folder.path(), &before);
        assert!(fs::read(folder.path().join("damaged-1/save.redb")).unwrap() == damaged);
    }
}

#[cfg(unix)]
#[test]
fn a_value_garbled_while_the_database_is_open_is_restored() {
    let (folder, _) = saved();
    let mut window = Window::open(&folder);
    window.answer(&mut Pupil::new(2), 1);
    garble_last_write(folder.path());
    drop(window.saver);
    assert_restored(folder.path(), &window.profile);
}

#[test]
fn a_database_whose_checksum_is_lost_is_not_trusted_unless_it_is_all_there_is() {
    let (folder, before) = saved();
    fs::remove_file(folder.path().join("save.seal")).unwrap();
    let unchecked = fs::read(folder.path().join("save.redb")).unwrap();
    assert_restored(folder.path(), &before);
    assert!(fs::read(folder.path().join("damaged-1/save.redb")).unwrap() == unchecked);

    let alone = tempfile::tempdir().unwrap();
    fs::write(alone.path().join("save.redb"), unchecked).unwrap();
    assert_eq!(reopened(&alone), before);
}

#[cfg(unix)]
#[test]
fn a_database_truncated_or_garbled_after_a_kill_is_set_aside_and_restored() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(5000),
        |bytes| bytes.truncate(bytes.len() - 1),
        |bytes| bytes[23] = 255,
        |bytes| Pcg64::seed_from_u64(1).fill(&mut bytes[512..]),
    ];
    for damage in damages {
        let (folder, before) = killed();
        edit(folder.path().join("save.redb"), damage);
        assert_restored(folder.path(), &before);
        assert!(folder.path().join("damaged-1/save.redb").exists());
    }
}

/// redb drops the garbled write without a word, so this looks like any kill between two writes.
#[cfg(unix)]
#[test]
fn a_last_write_garbled_after_a_kill_is_restored_from_the_copy() {
    let (folder, before) = killed();
    garble_last_write(folder.path());
    assert_eq!(reopened(&folder), before);
    fs::remove_dir_all(folder.path().join("copy")).unwrap();
    assert_opens(folder.path(), &before, None);
}

#[cfg(unix)]
#[test]
fn copies_damaged_after_a_kill_are_remade_from_the_database() {
    let damages: [fn(&Path); 4] = [
        |copies| fs::write(copies.join("1.log"), "").unwrap(),
        |copies| fs::remove_file(copies.join("1.standings")).unwrap(),
        |copies| fs::write(copies.join("1.past-0"), [0; 4096]).unwrap(),
        |copies| fs::remove_dir_all(copies).unwrap(),
    ];
    for damage in damages {
        let (folder, before) = killed();
        damage(&folder.path().join("copy"));
        assert_opens(folder.path(), &before, None);
    }
}

#[cfg(unix)]
#[test]
fn damage_to_both_after_a_kill_loses_only_that_part_and_says_so() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes.truncate(5000),
        |bytes| bytes[23] = 255,
        |bytes| Pcg64::seed_from_u64(1).fill(&mut bytes[512..]),
    ];
    for damage in damages {
        let (folder, mut before) = killed();
        edit(folder.path().join("save.redb"), damage);
        edit(folder.path().join("copy/1.settings"), Vec::clear);
        before.settings = Profile::default().settings;
        assert_opens(folder.path(), &before, Some(News::PartlyLost));
    }
}

#[cfg(unix)]
#[test]
fn random_damage_after_a_kill_loses_nothing() {
    let mut rng = Pcg64::seed_from_u64(5);
    for trial in 0..40 {
        let (folder, before) = killed();
        edit(folder.path().join("save.redb"), |bytes| {
            let in_use = bytes.iter_mut().filter(|byte| **byte != 0);
            let byte = in_use.choose(&mut rng).unwrap();
            *byte ^= rng.random_range(1..=u8::MAX);
        });
        let window = Window::open(&folder);
        assert!(window.profile == before, "trial {trial}");
        assert_eq!(window.saver.fault(), None, "trial {trial}");
    }
}

#[test]
fn a_deleted_database_is_restored_and_a_garbled_copy_is_remade() {
    let (folder, before) = saved();
    let damaged = edit(folder.path().join("copy/1.log"), |bytes| bytes.truncate(40));
    assert_eq!(reopened(&folder), before);
    assert_eq!(
        fs::read(folder.path().join("damaged-1/1.log")).unwrap(),
        damaged
    );
    fs::remove_file(folder.path().join("save.redb")).unwrap();
    assert_restored(folder.path(), &before);
}

#[test]
fn damage_to_both_copies_loses_only_that_part_and_says_so() {
    let (folder, before) = saved();
    edit(folder.path().join("save.redb"), Vec::clear);
    edit(folder.path().join("copy/1.past-0"), Vec::clear);
    let mut window = Window::open(&folder);
    assert_eq!(window.saver.take_news(), Some(News::PartlyLost));
    assert_eq!(
        window.profile.history().recent(),
        &before.history().recent()[50..]
    );
    assert_eq!(window.profile.history().days(), before.history().days());
    assert_eq!(window.profile.standings, before.standings);
    assert_eq!(reopened(&folder), window.profile);
}

#[test]
fn with_the_list_of_players_lost_each_is_found_by_their_keys() {
    let (folder, _) = saved();
    let mut window = Window::open(&folder);
    window.change(RosterChange::Add("Ben".into()));
    window.answer(&mut Pupil::new(2), 5);
    drop(window);
    edit(folder.path().join("save.redb"), Vec::clear);
    edit(folder.path().join("copy/log"), Vec::clear);
    let mut window = Window::open(&folder);
    assert_eq!(window.saver.take_news(), Some(News::PartlyLost));
    let found = window.profile.players();
    let found = found.map(|it| (it.name(), it.profile().history().count()));
    assert!(found.eq([("Player 1", 60), ("Ben", 5)]));
    assert_eq!(reopened(&folder), window.profile);
}

#[test]
fn a_block_that_was_written_before_a_kill_counts_only_as_far_as_the_log() {
    let (folder, before) = saved();
    let log = fs::read(folder.path().join("copy/1.log")).unwrap();
    Window::open(&folder).answer(&mut Pupil::new(2), 20);
    fs::write(folder.path().join("copy/1.log"), log).unwrap();
    let mut window = Window::open(&folder);
    assert_eq!(window.profile.history(), before.history());
    window.answer(&mut Pupil::new(3), 20);
    assert_eq!(reopened(&folder), window.profile);
}

#[cfg(unix)]
#[test]
fn a_save_deleted_during_play_is_written_afresh() {
    let (folder, _) = saved();
    let mut window = Window::open(&folder);
    fs::remove_dir_all(&folder).unwrap();
    window.answer(&mut Pupil::new(2), 1);
    assert_eq!(window.answers(), 61);
    assert_eq!(reopened(&folder), window.profile);
    drop(window.saver);
    fs::remove_dir_all(folder.path().join("copy")).unwrap();
    assert_eq!(reopened(&folder), window.profile);
}

#[test]
fn a_newer_save_is_left_untouched_even_by_a_window_that_was_already_open() {
    let (folder, _) = saved();
    let (with_the_database, already_open) = (Window::open(&folder), Window::open(&folder));
    drop(with_the_database);
    mark_not_closed(folder.path());
    PkvStore::new_in_dir_with_filename(folder.path(), "save.redb")
        .set_string("log", NEWER)
        .unwrap();
    fs::write(folder.path().join("copy/log"), NEWER).unwrap();
    let before = files(folder.path());
    for mut window in [already_open, Window::open(&folder)] {
        let answers = window.answers();
        window.replace(Profile::clone(&window.profile));
        window.answer(&mut Pupil::new(2), 3);
        assert_eq!(
            (window.saver.fault(), window.answers()),
            (Some(Fault::Newer), answers + 3)
        );
    }
    assert!(files(folder.path()) == before);
}

#[test]
fn play_goes_on_without_a_folder_and_is_saved_once_there_can_be_one() {
    // Not even root can make a folder inside a file.
    let parent = tempfile::tempdir().unwrap();
    let (obstacle, folder) = (parent.path().join("file"), parent.path().join("file/save"));
    fs::write(&obstacle, "").unwrap();
    let mut window = Window::open(&folder);
    assert_eq!(window.saver.fault(), Some(Fault::Unwritable));
    window.answer(&mut Pupil::new(1), 30);
    assert_eq!(window.saver.fault(), Some(Fault::Unwritable));
    fs::remove_file(obstacle).unwrap();
    window.answer(&mut Pupil::new(2), 1);
    assert_eq!(
        (window.saver.fault(), reopened(&folder).history().count()),
        (None, 31)
    );
}

#[test]
fn an_unwritable_save_still_loads() {
    let (folder, before) = saved();
    fs::remove_file(folder.path().join("lock")).unwrap();
    fs::create_dir(folder.path().join("lock")).unwrap();
    let mut window = Window::open(&folder);
    assert_eq!(window.profile, before);
    assert_eq!(
        (window.saver.fault(), window.saver.take_news()),
        (Some(Fault::Unwritable), None)
    );
}

#[test]
fn a_database_that_the_system_will_not_open_is_not_taken_for_damaged() {
    let (folder, before) = saved();
    let (database, away) = (folder.path().join("save.redb"), folder.path().join("away"));
    fs::rename(&database, &away).unwrap();
    fs::create_dir(&database).unwrap();
    let mut window = Window::open(&folder);
    assert_eq!(window.profile, before);
    window.answer(&mut Pupil::new(2), 1);
    assert_eq!(window.saver.fault(), Some(Fault::Unwritable));
    fs::remove_dir(&database).unwrap();
    fs::rename(away, database).unwrap();
    window.saver.refresh(&mut window.profile);
    assert_eq!(
        (window.saver.fault(), window.saver.take_news()),
        (None, None)
    );
    assert!(!folder.path().join("damaged-1").exists());
    assert_eq!(reopened(&folder).history().count(), 61);
}

#[test]
fn a_save_that_fails_between_two_keys_counts_everything_once() {
    let (folder, _) = saved();
    let mut window = Window::open(&folder);
    // This key is written after the games, and before the log.
    let obstacle = folder.path().join("copy/1.past-1");
    fs::create_dir(&obstacle).unwrap();
    window.profile.record_game(&game(1, true));
    window.answer(&mut Pupil::new(2), 220);
    assert_eq!(window.saver.fault(), Some(Fault::Unwritable));
    assert!(folder.path().join("copy/1.games").exists());
    fs::remove_dir(obstacle).unwrap();
    window.saver.refresh(&mut window.profile);
    let profile = reopened(&folder);
    assert_eq!(
        (profile.history().count(), profile.games_played()),
        (280, 1)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_fills_during_play_counts_each_answer_once() {
    let (folder, _) = saved();
    let (mut window, mut pupil) = (Window::open(&folder), Pupil::new(2));
    let draft = folder.path().join("copy/draft");
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    for _ in 0..3 {
        window.profile.record(&pupil.answer(), pupil.now);
        window.save();
        assert_eq!(window.saver.fault(), Some(Fault::Full));
    }
    fs::remove_file(draft).unwrap();
    window.saver.refresh(&mut window.profile);
    assert_eq!((window.saver.fault(), window.answers()), (None, 63));
    assert_eq!(reopened(&folder), window.profile);
}
