//! What a move in the making looks like: its scene, its words, and the few controls beside it.

use super::splitting::Splitting;
use super::taking::Taking;
use super::{Entry, EntryAction, Hand, Way};
use crate::rules::Style;
use crate::session::Setter;
use crate::view::{Block, Choices, Control, Direction, Key, Scene, Stepper};
use crate::words::{count, heap_name};

impl Entry {
    /// The table, with a control on each heap (`heap-0`, `heap-1`…) and on the pass token.
    pub fn scene(&self) -> Scene {
        let pieces = self.pieces();
        let mut scene = self.table.lifted(&pieces, self.passing);
        let whole = self.chosen().is_some();
        for (index, (heap, pieces)) in scene.heaps.iter_mut().zip(&pieces).enumerate() {
            let size = heap.size();
            let (usable, lifted) = match &self.hand {
                Hand::Taking(taking) => (taking.can_shrink(index), taking.lifted(index) > 0),
                Hand::Splitting(hand) => (hand.can_break(index), hand.is_broken(index)),
            };
            heap.dimmed |= !usable && size > 0 && pieces[..] == [size];
            heap.grab = Some(self.setter(move |size| EntryAction::Leave { heap: index, size }));
            let more = self.send.to(EntryAction::More(index));
            let label = format!("Heap {}, {}", heap.name, count(size, "counter"));
            let fewer = self.send.to(EntryAction::Fewer(index));
            let press = if lifted && self.picks_heaps() {
                &fewer
            } else {
                &more
            };
            let mut control = Control::new(format!("heap-{index}"), label, press.clone());
            control = control.arrow(Direction::Up, more);
            if lifted {
                control = control.arrow(Direction::Down, fewer);
            }
            control.confirm = whole.then(|| self.send.to(EntryAction::Confirm));
            heap.control = Some(control);
        }
        if let Some(token) = &mut scene.token {
            token.control = self.pass_control();
        }
        scene
    }

    pub fn pass_control(&self) -> Option<Control> {
        self.pass()?;
        let mut control = (self.control("pass", "Pass", EntryAction::Pass)).selected(self.passing);
        control.confirm = self.passing.then(|| self.send.to(EntryAction::Confirm));
        Some(control)
    }

    /// The choices and steppers that do all that touching the heaps does.
    pub fn blocks(&self) -> Vec<Block> {
        match &self.hand {
            Hand::Taking(taking) => self.taking_blocks(taking),
            Hand::Splitting(splitting) => self.splitting_blocks(splitting),
        }
    }

    /// The main button: it names the move, or says what the move still needs.
    pub fn confirm(&self) -> Control {
        let confirm = self.control("move-confirm", self.spoken(), EntryAction::Confirm);
        let confirm = confirm.primary().key(Key::Enter);
        confirm.enabled(self.chosen().is_some())
    }

    /// `Take 2 from A`, or what to do next.
    pub fn spoken(&self) -> String {
        let rules = self.table.rules();
        if let Some(to) = self.chosen() {
            return self.table.describe(&to, &self.staying(&to));
        }
        let begun = self.is_begun();
        match (&self.hand, rules.shape().style) {
            (Hand::Taking(taking), Style::OneEach(heaps)) => {
                let picked = (0..taking.shown().len()).filter(|&heap| taking.lifted(heap) > 0);
                let noun = if begun { "more heap" } else { "heap" };
                let missing = heaps.saturating_sub(picked.count());
                format!("Pick {}", count(missing as u64, noun))
            }
            _ if self.astray.is_some() => "Out of reach".to_owned(),
            (Hand::Taking(_), _) if begun => "Add another heap".to_owned(),
            (Hand::Taking(_), _) => "Pick counters".to_owned(),
            (Hand::Splitting(hand), _) if hand.parts().is_empty() => "Break a heap".to_owned(),
            (Hand::Splitting(_), _) => "Throw one away".to_owned(),
        }
    }

    fn taking_blocks(&self, taking: &Taking) -> Vec<Block> {
        let heaps = self.table.heaps();
        let mut blocks = Vec::new();
        let ways = taking.ways();
        if !ways.is_empty() {
            let named = ways.iter().map(|&way| (way.label(&ways), way));
            let choose = |way| self.send.to(EntryAction::Way(way));
            blocks.push(Choices::one("move-way", "Move", named, taking.way(), choose).into());
        }
        let heap = taking.heap();
        if let Some(&size) = heaps.get(heap).filter(|_| !self.picks_heaps()) {
            let label = match heaps {
                [_] => "Take".to_owned(),
                _ if taking.way() == Way::BothEqually => "Take from both".to_owned(),
                _ => format!("Take from {}", heap_name(heap)),
            };
            let take = self.setter(move |take| EntryAction::Leave {
                heap,
                size: size.saturating_sub(take),
            });
            let mut stepper = Stepper::new("move-take", label, taking.lifted(heap), 0..=size, take);
            stepper.less.action = self.send.to(EntryAction::Fewer(heap));
            stepper.more.action = self.send.to(EntryAction::More(heap));
            stepper.more.enabled = taking.step(heap, true).is_some();
            blocks.push(stepper.into());
        }
        if let Some((heap, range)) = taking.gift() {
            let size = heaps[heap];
            let add = self.setter(move |gain| EntryAction::Leave {
                heap,
                size: size.saturating_add(gain),
            });
            let label = format!("Add to {}", heap_name(heap));
            let gain = taking.shown()[heap] - size;
            blocks.push(Stepper::new("move-add", label, gain, range, add).into());
        }
        blocks
    }

    fn splitting_blocks(&self, hand: &Splitting) -> Vec<Block> {
        let mut blocks = Vec::new();
        let counts: Vec<_> = (hand.counts(hand.heap()).map(|n| (n.to_string(), n))).collect();
        if counts.len() > 1 {
            let choose = |count| self.send.to(EntryAction::PieceCount(count));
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
            let resize = self.setter(move |size| EntryAction::Piece { index, size });
            let id = format!("move-piece-{index}");
            let mut stepper = Stepper::new(&id, label, size.unwrap_or(0), least..=most, resize);
            stepper.less.enabled &= size.is_some();
            stepper.more.enabled |= size.is_none();
            blocks.push(stepper.into());
        }
        let discards = hand.discards();
        if discards.len() > 1 {
            let named = discards.into_iter().map(|heap| (heap_name(heap), heap));
            let chosen = |&heap: &usize| hand.discard() == Some(heap);
            let choose = |heap| self.send.to(EntryAction::Discard(heap));
            blocks
                .push(Choices::several("move-discard", "Throw away", named, chosen, choose).into());
        }
        blocks
    }

    /// Whether the player chooses heaps only, and never an amount.
    fn picks_heaps(&self) -> bool {
        matches!(self.table.rules().shape().style, Style::OneEach(_))
    }

    fn control(&self, id: &str, label: impl Into<String>, action: EntryAction) -> Control {
        Control::new(id, label, self.send.to(action))
    }

    fn setter(&self, action: impl Fn(u64) -> EntryAction + Send + Sync + 'static) -> Setter {
        let send = self.send.clone();
        Setter::new(move |value| send.to(action(value)))
    }
}
