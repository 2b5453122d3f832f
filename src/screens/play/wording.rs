//! What the Play tab's screens say and show alike.

use crate::model::explain::{Person, Players};
use crate::model::play::{Game, Opponent, Side, Square, Table};
use crate::rules::Rules;
use crate::screens::common::{Facts, table};
use crate::view::Stage;
use crate::words::signed;

pub fn name(opponent: Opponent, side: Side) -> &'static str {
    match (opponent, side) {
        (Opponent::Friend, Side::Player) => "Player 1",
        (Opponent::Friend, Side::Opponent) => "Player 2",
        (_, Side::Player) => "You",
        (_, Side::Opponent) => "Computer",
    }
}

/// `You: 4 • Computer: 7` after so many moves, or nothing in a game without scores.
pub fn scoreboard(game: &Game, moves: usize) -> String {
    let score = |side, points| format!("{}: {}", name(game.opponent, side), signed(points));
    let line = |[own, other]: [i64; 2]| {
        format!(
            "{}  •  {}",
            score(Side::Player, own),
            score(Side::Opponent, other)
        )
    };
    game.scores(moves).map(line).unwrap_or_default()
}

/// The stage after so many moves, with any scores over it.
pub fn scored<A>(mut stage: Stage<A>, game: &Game, moves: usize) -> Stage<A> {
    if let Stage::Table(scene) = &mut stage {
        (scene.title, scene.taker) = (scoreboard(game, moves), game.mover_of(moves).other());
    }
    stage
}

/// The two players as the working of a move speaks of them.
pub fn players(game: &Game, turn: usize) -> Players {
    let person = |side| match (game.opponent, side) {
        (Opponent::Friend, _) => Person::Called(name(game.opponent, side)),
        (_, Side::Player) => Person::You,
        (_, Side::Opponent) => Person::Called("the computer"),
    };
    Players {
        mover: person(game.mover_of(turn)),
        other: person(game.mover_of(turn).other()),
    }
}

/// `Computer: Take 2 from A`, for a move counted from 0.
pub fn move_made(game: &Game, turn: usize) -> Option<String> {
    let after = game.line().get(turn + 1)?;
    let who = name(game.opponent, game.mover_of(turn));
    Some(format!("{who}: {}", after.last_move()))
}

pub fn latest_move(game: &Game) -> Option<String> {
    move_made(game, game.moves_made().checked_sub(1)?)
}

/// The rule that ends the game, in the terms of what is on show.
pub fn ending<A>(rules: &Rules, stage: &Stage<A>) -> String {
    match stage {
        Stage::Board(_) => "Whoever reaches the corner wins.".to_owned(),
        _ => rules.ending(),
    }
}

/// The far corner of the board for a game from this start, if the player wants a board.
pub fn board_corner(start: &Table, facts: &Facts) -> Option<Square> {
    start.square().filter(|_| facts.profile.play.board)
}

/// A table to look at, as heaps or as a board, with any move lifted.
pub fn still_stage<A>(
    table: &Table,
    corner: Option<Square>,
    next: Option<&Table>,
    caption: Option<String>,
) -> Stage<A> {
    if let Some(mut board) = corner.and_then(|corner| table::board(table, corner)) {
        board.aim = next.and_then(Table::square).filter(|&to| to != board.queen);
        board.caption = caption;
        return Stage::Board(board);
    }
    let mut scene = table::preview(table, next);
    scene.caption = caption;
    Stage::Table(scene)
}
