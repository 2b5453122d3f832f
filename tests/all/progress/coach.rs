//! The coach finds planted weaknesses, and does not invent any.

use nimsum::model::drill::Trap;
use nimsum::profile::Profile;
use nimsum::profile::coach::{Finding, finding};

use super::pupil::Pupil;

const PLAYERS: u64 = 100;

/// Whether the coach names the player's weakness, or any trap if they have none, within 100
/// answers. It is asked after every five, at a level from 8 to 32.
fn is_told(seed: u64, weakness: Option<Trap>, miss_rate: f64) -> bool {
    let mut pupil = Pupil {
        weakness,
        miss_rate,
        level: 8 + seed % 25,
        ..Pupil::new(seed)
    };
    let mut profile = Profile::default();
    (0..20).any(|_| {
        pupil.play(&mut profile, 5);
        named(&profile).is_some_and(|trap| weakness.is_none_or(|planted| planted == trap))
    })
}

fn named(profile: &Profile) -> Option<Trap> {
    match finding(profile) {
        Finding::Weakness(suspect) => Some(suspect.trap),
        _ => None,
    }
}

#[test]
fn a_planted_weakness_is_named_nine_times_in_ten() {
    let found = Trap::NIM.map(|trap| {
        let is_found = |&seed: &u64| is_told(seed, Some(trap), 0.15);
        (trap, (0..PLAYERS).filter(is_found).count() as u64)
    });
    println!("of {PLAYERS}: {found:?}");
    assert!(found.iter().all(|(_, count)| count * 10 >= PLAYERS * 9));
}

#[test]
fn even_errors_are_called_a_weakness_at_most_once_in_ten() {
    for miss_rate in [0.15, 0.2] {
        let is_accused = |&seed: &u64| is_told(seed, None, miss_rate);
        let accused = (0..PLAYERS).filter(is_accused).count() as u64;
        println!("missing {miss_rate}: {accused} of {PLAYERS}");
        assert!(accused * 10 <= PLAYERS);
    }
}

#[test]
fn a_few_answers_are_not_enough_and_a_cured_weakness_is_forgotten() {
    let (mut pupil, mut profile) = (Pupil::new(1), Profile::default());
    pupil.play(&mut profile, 4);
    assert_eq!(finding(&profile), Finding::NotEnoughAnswers { more: 46 });
    pupil.weakness = Some(Trap::FalseLoss);
    pupil.play(&mut profile, 100);
    assert_eq!(named(&profile), Some(Trap::FalseLoss));
    pupil.weakness = None;
    pupil.play(&mut profile, 200);
    assert_eq!(finding(&profile), Finding::NothingStandsOut);
}
