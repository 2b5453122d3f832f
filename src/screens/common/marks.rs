//! Every move's worth on the screen: its switch, the marks on the stage, and the same in words.

use crate::model::play::{MoveEntry, Spot, SpotWorth, Square, Table, Worths};
use crate::rules::Position;
use crate::view::{Block, Control, Key, Scene, Stage};
use crate::words::{Prose, count, number};

/// Enough for every winning move of Nim on ten heaps.
const MOST_LISTED: usize = 9;

pub fn switch<A>(on: bool, set: impl Fn(bool) -> A) -> Control<A> {
    let switch = Control::new("marks", "Marks", set(!on)).spoken("Marks: which moves win");
    switch.selected(on).key(Key::Letter('m'))
}

/// Marks the counters, the pass or the squares of the stage that shows this entry's table.
pub fn mark<A>(stage: &mut Stage<A>, entry: &MoveEntry, worths: &Worths) {
    match stage {
        Stage::Table(scene) => {
            for worth in worths.spots() {
                mark_spot(scene, worth);
            }
        }
        Stage::Board(board) => {
            let square = |to: &Position| Square::try_from(entry.table().rules().heaps(to)).ok();
            board.winning = (worths.winning()).map(|all| all.iter().filter_map(square).collect());
        }
        Stage::Map(_) => {}
    }
}

fn mark_spot<A>(scene: &mut Scene<A>, &SpotWorth { board, spot, wins }: &SpotWorth) -> Option<()> {
    let board = scene.boards_mut().get_mut(board)?;
    match spot {
        Spot::Counter { heap, below } => board.heaps.get_mut(heap)?.worths.push((below, wins)),
        Spot::Square(square) => board.tiling_mut()?.tile_mut(square)?.worth = Some(wins),
        Spot::Pass => board.token.as_mut()?.wins = Some(wins),
    }
    Some(())
}

/// `1 winning move: Take 2 from A. Any other move loses.`
pub fn summary(table: &Table, worths: &Worths) -> Prose {
    let winning = match worths.winning() {
        Some([]) => return Prose::led("Every move loses", " against best play."),
        Some(winning) => winning,
        None if table.rules().is_quick(table.position()) => return "Working it out…".into(),
        None => return "This position is large, so the marks will take a while…".into(),
    };
    let name = |to| table.after(to).last_move().to_owned();
    let mut names: Vec<String> = winning.iter().take(MOST_LISTED).map(name).collect();
    if winning.len() > MOST_LISTED {
        let more = number((winning.len() - MOST_LISTED) as u64);
        names.push(format!("and {more} more"));
    }
    if table.rules().is_graded() {
        return Prose::led("Best:", format!(" {}.", names.join("; ")));
    }
    let order = match table.splits() {
        true => ", with the pieces in any order",
        false => "",
    };
    Prose::led(
        format!("{}:", count(winning.len() as u64, "winning move")),
        format!(" {}{order}. Any other move loses.", names.join("; ")),
    )
}

/// The summary, and what the marks mean wherever counters bear them.
pub fn blocks<A>(table: &Table, worths: &Worths, stage: Option<&Stage<A>>) -> Vec<Block<A>> {
    let is_marked = match stage {
        Some(Stage::Table(scene)) => scene.has_marks(),
        _ => false,
    };
    let key = match table.splits() {
        true => "A tick or a cross is for breaking the heap under that counter.",
        false => "A tick or a cross is for lifting that counter and those above.",
    };
    let mut blocks = vec![Block::text(summary(table, worths))];
    blocks.extend(is_marked.then(|| Block::quiet(key)));
    blocks
}

/// `This move wins.`
pub fn verdict(table: &Table, worths: &Worths) -> Option<String> {
    let result = match (table.rules().is_graded(), worths.lifted()?) {
        (true, true) => "is best",
        (true, false) => "is not the best",
        (false, true) => "wins",
        (false, false) => "loses",
    };
    Some(format!("This move {result}."))
}
