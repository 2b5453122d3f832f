//! The working of plain Nim: split, pair off, read the leftovers, move.

use std::time::Duration;

use super::script::{Conclusion, Diagram, Script, Subject};
use super::{Naming, Pairing, Person, Players, sum_of_powers};
use crate::model::drill::Kind;
use crate::model::play::Side;
use crate::rules::{Take, columns_in_use, nim_sum, powers, top_power};
use crate::words::{and_list, capitalised, heap_name, number, sizes};

const COLUMN_TIME: Duration = Duration::from_millis(1600);
/// However many columns there are, they share this much time.
const ALL_COLUMNS_TIME: Duration = Duration::from_secs(8);
/// Past this many, pairs go grey without lighting up first, which would only flicker.
const MOST_LIT_COLUMNS: u32 = 8;
/// Past this many, powers are counted rather than listed.
const MOST_LISTED_POWERS: u32 = 6;

pub(super) fn script(subject: &Subject, players: Players) -> Script {
    let heaps: &[u64] = subject.position;
    let mut script = Script::about(players);
    if matches!(subject.kind, Kind::NimSum | Kind::Worth) {
        pair_off(&mut script, heaps, None);
        script.conclusion = sum_conclusion(subject.kind, nim_sum(heaps));
        return script;
    }
    let winning = Take::balancing(heaps);
    let shown = choose(subject, &winning);
    if let Some(miss) = miss(subject, &winning) {
        script.table = Some(Pairing::complete(heaps).table());
        refute(&mut script, &miss.after(heaps));
    }
    solve(&mut script, heaps, shown, &winning);
    match (subject.kind, shown) {
        (Kind::WhoWins, _) => script.conclusion = winner_conclusion(nim_sum(heaps), shown),
        (Kind::Part, Some(take)) => {
            script.conclusion.answer = format!("Move in {}", heap_name(take.heap))
        }
        _ => {}
    }
    script
}

/// The winning move to show: the player's own, the one asked for, or else the first.
pub(super) fn choose(subject: &Subject, winning: &[Take]) -> Option<Take> {
    let wishes = [subject.played, subject.winning].into_iter().flatten();
    wishes
        .filter_map(|after| Take::between(subject.position, after))
        .find(|take| winning.contains(take))
        .or(winning
            .iter()
            .copied()
            .find(|take| Some(take.heap) == subject.part))
        .or(winning.first().copied())
}

/// The move that was played, unless it wins.
pub(super) fn miss(subject: &Subject, winning: &[Take]) -> Option<Take> {
    Take::between(subject.position, subject.played?).filter(|take| !winning.contains(take))
}

/// Shows how the opponent wins from the heaps that a miss left.
fn refute(script: &mut Script, left: &[u64]) {
    let Some(&reply) = Take::balancing(left).first() else {
        return;
    };
    let leftovers = Pairing {
        keeper: Some(reply.heap),
        ..Pairing::complete(left)
    };
    let sum = number(nim_sum(left));
    script.show(
        leftovers,
        format!("That move leaves a nim-sum of {sum}, not 0."),
    );
    let Players { mover, other } = script.players;
    let outcome = if is_bare(&reply.after(left)) {
        format!("That was the last counter, so {}.", other.does("win"))
    } else {
        facing_zero(mover)
    };
    answer_back(script, left, reply, &outcome);
}

pub(super) fn facing_zero(loser: Person) -> String {
    let (faces, loses) = (loser.does("face"), loser.verb("lose"));
    format!("Now {faces} a nim-sum of 0, and {loses}.")
}

pub(super) fn answer_back(script: &mut Script, left: &[u64], reply: Take, outcome: &str) {
    let after = reply.after(left);
    let takes = capitalised(&script.players.other.does("take"));
    let replies = format!("{takes} {}", reply.phrase());
    script.show(Diagram::lifting(left, reply), format!("{replies}."));
    script.taker = Side::Opponent;
    script.show(Diagram::heaps(&after), outcome);
    script.taker = Side::Player;
    let leaving = sizes(&after);
    script.reply = format!("{replies}, leaving {leaving}. {outcome}");
}

/// Shows the heaps as they were, then Bouton's rule applied to them.
pub(super) fn solve(script: &mut Script, heaps: &[u64], shown: Option<Take>, winning: &[Take]) {
    pair_off(script, heaps, shown.map(|take| take.heap));
    script.conclusion = match shown {
        Some(take) => {
            win(script, heaps, take);
            move_conclusion(take, winning)
        }
        None if is_bare(heaps) => Conclusion::new("No winning move", "There is nothing to take."),
        None => Conclusion::new(
            "No winning move",
            format!(
                "Every power pairs off. Any move breaks a pair, and {} it.",
                script.players.other.does("mend")
            ),
        ),
    };
}

/// The first step that shows the position itself.
pub(super) fn open(script: &mut Script, heaps: &[u64]) {
    let opening = if script.steps.is_empty() {
        "Start from"
    } else {
        "Go back to"
    };
    let caption = if heaps.len() <= 6 && heaps.iter().all(|&size| size < 1000) {
        format!("{opening} {}.", sizes(heaps))
    } else {
        format!("{opening} these heaps.")
    };
    script.settle(Diagram::heaps(heaps), caption);
}

pub(super) fn is_bare(heaps: &[u64]) -> bool {
    heaps.iter().all(|&size| size == 0)
}

fn pair_off(script: &mut Script, heaps: &[u64], keeper: Option<usize>) {
    let pairing = Pairing {
        keeper,
        ..Pairing::fresh(heaps)
    };
    script.table = Some(pairing.table());
    open(script, heaps);
    pair_columns(script, pairing);
}

/// Splits the heaps, and pairs their blocks off a column at a time.
pub(super) fn pair_columns(script: &mut Script, mut pairing: Pairing) {
    let (heaps, naming) = (&pairing.heaps.clone(), pairing.naming);
    let columns = columns_in_use(heaps).count_ones();
    if columns > 0 {
        script.show(pairing.clone(), "Split each heap into powers of two.");
    }
    let time = COLUMN_TIME.min(ALL_COLUMNS_TIME / columns.max(1));
    for power in powers(columns_in_use(heaps)) {
        let blocks = pairing.holders(power).len();
        let caption = column_caption(power, blocks);
        let lights = blocks > 1 && columns <= MOST_LIT_COLUMNS;
        let hold = if lights { time / 2 } else { time };
        pairing.active = Some(power);
        if lights {
            script.table = Some(pairing.table());
            script.show_for(hold, pairing.clone(), &caption);
        }
        // Empty columns to the left are filled in along with this one.
        pairing.done = !(power - 1);
        script.table = Some(pairing.table());
        script.show_for(hold, pairing.clone(), caption);
    }

    pairing.done = u64::MAX;
    pairing.active = None;
    let leftovers = leftovers(nim_sum(heaps));
    script.table = Some(pairing.table());
    script.show(pairing, &leftovers);
    if (1..=MOST_LISTED_POWERS).contains(&columns) {
        script.narration.push(spoken_split(heaps, naming));
    }
    script.narration.push(leftovers);
}

fn spoken_split(heaps: &[u64], naming: Naming) -> String {
    let split = |(heap, &size)| format!("{} is {}", naming.name(heap), sum_of_powers(size));
    format!("{}.", and_list(heaps.iter().enumerate().map(split)))
}

fn column_caption(power: u64, blocks: usize) -> String {
    const COUNTS: [&str; 7] = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight"];
    let count = |blocks: usize| {
        let word = blocks.checked_sub(2).and_then(|index| COUNTS.get(index));
        word.map_or_else(|| blocks.to_string(), |&word| word.to_owned())
    };
    let power = number(power);
    match blocks {
        1 => format!("The {power} has no partner, so it stays."),
        _ if blocks.is_multiple_of(2) => format!("{} {power}s pair off.", count(blocks)),
        _ => format!(
            "{} {power}s: {} pair off, and one stays.",
            count(blocks),
            count(blocks - 1).to_lowercase()
        ),
    }
}

fn leftovers(sum: u64) -> String {
    let total = number(sum);
    match sum.count_ones() {
        0 => "Nothing is left over: the nim-sum is 0.".to_owned(),
        1 => format!("Only the {total} is left over: the nim-sum is {total}."),
        2..=MOST_LISTED_POWERS if sum < 1000 => {
            format!(
                "The leftovers make the nim-sum: {} = {total}.",
                sum_of_powers(sum)
            )
        }
        _ => format!("The leftovers add up to the nim-sum: {total}."),
    }
}

fn win(script: &mut Script, heaps: &[u64], take: Take) {
    let top = top_power(nim_sum(heaps));
    let pointing = Pairing {
        active: Some(top),
        keeper: Some(take.heap),
        ..Pairing::complete(heaps)
    };
    let mut table = pointing.table();
    table.marked_heap = Some(take.heap);
    script.table = Some(table.clone());
    script.show(pointing, holds_top(take));

    table.active = None;
    script.table = Some(table);
    script.show(
        Diagram::lifting(heaps, take),
        format!("{}: take {}.", flip(take), take.phrase()),
    );

    let after = take.after(heaps);
    if is_bare(&after) {
        script.show(
            Diagram::heaps(&after),
            "That takes the last counter, and wins.",
        );
        return;
    }
    script.settle(Diagram::heaps(&after), "See what that leaves.");
    script.show(
        Pairing::fresh(&after),
        format!("After taking {}, every block has a partner.", take.phrase()),
    );
}

fn holds_top(take: Take) -> String {
    let top = number(top_power(take.size ^ take.left));
    format!(
        "{} holds the {top}, the biggest power left over.",
        heap_name(take.heap)
    )
}

/// `13 XOR 5 = 8`.
fn flip(take: Take) -> String {
    let [size, sum, left] = [take.size, take.size ^ take.left, take.left].map(number);
    format!("{size} XOR {sum} = {left}")
}

fn move_conclusion(take: Take, winning: &[Take]) -> Conclusion {
    let shrink = match take.left {
        0 => "clear it".to_owned(),
        left => format!("shrink it to {}", number(left)),
    };
    let why = format!("{}\n{}, so {shrink}.", holds_top(take), flip(take));
    conclude(take, why, winning)
}

pub(super) fn conclude(shown: Take, why: String, winning: &[Take]) -> Conclusion {
    let others = winning.iter().filter(|&&take| take != shown);
    let others: Vec<String> = others.map(|take| take.phrase()).collect();
    Conclusion::new(shown.label(), why).also_winning(&others, ", ")
}

fn sum_conclusion(kind: Kind, sum: u64) -> Conclusion {
    let why = match sum.count_ones() {
        0 => "Every power pairs off.".to_owned(),
        1 => format!("Every power pairs off except the {}.", number(sum)),
        2..=MOST_LISTED_POWERS => format!("Add the powers left over: {}.", sum_of_powers(sum)),
        odd => format!("Add the {odd} powers left over."),
    };
    match kind {
        Kind::Worth => Conclusion::new(
            format!("It is worth {}", number(sum)),
            format!("Nim is worth its nim-sum. {why}"),
        ),
        _ => Conclusion::new(format!("The nim-sum is {}", number(sum)), why),
    }
}

fn winner_conclusion(sum: u64, shown: Option<Take>) -> Conclusion {
    match shown {
        Some(take) => Conclusion::new(
            "The player to move wins",
            format!(
                "The nim-sum is {}. Taking {} makes it 0.",
                number(sum),
                take.phrase()
            ),
        ),
        None => Conclusion::new(
            "The other player wins",
            "The nim-sum is 0. Any move breaks a pair, and the other player mends it.",
        ),
    }
}
