//! Two windows on one save.

use std::fs::{self, File};

use nimsum::profile::save::{Fault, News};
use nimsum::profile::{Profile, Score};
use nimsum::rules::{Position, RulesSpec};

use super::pupil::{Pupil, noon};
use super::saving::{Window, game, reopened, saved};

#[test]
fn windows_taking_turns_keep_every_answer_of_both() {
    let (folder, _) = saved();
    let mut windows = [Window::open(&folder), Window::open(&folder)];
    let mut pupil = Pupil::new(2);
    for turn in 0..6 {
        windows[turn % 2].answer(&mut pupil, 7);
        let saver = &mut windows[turn % 2].saver;
        let news = (turn > 0).then_some(News::Joined);
        assert_eq!((saver.fault(), saver.take_news()), (None, news));
    }
    let (_, mut alone) = saved();
    Pupil::new(2).play(&mut alone, 42);
    assert_eq!(reopened(&folder).history(), alone.history());
}

#[test]
fn settings_levels_games_mistakes_and_reviews_of_both_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [Window::open(&folder), Window::open(&folder)];
    let ladders = [RulesSpec::nim(), RulesSpec::new("wythoff")];
    windows[0].profile.settings.options = 9;
    windows[1].profile.preferences.sound = false;
    for (index, window) in windows.iter_mut().enumerate() {
        let profile = &mut window.profile;
        profile.standing_mut(&ladders[index]).jump(5, None);
        profile.add_mistake(&ladders[0], &Position::new(&[3, index as u64 + 4]));
        profile.hold(Pupil::new(index as u64).answer(), noon());
        profile.record_game(&game(index as u32, index == 0));
        window.save();
    }
    let both = reopened(&folder);
    assert_eq!((both.settings.options, both.preferences.sound), (9, false));
    assert_eq!(ladders.map(|rules| both.standing(&rules).level()), [5, 5]);
    assert_eq!((both.practice_due(noon()), both.unreviewed.len()), (2, 2));
    assert_eq!(
        both.games()["nim"]["Perfect"].unaided,
        Score {
            played: 2,
            won: Some(1)
        }
    );

    let [first, _] = &mut windows;
    first.saver.refresh(&mut first.profile);
    assert_eq!(first.profile, both);
}

#[test]
fn an_answer_in_a_stale_window_joins_an_import_instead_of_undoing_it() {
    let (folder, _) = saved();
    let (mut importing, mut stale) = (Window::open(&folder), Window::open(&folder));
    importing.replace(Profile::default());
    stale.answer(&mut Pupil::new(2), 1);
    assert_eq!(reopened(&folder).history().count(), 1);
}

#[test]
fn the_second_windows_work_reaches_the_database_whichever_window_goes_on() {
    for goes_on in 0..2 {
        let (folder, _) = saved();
        let mut windows = vec![Window::open(&folder), Window::open(&folder)];
        windows[1].profile.settings.options = 9;
        windows[1].answer(&mut Pupil::new(2), 30);
        let mut last = windows.swap_remove(goes_on);
        drop(windows);
        last.answer(&mut Pupil::new(3), 1);
        drop(last);
        fs::remove_dir_all(folder.path().join("copy")).unwrap();
        let profile = reopened(&folder);
        assert_eq!(
            (profile.history().count(), profile.settings.options),
            (91, 9)
        );
    }
}

#[test]
fn a_copy_garbled_under_two_windows_is_mended_and_nothing_counts_twice() {
    let (folder, _) = saved();
    let (mut first, mut second) = (Window::open(&folder), Window::open(&folder));
    fs::write(folder.path().join("copy/1.log"), "").unwrap();
    second.answer(&mut Pupil::new(2), 1);
    assert_eq!(
        (second.saver.fault(), second.answers()),
        (Some(Fault::Busy), 61)
    );
    first.answer(&mut Pupil::new(3), 1);
    second.saver.refresh(&mut second.profile);
    assert_eq!((second.saver.fault(), second.answers()), (None, 62));
    assert_eq!(reopened(&folder), second.profile);
}

#[test]
fn a_frozen_window_delays_saving_and_loses_nothing() {
    let (folder, before) = saved();
    let frozen = File::create(folder.path().join("lock")).unwrap();
    frozen.lock().unwrap();
    let mut window = Window::open(&folder);
    assert_eq!(window.profile, before);
    window.answer(&mut Pupil::new(2), 2);
    assert_eq!(window.saver.fault(), Some(Fault::Busy));
    frozen.unlock().unwrap();
    window.answer(&mut Pupil::new(3), 1);
    assert_eq!(window.saver.fault(), None);
    assert_eq!(reopened(&folder).history().count(), 63);
}
