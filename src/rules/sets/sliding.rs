//! Sliding coins: two on a strip, where the outer one shoves the inner.

use super::coins::Coins;
use super::prelude::*;

pub const CARD: Card = Card::new("One coin shoves the other along", &[SLIDING]);

const SLIDING: Variant = Variant::new("sliding-coins", "Sliding coins", |_| {
    let game = Coins {
        track: Track::Lanes,
        counts: 2..=8,
        opening: vec![2, 6, 4, 7],
        rule: "Slide one coin to the left, as far as you like or right off its strip. A coin cannot jump: it shoves the other along just ahead of it.",
    };
    solved_by(game, StripByStrip)
})
.arxiv("2504.18606")
.interpreted();

struct StripByStrip;

impl Theory for StripByStrip {
    fn secret(&self) -> String {
        "One strip alone is always won: sweep both coins off. So each strip is worth a Nim heap \
         that is not empty. Move so that both strips are worth the same."
            .to_owned()
    }

    fn method(&self) -> Option<Method> {
        Some(Method::Pairs)
    }
}
