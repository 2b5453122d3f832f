//! The Progress tab, through its controls.

use nimsum::app::platform::Outside;
use nimsum::app::view::{Block, Key};
use nimsum::model::drill::Trap;
use nimsum::profile::roster::{ImportWay, RosterChange};
use nimsum::profile::{GameResult, Profile, Roster, export};
use nimsum::route::{Place, ProgressSection as Section, Route};
use nimsum::rules::RulesSpec;
use nimsum::screens::TabAction;
use nimsum::screens::common::Effect;
use nimsum::screens::progress::ProgressAction;

use super::pupil::{Pupil, noon};
use crate::driver::Driver;

pub fn showing(section: Section, profile: &Profile) -> Driver {
    let mut driver = Driver::new(profile.clone(), 1);
    driver.open(&Route::from(Place::Progress(section)).link());
    driver
}

pub fn played(answers: usize) -> Profile {
    let mut profile = Profile::default();
    Pupil::new(1).play(&mut profile, answers);
    profile
}

fn flattened(blocks: Vec<Block>) -> Vec<Block> {
    let open = |block| match block {
        Block::Panel(inner) => flattened(inner),
        Block::Columns(groups) => flattened(groups.concat()),
        block => vec![block],
    };
    blocks.into_iter().flat_map(open).collect()
}

/// Table rows, meters and charts, each as a line.
pub fn lines(blocks: Vec<Block>) -> Vec<String> {
    let describe = |block| match block {
        Block::Table { rows, .. } => rows.iter().map(|row| row.join("|")).collect(),
        Block::MeterLinks(links) => links
            .iter()
            .map(|(m, _)| format!("{}|{}", m.label, m.value))
            .collect(),
        Block::Chart(chart) => vec![format!("{}|{}", chart.title, chart.points.len())],
        _ => Vec::new(),
    };
    flattened(blocks).into_iter().flat_map(describe).collect()
}

#[test]
fn an_empty_tab_leads_to_a_first_question() {
    let mut driver = Driver::new(Profile::default(), 1);
    driver.open("#/progress");
    assert!(driver.screen().status.starts_with("Nothing to show yet"));
    assert!(driver.press("Start training"));
    assert_eq!(driver.screen().title, "Question");
}

#[test]
fn the_coach_admits_ignorance_then_names_a_trap_and_links_to_it() {
    let mut profile = played(5);
    let driver = showing(Section::Trends, &profile);
    assert!(driver.screen().status.contains("Not enough answers yet"));
    assert!(driver.find("read-about").is_none());
    Pupil {
        weakness: Some(Trap::ClearBiggest),
        ..Pupil::new(2)
    }
    .play(&mut profile, 150);
    let mut driver = showing(Section::Trends, &profile);
    assert!(
        driver
            .screen()
            .status
            .contains("Your weakest point is clearing the biggest heap")
    );
    driver.tap("read-about");
    assert_eq!(
        driver.screen().dialog.unwrap().title,
        Trap::ClearBiggest.name()
    );
    driver.tap("Close");
    assert!(driver.press("practise"));
    assert_eq!(driver.screen().title, "Question");
}

#[test]
fn meters_agree_with_a_direct_count_of_the_answers() {
    let (mut pupil, mut profile) = (Pupil::new(3), Profile::default());
    let answers: Vec<_> = (0..100).map(|_| pupil.answer()).collect();
    answers
        .iter()
        .for_each(|answer| profile.record(answer, noon()));
    let shown = lines(showing(Section::Mistakes, &profile).screen().body);
    for trap in Trap::NIM {
        let offers =
            |options: &[nimsum::model::drill::Offer]| options.iter().any(|o| o.trap == Some(trap));
        let offered = answers
            .iter()
            .filter(|answer| offers(&answer.question.options))
            .count();
        let caught = answers
            .iter()
            .filter(|answer| answer.trap == Some(trap))
            .count();
        assert!(shown.contains(&format!("{}|{caught} of {offered}", trap.name())));
    }
    let right = answers.iter().filter(|answer| answer.right).count();
    assert!(shown.contains(&format!("6 heaps|{right}% of 100")));
    let with_an_8 = answers
        .iter()
        .filter(|a| a.question.position.iter().any(|&heap| heap >= 8));
    let ending = format!(" of {}", with_an_8.count());
    assert!(
        shown
            .iter()
            .any(|line| line.starts_with("Up to the 8s") && line.ends_with(&ending))
    );
}

#[test]
fn charts_show_recent_days_or_all_of_them_thinned() {
    let mut profile = Profile::default();
    Pupil::new(1).play_for_years(&mut profile, 30 * 150);
    let mut driver = showing(Section::Trends, &profile);
    assert_eq!(
        lines(driver.screen().body),
        ["Level|30", "Accuracy|30", "Answer time|30"]
    );
    assert!(driver.press("All"));
    assert_eq!(lines(driver.screen().body)[0], "Level|76");
}

#[test]
fn unreviewed_answers_look_the_same_whether_right_or_wrong() {
    for (_, section) in Section::ALL {
        let [right, wrong] = [0.0, 1.0].map(|miss_rate| {
            let mut profile = played(20);
            let mut pupil = Pupil {
                miss_rate,
                ..Pupil::new(2)
            };
            let answer = pupil.answer();
            assert_eq!(answer.right, miss_rate == 0.0);
            profile.hold(answer, noon());
            showing(section, &profile).appearance()
        });
        assert_eq!(right, wrong);
    }
}

#[test]
fn helped_games_are_counted_apart_and_variant_levels_listed() {
    let (mut profile, rules) = (Profile::default(), &RulesSpec::nim());
    for (opponent, won, helped) in [
        ("Perfect", Some(true), true),
        ("Perfect", Some(true), false),
        ("Perfect", Some(false), false),
        ("Friend", None, false),
    ] {
        profile.record_game(&GameResult {
            id: profile.games_played() as u32,
            rules: rules.id.clone(),
            opponent: opponent.into(),
            won,
            helped,
        });
    }
    profile
        .standing_mut(&RulesSpec::new("wythoff"))
        .jump(4, None);
    let shown = lines(showing(Section::Games, &profile).screen().body);
    assert_eq!(
        shown[..2],
        ["Friend|1 played|–", "Perfect|Won 1 of 2|Won 1 of 1"]
    );
    assert!(shown[2].starts_with("Wythoff") && shown[2].ends_with("|4|1"));
}

fn exported(driver: &mut Driver) -> String {
    assert!(driver.press("export"));
    match driver.effects.pop() {
        Some(Effect::SaveFile { name, contents }) if name == "nimsum-2027-01-15.json" => contents,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_import_shows_what_it_replaces_asks_and_can_be_undone() {
    let mut driver = showing(Section::Backup, &played(7));
    let (mine, theirs) = (exported(&mut driver), export::write(&played(30)));
    let opened = || Outside::File(Ok(theirs.clone().into()));
    assert!(driver.press("Import"));
    assert!(matches!(
        driver.effects.last(),
        Some(Effect::OpenFile { .. })
    ));
    driver.post(opened());
    assert!(lines(driver.screen().dialog.unwrap().body).contains(&"Answers|7|30|30".into()));
    assert!(driver.key(Key::Escape));
    assert_eq!(exported(&mut driver), mine);

    driver.post(opened());
    assert!(driver.press("Replace") && driver.press("Import"));
    assert_eq!(exported(&mut driver), theirs);
    assert!(driver.press("Undo import") && driver.press("Undo"));
    assert_eq!(exported(&mut driver), mine);
    assert!(driver.find("Undo import").is_none());
}

fn import(driver: &mut Driver, profile: &Profile) {
    driver.post(Outside::File(Ok(export::write(profile).into())));
    driver.tap("Replace");
    driver.tap("Import");
}

/// The number of answers that each undo brings back, until there is nothing left to undo.
fn undo_all(driver: &mut Driver) -> Vec<u64> {
    let undo = || {
        let undone = driver.press("Undo import") && driver.press("Undo");
        undone.then(|| driver.profile().history().count())
    };
    std::iter::from_fn(undo).collect()
}

#[test]
fn imports_are_undone_in_turn_and_the_first_is_never_dropped() {
    for (imports, undone) in [(&[2, 3][..], &[2, 7][..]), (&[1, 2, 3, 4, 5], &[4, 3, 7])] {
        let mut driver = showing(Section::Backup, &played(7));
        let mine = exported(&mut driver);
        for &answers in imports {
            import(&mut driver, &played(answers));
        }
        assert_eq!(undo_all(&mut driver), undone);
        assert_eq!(exported(&mut driver), mine);
    }
}

#[test]
fn a_photo_or_the_table_of_answers_is_told_what_it_is() {
    let profile = played(7);
    let table = nimsum::profile::spreadsheet::answers(profile.history()).unwrap();
    let photo = include_bytes!("../../../assets/icon.png");
    let large_photo = photo.repeat(export::MOST_BYTES / photo.len() + 1);
    for (file, words) in [
        (photo.to_vec(), "not a Nimsum export"),
        (large_photo, "not a Nimsum export"),
        (table.into_bytes(), "Export CSV"),
    ] {
        let mut driver = showing(Section::Backup, &profile);
        driver.post(Outside::File(Ok(file)));
        let said = driver.screen().dialog.unwrap().status;
        assert!(said.contains(words) && said.contains(".json"), "{said}");
    }
}

#[test]
fn the_undo_lapses_after_a_hundred_answers() {
    let mut roster = Roster::from(played(7));
    roster.change(RosterChange::Import(played(30), ImportWay::Replace), noon());
    for (answers, is_on_offer) in [(99, true), (1, false)] {
        Pupil::new(2).play(&mut roster, answers);
        roster.expire(noon());
        assert_eq!(roster.present().undo_on_offer().is_some(), is_on_offer);
    }
}

#[test]
fn a_refused_import_says_why_and_changes_nothing() {
    let profile = played(7);
    let mut driver = showing(Section::Backup, &profile);
    driver.post(Outside::File(Ok(br#"{"nimsum": 9}"#.into())));
    assert!(
        driver
            .screen()
            .dialog
            .unwrap()
            .status
            .contains("newer version")
    );
    driver.force(TabAction::Progress(ProgressAction::Confirm));
    assert_eq!(*driver.profile(), profile);
}

/// For a profile that came from an odd file.
pub fn visit_every_screen(profile: Profile) {
    let mut driver = Driver::new(profile, 1);
    let links = "progress progress/mistakes progress/games progress/players progress/backup train play variants \
                 learn train/review train/practice train/daily";
    for link in links.split(' ') {
        driver.open(link);
        let _ = driver.key(Key::Space);
        assert!(!driver.screen().controls().is_empty());
    }
}
