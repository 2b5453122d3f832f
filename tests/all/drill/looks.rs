//! What a player can see of an option without working out a nim-sum.

use nimsum::model::drill::{Question, Reply};

pub const NAMES: [&str; 12] = [
    "lure shape",
    "lures listed",
    "parity",
    "options of the same parity",
    "biggest heap, or smallest",
    "size of the take, among the options",
    "size of the take, within its heap",
    "roundness of the take",
    "place in the list",
    "heap that recurs",
    "equal pair made",
    "equal pairs left",
];

/// Each look is a number below this.
pub const VALUES: usize = 16;

pub type Looks = [usize; NAMES.len()];

#[derive(Clone, Copy)]
struct Take {
    heap: usize,
    size: u64,
    left: u64,
}

impl Take {
    fn of(from: &[u64], reply: &Reply) -> Option<Self> {
        let Reply::Move(to) = reply else { return None };
        let heap = (0..from.len()).find(|&heap| from[heap] != to[heap])?;
        Some(Self {
            heap,
            size: from[heap],
            left: to[heap],
        })
    }

    fn amount(self) -> u64 {
        self.size - self.left
    }

    fn shape(self, sorted: &[u64]) -> usize {
        let biggest = self.size == sorted[sorted.len() - 1];
        let shapes = [
            biggest && self.left == 0,
            biggest && self.left == sorted[sorted.len() - 2],
            self.amount() == 1,
            self.size == sorted[0] && self.left == 0,
            self.left == 0,
        ];
        shapes.iter().position(|&fits| fits).unwrap_or(shapes.len())
    }
}

fn count<T>(items: &[T], test: impl Fn(&T) -> bool) -> usize {
    items.iter().filter(|item| test(item)).count()
}

fn pairs(heaps: &[u64]) -> usize {
    let closes_pair =
        |heap: usize| count(&heaps[..heap], |&size| size == heaps[heap] && size > 0) % 2;
    (0..heaps.len()).map(closes_pair).sum()
}

/// The looks of each option. "No winning move" has those of the whole question, in the upper half
/// of the values.
pub fn of_options(question: &Question) -> Vec<Looks> {
    let heaps = &question.position;
    let mut sorted = heaps.to_vec();
    sorted.sort_unstable();
    let total: u64 = heaps.iter().sum();
    let takes: Vec<Take> = (question.options.iter())
        .filter_map(|offer| Take::of(heaps, &offer.reply))
        .collect();
    let lures = count(&takes, |take| take.shape(&sorted) < 4);
    let parity = |take: &Take| (total - take.amount()) as usize % 2;
    let recurs = |take: &Take| count(&takes, |other| other.heap == take.heap);
    let roundness = |take: &Take| take.amount().trailing_zeros().min(3) as usize;
    let of_move = |(place, take): (usize, &Take)| {
        [
            take.shape(&sorted),
            lures,
            parity(take),
            count(&takes, |other| parity(other) == parity(take)),
            usize::from(take.size < sorted[sorted.len() - 1]) + usize::from(take.size == sorted[0]),
            count(&takes, |other| other.amount() > take.amount()),
            (take.amount() * 7 / take.size) as usize,
            roundness(take) + 4 * usize::from(take.amount().is_power_of_two()),
            place,
            recurs(take),
            usize::from(heaps.contains(&take.left))
                + 2 * usize::from(count(heaps, |&size| size == take.size) > 1),
            pairs(&heaps.with(take.heap, take.left)),
        ]
    };
    let of_question = [
        takes.iter().map(|take| take.shape(&sorted)).min().unwrap(),
        lures,
        total as usize % 2,
        count(&takes, |take| parity(take) == 0),
        count(&takes, |take| take.size == sorted[sorted.len() - 1]),
        count(&takes, |take| take.amount().is_power_of_two()),
        count(&takes, |take| take.amount() * 2 > take.size),
        count(&takes, |take| roundness(take) == 3),
        0,
        takes.iter().map(recurs).max().unwrap(),
        count(&takes, |take| heaps.contains(&take.left)),
        pairs(heaps),
    ];
    let no_move = of_question.map(|look| look + VALUES / 2);
    takes
        .iter()
        .enumerate()
        .map(of_move)
        .chain([no_move])
        .collect()
}
