//! Mixed-radix Nim, whose nim-sum is added in digits other than binary.

use super::prelude::*;

pub const CARD: Card = Card::new("The nim-sum, in stranger digits", &[MIXED_RADIX]);

const MIXED_RADIX: Variant = Variant::new("mixed-radix-nim", "Mixed-radix Nim", |values| {
    solved(MixedRadix::new(values.list(0)))
})
.interpreted()
.parameters(&[Parameter {
    name: "radices",
    label: "Radices, lowest digit first",
    kind: ParameterKind::List {
        each: 2..=100,
        length: 1..=8,
    },
    default: "3,2,5",
}]);

#[derive(Clone)]
struct MixedRadix {
    /// What a 1 is worth in each digit. Each divides the next.
    places: std::sync::Arc<[u64]>,
}

impl MixedRadix {
    fn new(radices: &[u64]) -> Self {
        let radices = radices.iter().chain(radices.last().into_iter().cycle());
        let higher = radices.scan(1, |place: &mut u64, &radix| {
            *place = place.checked_mul(radix)?;
            Some(*place)
        });
        Self {
            places: std::iter::once(1).chain(higher).collect(),
        }
    }

    fn trailing_zeros(&self, amount: u64) -> usize {
        self.places
            .iter()
            .skip(1)
            .take_while(|&&place| amount.is_multiple_of(place))
            .count()
    }

    /// The digit-by-digit sum, without carries: each place in use, with its digit.
    fn digit_sums(&self, heaps: &[u64]) -> impl Iterator<Item = (u64, u64)> {
        let in_use = self
            .places
            .windows(2)
            .take_while(|places| places[0] <= tallest(heaps));
        in_use.map(|places| {
            let total: u64 = heaps.iter().map(|heap| heap / places[0]).sum();
            (places[0], total % (places[1] / places[0]))
        })
    }

    fn first_places(&self) -> String {
        joined(self.places.iter().take(5), ", ")
    }
}

impl Ruleset for MixedRadix {
    fn shape(&self) -> Shape {
        Shape::any(MoveStyle::Several, &[5, 7, 9])
    }

    fn moves(&self, from: &Position) -> Moves {
        let (rules, origin) = (self.clone(), from.clone());
        Box::new(shrink_any(from).filter(move |to| rules.is_move(&origin, to)))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        let losses = || from.iter().zip(to.iter()).map(|(old, new)| old - new);
        let takes = || losses().filter(|&take| take > 0);
        any_shrunk(from, to)
            && takes().map(|take| self.trailing_zeros(take)).min()
                == Some(self.trailing_zeros(takes().sum()))
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        (size + 1.0).powi(heaps as i32)
    }
}

impl Presentation for MixedRadix {
    fn rule(&self) -> String {
        format!(
            "Take from one or more heaps. Find the largest of {}… that divides every amount taken: the next \
             in that list must not divide their total.",
            self.first_places()
        )
    }
}

impl Theory for MixedRadix {
    fn secret(&self) -> String {
        format!(
            "Write each heap in digits worth {}… and add them column by column, dropping every carry. \
             Move so that each column comes to 0.",
            self.first_places()
        )
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let worth = |(place, digit)| place * digit;
        Some(Verdict::of_grundy(
            self.digit_sums(position).map(worth).sum(),
        ))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let left: Vec<String> = self
            .digit_sums(position)
            .filter(|&(_, digit)| digit > 0)
            .map(|(place, digit)| format!("{digit} in the {}s", number(place)))
            .collect();
        let sums = if lost {
            "0 in every column".to_owned()
        } else {
            and_list(left.iter().rev())
        };
        Some(format!(
            "Adding the heaps’ digits without carrying leaves {sums}"
        ))
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let change = |take: Take| format!("{} to {}", number(take.size), number(take.left));
        let changes = and_list(Take::each(from, to.iter().copied()).map(change));
        Some(format!("Lowering {changes} makes every column come to 0."))
    }
}
