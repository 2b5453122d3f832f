//! Every legal move can be entered, by each kind of device, and nothing else can.

use std::collections::{BTreeSet, HashSet};

use nimsum::model::play::{EntryAction, MoveEntry, Table, Way};
use nimsum::rules::{Position, Rules, RulesSpec};
use nimsum::screens::common::{entry as view, table};
use nimsum::view::{Action, Block, Control, Scene};

use super::{every_heap_game, rules};

#[derive(Clone, Copy, Debug)]
enum Device {
    /// Counters, the token and the choices, but no stepper.
    Pointer,
    /// Real buttons only, as a screen reader has.
    Buttons,
    /// The board's arrows, and the pass.
    Board,
}

fn entry_on(rules: &Rules, position: &Position) -> MoveEntry {
    MoveEntry::new(Table::new(rules, position))
}

fn entry(id: &str, position: &[u64]) -> MoveEntry {
    entry_on(&rules(id), &Position::new(position))
}

fn offered(
    entry: &MoveEntry,
    scene: &Scene<EntryAction>,
    blocks: &[Block<EntryAction>],
    device: Device,
) -> Vec<EntryAction> {
    let press = |control: &Control<_>| control.enabled.then(|| control.action.clone());
    let mut actions: Vec<_> = view::pass(entry).iter().filter_map(press).collect();
    match device {
        Device::Buttons => {
            let controls = blocks.iter().flat_map(Block::controls);
            actions.extend(controls.chain(scene.controls()).filter_map(press));
        }
        Device::Pointer => {
            for heap in &scene.heaps {
                actions.extend((0..=heap.size()).map(|left| heap.grab.as_ref().unwrap().to(left)));
            }
            // Counters that are not there yet cannot be touched, so a gift has its stepper.
            let controls = blocks.iter().flat_map(Block::controls);
            let stepped = |id: &str| id.starts_with("move-take") || id.starts_with("move-piece-");
            actions.extend(
                controls
                    .filter(|control| !stepped(&control.id))
                    .filter_map(press),
            );
        }
        Device::Board => {
            let arrows = view::board(entry, [9, 9]).unwrap().control.unwrap().arrows;
            actions.extend(arrows.into_iter().map(|(_, action)| action));
        }
    }
    let unwrap = |action| match action {
        Action::Own(action) => Some(action),
        _ => None,
    };
    actions.into_iter().filter_map(unwrap).collect()
}

/// Pieces may stand in any order.
fn normal(table: &Table, to: &Position) -> Vec<u64> {
    let mut numbers = to.to_vec();
    if !table.rules().shape().piece_counts.is_empty() || table.splits() {
        numbers.sort_unstable();
    }
    numbers
}

/// Presses everything on offer in every state that can be told apart, and confirms in each.
fn enterable(start: &MoveEntry, device: Device) -> BTreeSet<Vec<u64>> {
    let (mut seen, mut moves) = (HashSet::new(), BTreeSet::new());
    let mut queue = std::collections::VecDeque::from([start.clone()]);
    while let Some(entry) = queue.pop_front() {
        let (scene, blocks) = (view::scene(&entry), view::blocks(&entry));
        let controls = blocks
            .iter()
            .flat_map(Block::controls)
            .chain(scene.controls());
        let controls: Vec<_> = controls.map(|it| (it.label.clone(), it.selected)).collect();
        let captions: Vec<_> = scene
            .heaps
            .iter()
            .map(|heap| heap.caption.clone())
            .collect();
        let aim = matches!(device, Device::Board).then(|| entry.aim());
        if !seen.insert((captions, controls, aim)) {
            continue;
        }
        let made = entry.clone().update(EntryAction::Confirm);
        assert_eq!(made.is_some(), view::confirm(&entry).enabled);
        if let Some(next) = made {
            assert_eq!(next.heaps().len(), keys(&next).len(), "keys must differ");
            moves.insert(normal(start.table(), next.position()));
        }
        for action in offered(&entry, &scene, &blocks, device) {
            let mut next = entry.clone();
            next.update(action);
            queue.push_back(next);
        }
    }
    moves
}

fn keys(table: &Table) -> BTreeSet<u64> {
    table.keys().iter().copied().collect()
}

/// Returns how many moves there were to check.
fn check_every_move(rules: &Rules, heaps: &[u64]) -> usize {
    let position = rules.start(heaps);
    if rules.check(&position).is_err() {
        return 0;
    }
    let start = entry_on(rules, &position);
    let legal = rules.moves(&position).map(|to| normal(start.table(), &to));
    let legal: BTreeSet<_> = legal.collect();
    let board = start.table().square().map(|_| Device::Board);
    for device in [Device::Pointer, Device::Buttons].into_iter().chain(board) {
        assert_eq!(
            enterable(&start, device),
            legal,
            "{rules:?} {heaps:?} {device:?}"
        );
    }
    for to in rules.moves(&position) {
        let mut entry = start.clone();
        entry.suggest(&to);
        let chosen = entry.chosen().map(|chosen| normal(start.table(), &chosen));
        assert_eq!(
            chosen,
            Some(normal(start.table(), &to)),
            "{rules:?} {heaps:?}"
        );
    }
    legal.len()
}

#[test]
fn every_legal_move_of_every_heap_game_can_be_entered_and_nothing_else() {
    let small: [&[u64]; 9] = [
        &[0],
        &[1],
        &[13],
        &[0, 3],
        &[3, 3],
        &[5, 2],
        &[1, 3, 2],
        &[2, 0, 2],
        &[1, 2, 1, 2],
    ];
    for rules in every_heap_game() {
        let checked = small.map(|heaps| check_every_move(&rules, heaps));
        assert!(checked.iter().any(|&moves| moves > 0), "{rules:?}");
    }
}

#[test]
fn other_parameters_leave_every_move_within_reach() {
    let cases: [(&str, &str, &str, &[u64]); 8] = [
        ("exact-slow-nim", "k", "3", &[1, 2, 0, 3, 1]),
        ("circular-nim", "k", "3", &[1, 2, 1, 1, 1]),
        ("mixed-radix-nim", "radices", "2", &[3, 2, 1]),
        ("cut", "cuts", "2,4", &[2, 7, 3]),
        ("subtraction", "takes", "3,7", &[9]),
        ("maharaja-nim", "leap", "1,3", &[4, 5]),
        ("triangular-wythoff", "c", "2", &[4, 5]),
        ("step-wythoff", "b", "3", &[7, 6]),
    ];
    for (id, name, value, heaps) in cases {
        let rules = Rules::new(&RulesSpec::new(id).with(name, value)).unwrap();
        assert!(check_every_move(&rules, heaps) > 0, "{id}");
    }
}

fn leave(entry: &mut MoveEntry, heap: usize, size: u64) -> Option<Vec<u64>> {
    entry.update(EntryAction::Leave { heap, size });
    entry.chosen().map(|to| to.to_vec())
}

#[test]
fn huge_heaps_take_any_exact_amount_and_snap_the_rest() {
    let mut nim = entry("nim", &[u64::MAX, 1_000_000]);
    assert_eq!(leave(&mut nim, 1, 123_456), Some(vec![u64::MAX, 123_456]));
    nim.update(EntryAction::More(0));
    assert_eq!(nim.chosen().unwrap()[..], [u64::MAX - 1, 1_000_000]);

    let mut wythoff = entry("wythoff", &[1_000_000, 700_000]);
    wythoff.update(EntryAction::Way(Way::BothEqually));
    assert_eq!(
        leave(&mut wythoff, 0, 600_000),
        Some(vec![600_000, 300_000])
    );
    assert_eq!(leave(&mut wythoff, 0, 0), Some(vec![300_000, 0]));

    let mut euclid = entry("euclid", &[7, 1_000_000]);
    assert_eq!(leave(&mut euclid, 1, 499_998), Some(vec![7, 499_997]));
    let mut maximum = entry("maximum-nim", &[1_000_000]);
    assert_eq!(leave(&mut maximum, 0, 17), Some(vec![500_000]));
}

#[test]
fn touching_another_heap_in_wythoff_moves_the_grip_and_never_adds_to_it() {
    let mut wythoff = entry("wythoff", &[7, 10]);
    leave(&mut wythoff, 0, 4);
    assert_eq!(leave(&mut wythoff, 1, 7), Some(vec![7, 7]));
    wythoff.update(EntryAction::Way(Way::BothEqually));
    assert_eq!(wythoff.spoken(), "Take 3 from both");
}

#[test]
fn slow_nim_waits_for_the_player_to_pick_every_heap() {
    let mut slow = entry("exact-slow-nim", &[3, 4, 5]);
    assert_eq!(leave(&mut slow, 2, 0), None);
    assert_eq!(slow.spoken(), "Pick 1 more heap");
    assert_eq!(leave(&mut slow, 1, 1), Some(vec![3, 3, 4]));
    assert_eq!(leave(&mut slow, 0, 2), Some(vec![2, 3, 5]));
}

#[test]
fn the_heap_that_was_touched_is_the_one_that_leaves_or_breaks() {
    let mut ring = entry("shrinking-circular-nim", &[1, 1, 2, 3]);
    leave(&mut ring, 1, 0);
    let next = ring.update(EntryAction::Confirm).unwrap();
    assert_eq!(
        (keys(&next), next.last_move()),
        ([0, 2, 3].into(), "Take 1 from B")
    );

    let mut cut = entry("cut", &[5, 4]);
    leave(&mut cut, 0, 3);
    let scene = table::scene::<()>(&cut.update(EntryAction::Confirm).unwrap());
    let heaps: Vec<_> = scene
        .heaps
        .iter()
        .map(|heap| (heap.key, heap.size()))
        .collect();
    assert_eq!(heaps, [(0, 3), (2, 2), (1, 4)]);
}
