//! The coach learns from moves made on the heaps, in the drill and in games.

use chrono::TimeDelta;
use nimsum::model::drill::{Purpose, Reply, Trap, lures, trap_of_move};
use nimsum::model::play::{Game, Opponent, Side, Table};
use nimsum::profile::coach::{Finding, caught_in_games, finding, weakest_point};
use nimsum::profile::{Change, Profile, Tally, export};
use nimsum::rules::{Bouton, Position, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::pupil::{Pupil, noon};

const PLAYERS: u64 = 20;

#[derive(Clone, Copy, Debug)]
enum Habit {
    /// Takes this trap on half of the times that it is open, and otherwise misses as below.
    FallsFor(Trap),
    /// A miss is any wrong reply alike.
    AnyMove,
    /// A miss is any open trap alike.
    AnyTrap,
}

/// The move made, or `None` for "No winning move", which only the drill allows.
fn choose(habit: Habit, from: &Position, in_drill: bool, rng: &mut Pcg64) -> Option<Position> {
    let trap = |to: &Position| trap_of_move(Bouton::Normal, from, to);
    let moves = Rules::nim().moves(from);
    let mut wrong: Vec<_> = (moves.filter_map(|to| Some((trap(&to)?, Some(to))))).collect();
    let right = Bouton::Normal.winning_moves(from).pop();
    if in_drill && right.is_some() {
        wrong.push((Trap::FalseLoss, None));
    }
    let open = Trap::NIM.into_iter();
    let mut open = open.filter(|&trap| wrong.iter().any(|(it, _)| *it == trap));
    let taken = match habit {
        Habit::FallsFor(weak) if open.any(|it| it == weak) && rng.random_bool(0.5) => Some(weak),
        _ if wrong.is_empty() || !rng.random_bool(0.2) => return right,
        Habit::AnyTrap => open.choose(rng),
        _ => None,
    };
    wrong.retain(|&(trap, _)| taken.is_none_or(|taken| taken == trap));
    wrong.choose(rng).unwrap().1.clone()
}

fn answer_on_heaps(habit: Habit, pupil: &mut Pupil, profile: &mut Profile) {
    for _ in 0..10 {
        let question = pupil.question();
        let to = choose(habit, &question.position, true, &mut pupil.rng);
        let reply = to.map_or(Reply::NoWinningMove, Reply::Move);
        let answer = question.judge(Some(reply), Purpose::Ladder, true, 3000);
        profile.record(&answer, noon());
    }
}

/// A game in which both sides have the habit.
fn game(habit: Habit, rng: &mut Pcg64) -> Game {
    let nim = Rules::nim();
    let start: Position = (0..4).map(|_| rng.random_range(1..16)).collect();
    let table = Table::new(&nim, &start);
    let mut game = Game::new(rng.random(), table, Opponent::Casual, Side::Player);
    while game.winner().is_none() {
        let from = game.table().position().clone();
        let to = choose(habit, &from, false, rng).or_else(|| nim.moves(&from).choose(rng));
        assert!(game.play(game.table().after(&to.unwrap())));
    }
    game
}

fn play_games(habit: Habit, pupil: &mut Pupil, profile: &mut Profile) {
    for _ in 0..2 {
        profile.apply(Change::CountGame(game(habit, &mut pupil.rng)), noon());
    }
}

/// How many players are told of their weakness, or of any if they have none, within ten rounds.
fn told(habit: Habit, round: fn(Habit, &mut Pupil, &mut Profile)) -> u64 {
    let is_told = |&seed: &u64| {
        let (mut pupil, mut profile) = (Pupil::new(seed), Profile::default());
        pupil.level = 8 + seed % 25;
        (0..10).any(|_| {
            round(habit, &mut pupil, &mut profile);
            match (finding(&profile), habit) {
                (Finding::Weakness(named), Habit::FallsFor(trap)) => named.trap == trap,
                (found, _) => matches!(found, Finding::Weakness(_)),
            }
        })
    };
    let told = (0..PLAYERS).filter(is_told).count() as u64;
    println!("{habit:?}: {told} of {PLAYERS}");
    told
}

#[test]
fn a_weakness_on_the_heaps_is_named_and_even_misses_are_not() {
    for trap in Trap::NIM {
        assert!(told(Habit::FallsFor(trap), answer_on_heaps) * 10 >= PLAYERS * 9);
    }
    for habit in [Habit::AnyMove, Habit::AnyTrap] {
        assert!(told(habit, answer_on_heaps) * 10 <= PLAYERS);
    }
}

#[test]
fn a_weakness_in_games_is_named_and_even_slips_are_not() {
    let needs_a_choice = |trap: &Trap| !matches!(trap, Trap::FalseWin | Trap::FalseLoss);
    for trap in Trap::NIM.into_iter().filter(needs_a_choice) {
        assert!(told(Habit::FallsFor(trap), play_games) * 10 >= PLAYERS * 9);
    }
    for habit in [Habit::AnyMove, Habit::AnyTrap] {
        assert!(told(habit, play_games) * 10 <= PLAYERS);
    }
}

#[test]
fn the_totals_count_a_trap_on_the_heaps_only_where_it_was_open() {
    let (mut pupil, mut profile) = (Pupil::new(1), Profile::default());
    let mut expected = Tally::default();
    for turn in 0..40 {
        let question = pupil.question();
        let is_open = |(trap, to): &(Trap, Position)| {
            *trap == Trap::LevelTopTwo && Bouton::Normal.mover_wins(to)
        };
        let lure = lures(&question.position).into_iter().find(is_open);
        if lure.is_some() {
            expected.count(turn % 2 == 0);
        }
        let taken = lure.filter(|_| turn % 2 == 0);
        let reply = taken.map_or(Reply::NoWinningMove, |(_, to)| Reply::Move(to));
        let answer = question.judge(Some(reply), Purpose::Ladder, true, 0);
        profile.record(&answer, noon());
    }
    assert!(expected.0 > 0 && expected.1 < 40);
    assert_eq!(
        profile.history().totals().traps[&Trap::LevelTopTwo],
        expected
    );
}

#[test]
fn a_game_counts_once_survives_an_export_and_is_outlived_by_answers() {
    let (mut rng, mut profile) = (Pcg64::seed_from_u64(1), Profile::default());
    let habit = Habit::FallsFor(Trap::ClearBiggest);
    let games: Vec<Game> = (0..15).map(|_| game(habit, &mut rng)).collect();
    let count_all = |profile: &mut Profile, change: fn(&mut Game)| {
        for mut game in games.clone() {
            change(&mut game);
            profile.apply(Change::CountGame(game), noon());
        }
        caught_in_games(profile)
    };
    let once = count_all(&mut profile, |_| {});
    assert_eq!(count_all(&mut profile, |_| {}), once);
    let named = Some(Trap::ClearBiggest.name().to_owned());
    let imported = export::read(export::write(&profile).as_bytes()).unwrap();
    assert_eq!(weakest_point(&imported), named);

    let mut other = Profile::default();
    assert_eq!(count_all(&mut other, |game| game.helped = true), []);
    assert_eq!(
        count_all(&mut other, |game| game.opponent = Opponent::Friend),
        []
    );

    let mut pupil = Pupil::new(1);
    (pupil.now, pupil.miss_rate) = (noon() + TimeDelta::hours(1), 0.0);
    pupil.play(&mut profile, 200);
    assert_eq!(finding(&profile), Finding::NothingStandsOut);
}
