//! Moves on squares, on stairs and in sums, made through the screen.

use nimsum::app::view::{Glow, Look, Tiling};
use nimsum::model::play::{EntryAction, Hand, MoveEntry, Table};
use nimsum::rules::{Position, Rules, RulesSpec, variants};

use super::player::Player;

pub fn begun(link: &str) -> Player {
    let mut player = Player::with(Default::default());
    player.0.open(&format!("#/play/{link}"));
    player.press(&["Friend", "play-first"]);
    player
}

pub fn tiling(player: &Player) -> Tiling {
    player.0.screen().scene().unwrap().tiling().unwrap().clone()
}

fn columns(player: &Player, look: Look) -> Vec<u64> {
    let pieces = tiling(player).pieces.into_iter();
    pieces
        .filter(|it| it.1 == look)
        .map(|it| it.0.square[0])
        .collect()
}

#[test]
fn a_coin_is_tapped_or_dragged_to_a_square_that_it_can_reach() {
    let mut player = begun("silver-dollar/2,5,9");
    player.press(&["square-9"]);
    let open = tiling(&player)
        .tiles
        .into_iter()
        .filter(|it| it.glow == Glow::Open);
    assert_eq!(open.map(|it| it.square[0]).collect::<Vec<_>>(), [6, 7, 8]);
    assert!(!player.0.press("move-confirm") && !player.0.press("square-4"));
    player.press(&["square-6", "square-7"]);
    player.hears("Slide from 9 to 7");
    assert_eq!(columns(&player, Look::Arriving), [7]);

    for (to, said) in [
        (3, "Slide from 5 to 3"),
        (1, "Pick where it goes"),
        (4, "Slide from 5 to 4"),
    ] {
        player
            .0
            .send(tiling(&player).drag.unwrap().to([[5, 0], [to, 0]]));
        player.hears(said);
    }
    player.press(&["move-confirm"]);
    player.hears("Coins on 2, 4 and 9");
}

#[test]
fn skittles_fall_where_they_were_touched_and_the_rest_stay_put() {
    let mut player = begun("kayles/7");
    player.press(&["square-4", "square-5"]);
    assert_eq!(columns(&player, Look::Picked), [4, 5]);
    player.press(&["move-confirm"]);
    player.hears("Take 2, splitting A into 4 and 1. Rows: A 4, B 1");
    player.press(&["square-0", "move-confirm"]);
    assert_eq!(columns(&player, Look::Plain), [1, 2, 3, 6]);
    // Skittles with a gap between them are two moves, so the second touch starts afresh.
    player.press(&["square-3", "square-6"]);
    assert_eq!(columns(&player, Look::Picked), [6]);
}

#[test]
fn a_turtle_turns_alone_or_with_one_further_left() {
    let mut player = begun("turning-turtles/0,1,0,1");
    assert!(!player.0.press("Turtle 3, on its back"));
    player.press(&["Turtle 4, on its feet"]);
    player.hears("Turn 4 alone");
    player.press(&["Turtle 3, on its back", "move-confirm"]);
    player.hears("2 and 3 on their feet");
}

#[test]
fn counters_go_down_one_step() {
    let mut player = begun("staircase-nim/1,0,5");
    player.leave(2, 2);
    assert_eq!(player.heaps(), [1, 3, 2]);
    player.leave(0, 0);
    player.hears("Move 1 off step 1");
}

#[test]
fn laskers_heap_is_taken_from_or_broken() {
    let mut player = begun("laskers-nim/2,1,5");
    player.press(&["heap-0", "heap-1"]);
    player.hears("Take 1 from B");
    player.press(&["move-confirm", "Break in two"]);
    player.leave(1, 2);
    assert_eq!(player.heaps(), [2, 2, 3]);
}

#[test]
fn grundys_heap_is_not_broken_in_half() {
    let mut player = begun("grundys-game/2,4");
    player.press(&["heap-0", "heap-1", "heap-1"]);
    player.hears("The pieces must differ");
    assert!(!player.0.press("move-confirm"));
    player.press(&["heap-1", "move-confirm"]);
    assert_eq!(player.heaps(), [2, 1, 3]);
}

#[test]
fn a_move_in_one_game_of_a_sum_puts_back_what_was_lifted_in_another() {
    let mut player = begun("sum/5+2,3+4");
    player.press(&["part-0-heap-0"]);
    player.hears("In I, take 1");
    player.press(&["part-2-square-1", "move-confirm"]);
    player.hears("In III, take 1, splitting A into 1 and 2. I · Take 1, 2 or 3. Heaps: A 5.");
    player.press(&["Who wins"]);
    player.hears("Worth 1, 1 and 3: a nim-sum of 3");
}

#[test]
fn marks_show_which_coin_can_win_and_then_where() {
    let mut player = begun("nimble/1,2,6");
    let ticks = |player: &Player| -> Vec<(u64, bool)> {
        let tiles = tiling(player).tiles.into_iter();
        tiles
            .filter_map(|it| Some((it.square[0], it.worth?)))
            .collect()
    };
    player.press(&["Marks"]);
    assert_eq!(ticks(&player), [(1, false), (2, false), (6, true)]);
    player.press(&["square-6"]);
    assert_eq!(
        ticks(&player),
        (0..6).map(|it| (it, it == 3)).collect::<Vec<_>>()
    );
}

#[test]
fn touches_make_every_legal_move_and_no_other() {
    let sorted = |position: &Position| {
        let mut numbers = position.to_vec();
        numbers.sort_unstable();
        numbers
    };
    let keys = variants().map(|it| it.id).chain(["octal;code=4,1,6,2"]);
    let games = keys.map(|key| Rules::new(&RulesSpec::from_key(key)).unwrap());
    for rules in games.filter(|it| it.shape().style.has_squares() && it.shape().blocks == 0) {
        let table = Table::new(
            &rules,
            &rules
                .shape()
                .track
                .map_or(rules.start(&[2, 5, 5, 7]), |_| rules.default_start()),
        );
        let (fresh, from) = (MoveEntry::new(table.clone()), table.position());
        assert!(matches!(fresh.hand(), Hand::Pointing(_)));
        let squares: Vec<_> = table.squares().unwrap().frame.squares().collect();
        let mut made = Vec::new();
        for (&a, &b) in squares
            .iter()
            .flat_map(|a| squares.iter().chain([&[99, 99]]).map(move |b| (a, b)))
        {
            let mut entry = fresh.clone();
            entry.update(EntryAction::Touch(a));
            entry.update(EntryAction::Touch(b));
            made.extend(entry.chosen());
        }
        assert!(made.iter().all(|to| rules.is_move(from, to)), "{rules:?}");
        for to in rules.moves(from) {
            let is_made =
                |it: &Position| *it == to || (it.len() == from.len() && sorted(it) == sorted(&to));
            assert!(made.iter().any(is_made), "{rules:?} {to:?}");
        }
    }
}

#[test]
fn a_position_too_large_to_lay_out_is_refused_with_the_limit() {
    for (link, limit) in [
        ("kayles/500", "60 counters in all"),
        ("nimble/3,1000", "numbers up to 39"),
    ] {
        let mut player = Player::with(Default::default());
        player.0.open(&format!("#/play/{link}"));
        assert!(player.0.notices().contains(limit), "{}", player.0.notices());
    }
}
