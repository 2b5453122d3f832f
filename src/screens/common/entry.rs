//! A move in the making: its stage, and the few controls beside that.

use super::{squares, table};
use crate::model::play::{EntryAction, Hand, MoveEntry, Splitting, Square, Taking, Way};
use crate::rules::{MoveStyle, PART_COUNTS, odds_in_words};
use crate::view::{
    Action, Block, Board, Choices, Control, Direction, Key, Scene, Setter, Stepper, Wrap,
};
use crate::words::{count, heap_name, in_sentence, number, part_name};

const CONFIRM: Action<EntryAction> = Action::Own(EntryAction::Confirm);

/// Sends an action to one game of a sum, by its place.
const IN_PART: [fn(EntryAction) -> EntryAction; *PART_COUNTS.end()] = [
    in_part::<0>,
    in_part::<1>,
    in_part::<2>,
    in_part::<3>,
    in_part::<4>,
    in_part::<5>,
];

fn in_part<const PART: usize>(action: EntryAction) -> EntryAction {
    EntryAction::InPart(PART, Box::new(action))
}

/// The table, with a control on each heap (`heap-0`…) or square, and on the pass token. In a sum,
/// their IDs begin with `part-0-`…
pub fn scene(entry: &MoveEntry) -> Scene<EntryAction> {
    let table = entry.table();
    match entry.hand() {
        Hand::Taking(taking) => heaps(entry, |heap| {
            (taking.can_shrink(heap), taking.lifted(heap) > 0)
        }),
        Hand::Splitting(hand) => heaps(entry, |heap| (hand.can_break(heap), hand.is_broken(heap))),
        Hand::Pointing(_) | Hand::Blocking(_) | Hand::Rolling(_) => {
            let next = entry.next_table();
            let mut scene = table::preview(table, next.as_ref());
            if let Some(((tiling, squares), touches)) =
                scene.tiling_mut().zip(table.squares()).zip(entry.touches())
            {
                squares::take_touches(tiling, &squares, touches, next.is_some());
            }
            scene
        }
        Hand::Merged(merged) => scene(merged),
        Hand::Parts(parts, _) => {
            let board = |(index, (part, wrap)): (usize, (&MoveEntry, _))| {
                let mut board: Scene<EntryAction> = scene(part).wrap(wrap);
                for control in board.controls_mut() {
                    control.id = format!("part-{index}-{}", control.id);
                    control.label =
                        format!("Game {}, {}", part_name(index), in_sentence(&control.label));
                }
                board
            };
            table::side_by_side(
                table,
                parts.iter().zip(IN_PART).enumerate().map(board).collect(),
            )
        }
    }
}

/// The same, where letting go makes the move if the player wants that and one touch is a whole move.
pub fn quick_scene(entry: &MoveEntry, one_tap: bool) -> Scene<EntryAction> {
    use MoveStyle::{Downstairs, OneHeap, Slide};
    let is_one_gesture = matches!(
        entry.table().rules().shape().style,
        OneHeap | Downstairs | Slide
    );
    Scene {
        release: (one_tap && is_one_gesture).then_some(CONFIRM),
        ..scene(entry)
    }
}

/// `state` says whether a heap can be used, and whether anything is lifted from it.
fn heaps(entry: &MoveEntry, state: impl Fn(usize) -> (bool, bool)) -> Scene<EntryAction> {
    let (pieces, rules) = (entry.pieces(), entry.table().rules());
    let mut scene = table::lifted(entry.table(), &pieces, entry.is_passing());
    let whole = entry.chosen().is_some();
    for (index, (heap, pieces)) in scene.heaps.iter_mut().zip(&pieces).enumerate() {
        let size = heap.size();
        let (usable, lifted) = state(index);
        heap.dimmed |= !usable && size > 0 && pieces[..] == [size];
        heap.grab = Some(Setter::new(move |size| leave(index, size)));
        let (more, fewer) = (EntryAction::More(index), EntryAction::Fewer(index));
        let label = format!("{}, {}", rules.full_name(index), count(size, "counter"));
        let press = if lifted && picks_heaps(entry) {
            fewer.clone()
        } else {
            more.clone()
        };
        let mut control = Control::new(format!("heap-{index}"), label, press);
        control = control.arrow(Direction::Up, more);
        if lifted {
            control = control.arrow(Direction::Down, fewer);
        }
        control.confirm = whole.then_some(CONFIRM);
        heap.control = Some(control);
    }
    if let Some(token) = &mut scene.token {
        token.control = pass(entry);
    }
    scene
}

/// A board that reaches to `corner`, with one control (`board`) whose arrows move the aim.
pub fn board(entry: &MoveEntry, corner: Square) -> Option<Board<EntryAction>> {
    let mut board = table::board(entry.table(), corner)?;
    board.aim = entry.aim();
    let ([x, y], [right, top]) = (board.aim.unwrap_or(board.queen), board.queen);
    let steps = [
        (Direction::Left, x.checked_sub(1).map(|x| [x, y])),
        (Direction::Down, y.checked_sub(1).map(|y| [x, y])),
        (Direction::Right, (x < right).then_some([x + 1, y])),
        (Direction::Up, (y < top).then_some([x, y + 1])),
    ];
    let label = format!("Board, pointing at column {x}, row {y}");
    let mut control = Control::doing("board", label, CONFIRM);
    for (direction, square) in steps {
        if let Some(square) = square {
            control = control.arrow(direction, EntryAction::Aim(square));
        }
    }
    board.control = Some(control);
    board.grab = Some(Setter::new(EntryAction::Aim));
    Some(board)
}

pub fn pass(entry: &MoveEntry) -> Option<Control<EntryAction>> {
    let mut control = Control::new("pass", "Pass", EntryAction::Pass).selected(entry.is_passing());
    control.confirm = entry.is_passing().then_some(CONFIRM);
    entry.pass().map(|_| control)
}

/// The main button: it names the move, or says what the move still needs.
pub fn confirm(entry: &MoveEntry) -> Control<EntryAction> {
    let confirm = Control::doing("move-confirm", entry.spoken(), CONFIRM).primary();
    confirm.key(Key::Enter).enabled(entry.chosen().is_some())
}

/// The choices and steppers that do all that touching the heaps does.
pub fn blocks(entry: &MoveEntry) -> Vec<Block<EntryAction>> {
    let (way, mut blocks) = match entry.hand() {
        Hand::Taking(taking) => (Way::Take, taking_blocks(entry, taking)),
        Hand::Splitting(splitting) => (Way::Break, splitting_blocks(splitting)),
        Hand::Pointing(_) | Hand::Blocking(_) => return Vec::new(),
        Hand::Rolling(picked) => return vec![dice(entry, *picked)],
        Hand::Merged(merged) => (Way::Merge, blocks(merged)),
        Hand::Parts(parts, part) => {
            let mut blocks = blocks(&parts[*part]);
            for block in &mut blocks {
                if let Block::Stepper(stepper) = block {
                    stepper.label =
                        format!("{}: {}", part_name(*part), in_sentence(&stepper.label));
                }
            }
            return blocks;
        }
    };
    if entry.table().rules().shape().style == MoveStyle::TakeOrCut {
        blocks.insert(0, way_choices(&[Way::Take, Way::Break], way));
    } else if entry.can_merge() {
        blocks.insert(0, way_choices(&[Way::Take, Way::Merge], way));
    }
    blocks
}

fn dice(entry: &MoveEntry, picked: Option<u64>) -> Block<EntryAction> {
    let die = |(die, weights): (u64, &Vec<u64>)| {
        let control = Control::new(
            format!("die-{die}"),
            format!("Die {}", die + 1),
            EntryAction::Die(die),
        );
        let mut control = control
            .detail(odds_in_words(weights))
            .selected(picked == Some(die));
        control.confirm = (picked == Some(die)).then_some(CONFIRM);
        control
    };
    Block::Options(
        (0..)
            .zip(&entry.table().rules().shape().dice)
            .map(die)
            .collect(),
    )
}

fn way_choices(ways: &[Way], chosen: Way) -> Block<EntryAction> {
    let named = ways.iter().map(|&way| (way.label(ways), way));
    Choices::one("move-way", "Move", named, chosen, EntryAction::Way).into()
}

fn taking_blocks(entry: &MoveEntry, taking: &Taking) -> Vec<Block<EntryAction>> {
    let heaps = entry.table().heaps();
    let mut blocks = Vec::new();
    let ways = taking.ways();
    blocks.extend((!ways.is_empty()).then(|| way_choices(&ways, taking.way())));
    let heap = taking.heap();
    if let Some(&size) = heaps.get(heap).filter(|_| !picks_heaps(entry)) {
        let label = match heaps {
            _ if entry.table().rules().shape().style == MoveStyle::Downstairs => {
                format!("Move from step {}", heap + 1)
            }
            [_] => "Take".to_owned(),
            _ if taking.way() == Way::BothEqually => "Take from both".to_owned(),
            _ => format!("Take from {}", heap_name(heap)),
        };
        let take = move |take| leave(heap, size.saturating_sub(take));
        let taken = move |entry: &MoveEntry| size.saturating_sub(entry.pieces()[heap][0]);
        let mut stepper = Stepper::new("move-take", label, taking.lifted(heap), 0..=size, take)
            .vetoing(inexact(entry, take, taken));
        stepper.less.action = Action::Own(EntryAction::Fewer(heap));
        stepper.more.action = Action::Own(EntryAction::More(heap));
        stepper.more.enabled = taking.step(heap, true).is_some();
        blocks.push(stepper.into());
    }
    if let Some((heap, range)) = taking.gift() {
        let size = heaps[heap];
        let add = move |gain| leave(heap, size.saturating_add(gain));
        let label = format!("Add to {}", heap_name(heap));
        let gain = move |entry: &MoveEntry| entry.pieces()[heap][0].saturating_sub(size);
        let stepper = Stepper::new("move-add", label, gain(entry), range, add);
        blocks.push(stepper.vetoing(inexact(entry, add, gain)).into());
    }
    blocks
}

fn splitting_blocks(hand: &Splitting) -> Vec<Block<EntryAction>> {
    let mut blocks = Vec::new();
    let counts: Vec<_> = (hand.counts(hand.heap()).map(|n| (n.to_string(), n))).collect();
    if counts.len() > 1 {
        let choose = EntryAction::PieceCount;
        blocks.push(Choices::one("move-pieces", "Pieces", counts, hand.count(), choose).into());
    }
    for index in (1..hand.count()).rev() {
        let label = match hand.count() {
            2 => format!("Break off {}", heap_name(hand.heap())),
            pieces if index + 1 == pieces => "Top piece".to_owned(),
            3 => "Middle piece".to_owned(),
            _ => format!("Piece {}", index + 1),
        };
        let (least, most) = hand.bounds(index);
        let size = hand.parts().get(index).copied();
        let resize = move |size| EntryAction::Piece { index, size };
        let id = format!("move-piece-{index}");
        let mut stepper = Stepper::new(&id, label, size.unwrap_or(0), least..=most, resize)
            .vetoing(move |size| (size < least).then(|| "Not allowed: an empty piece".to_owned()));
        stepper.more.enabled |= size.is_none();
        blocks.push(stepper.into());
    }
    let discards = hand.discards();
    if discards.len() > 1 {
        let named = discards.into_iter().map(|heap| (heap_name(heap), heap));
        let chosen = |&heap: &usize| hand.discard() == Some(heap);
        let choose = EntryAction::Discard;
        blocks.push(Choices::several("move-discard", "Throw away", named, chosen, choose).into());
    }
    blocks
}

/// A drag snaps to the nearest legal amount, but a typed one is taken exactly or refused.
fn inexact(
    entry: &MoveEntry,
    action: impl Fn(u64) -> EntryAction + Send + Sync + 'static,
    amount: impl Fn(&MoveEntry) -> u64 + Send + Sync + 'static,
) -> impl Fn(u64) -> Option<String> + Send + Sync + 'static {
    let entry = entry.clone();
    move |typed| {
        let mut trial = entry.clone();
        trial.update(action(typed));
        let nearest = amount(&trial);
        (nearest != typed).then(|| format!("Not allowed: the nearest is {}", number(nearest)))
    }
}

fn leave(heap: usize, size: u64) -> EntryAction {
    EntryAction::Leave { heap, size }
}

/// Whether the player chooses heaps only, and never an amount.
fn picks_heaps(entry: &MoveEntry) -> bool {
    matches!(entry.table().rules().shape().style, MoveStyle::OneEach(_))
}
