//! Choosing the rules, the heaps and the opponent.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_pcg::Pcg64;

use crate::model::drill::{self, Kind, Settings};
use crate::model::play::{Game, Opponent, Side, Table};
use crate::profile::Change;
use crate::route::Place;
use crate::rules::{MOST_HEAPS_PLAYED, MoveStyle, Position, Rules, RulesSpec, Variant};
use crate::screens::common::kept::{KeptParameters, resized_heaps};
use crate::screens::common::{Facts, Outbox};
use crate::view::StageId;
use crate::words::sizes;

#[derive(Clone, Debug)]
pub enum SetUpAction {
    Form(&'static Variant),
    Start(Position),
    Random,
    Edit,
    HeapCount(u64),
    HeapSize {
        heap: usize,
        size: u64,
    },
    Opponent(Opponent),
    Board(bool),
    CloseDialog,
    /// Starts the game with this side first, asking before that replaces an unfinished one.
    Begin(Side),
    Replace(Side),
}

/// The set-up's two dialogs.
#[derive(Clone, Copy, PartialEq)]
pub enum Prompt {
    Heaps,
    /// Asks before a new game, with this side first, replaces the unfinished one.
    Replace(Side),
}

pub struct SetUp {
    rules: Rules,
    /// The start, already checked against the rules, or `None` for their usual one.
    chosen: Option<Position>,
    /// The player's own heaps, which the start may have had to depart from.
    asked: Option<Vec<u64>>,
    kept: KeptParameters,
    pub(super) stage: StageId,
    pub(super) random: bool,
    pub(super) prompt: Option<Prompt>,
}

impl Default for SetUp {
    fn default() -> Self {
        Self {
            rules: Rules::nim(),
            chosen: None,
            asked: None,
            kept: KeptParameters::default(),
            stage: StageId::default(),
            random: false,
            prompt: None,
        }
    }
}

impl SetUp {
    pub fn place(&self) -> Place {
        Place::SetUp(self.rules.clone(), self.chosen.clone())
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn table(&self) -> Table {
        let usual = || self.rules.default_start();
        Table::new(&self.rules, &self.chosen.clone().unwrap_or_else(usual))
    }

    /// A start that cannot be played is named in a notice, and the usual one is offered.
    pub fn open(&mut self, rules: Rules, start: Option<Position>, out: &mut Outbox) {
        *self = Self {
            rules,
            ..Self::default()
        };
        let Some(start) = start else { return };
        match self.rules.check_playable(&start) {
            Err(cause) => out.notify(format!("That cannot be played: {cause}.")),
            Ok(()) if start == self.rules.default_start() => {}
            Ok(()) => {
                self.asked = Some(self.rules.sizes(&start).to_vec());
                self.chosen = Some(start);
            }
        }
    }

    /// Returns the game, when one begins.
    pub fn update(
        &mut self,
        action: SetUpAction,
        rng: &mut Pcg64,
        facts: &Facts,
        out: &mut Outbox,
    ) -> Option<Game> {
        let (table, play) = (self.table(), &facts.profile.play);
        let heaps = self.rules.sizes(table.position()).to_vec();
        let has_moves = |game: Game| game.moves_made() + game.undone().len() > 0;
        match action {
            SetUpAction::Begin(first) if play.unfinished().is_some_and(has_moves) => {
                self.prompt = Some(Prompt::Replace(first));
            }
            SetUpAction::Begin(first) | SetUpAction::Replace(first) => {
                let has_move = !self.rules.is_over(table.position());
                return has_move.then(|| Game::new(rng.random(), table, play.opponent, first));
            }
            SetUpAction::Form(form) => match Rules::new(&self.kept.switch(&self.rules, form)) {
                Ok(rules) => {
                    self.rules = rules;
                    self.fit();
                }
                Err(error) => out.notify(format!("Those rules cannot be played: {error}.")),
            },
            SetUpAction::Start(start) => {
                self.stage = StageId::default();
                self.set_heaps(self.rules.sizes(&start).to_vec());
            }
            SetUpAction::Random => self.draw_at_level(rng, facts),
            SetUpAction::Edit => self.prompt = Some(Prompt::Heaps),
            SetUpAction::HeapCount(count) => self.set_count(heaps, count),
            SetUpAction::HeapSize { heap, size } => {
                self.set_size(heaps, heap, size);
            }
            SetUpAction::Opponent(opponent) => out.change(Change::Opponent(opponent)),
            SetUpAction::Board(board) => out.change(Change::Board(board)),
            SetUpAction::CloseDialog => self.prompt = None,
        }
        None
    }

    pub fn counts(&self) -> RangeInclusive<u64> {
        let counts = self.rules.heap_counts();
        *counts.start() as u64..=*counts.end() as u64
    }

    /// The sizes, among so many heaps, at which the opponent replies promptly.
    pub fn sizes(&self, heaps: usize) -> RangeInclusive<u64> {
        let smallest = self.rules.shape().smallest;
        smallest..=self.rules.quick_limit(heaps).max(smallest)
    }

    /// Whether the rules are plain Nim or one of its forms, which need no introduction.
    pub fn is_on_home_card(&self) -> bool {
        self.rules.card().name == Rules::nim().card().name
    }

    /// The well-known starts.
    pub fn classics(&self) -> Vec<Position> {
        let mut starts = vec![self.rules.default_start()];
        if self.is_on_home_card() {
            starts.push(self.rules.start(&[1, 3, 5, 7]));
        }
        starts.extend(self.rules.start_on_several());
        starts
    }

    /// How the start differs from the player's own heaps, and why.
    pub fn departure(&self, shown: &[u64]) -> Option<String> {
        // Other boards move pieces to make room, which is plain to see.
        let asked = self
            .asked
            .as_ref()
            .filter(|_| self.rules.shape().style.noun() == "heap")?;
        if self.nearest_start(asked).is_some() {
            return resized_heaps(asked, shown, self.sizes(shown.len()));
        }
        let asked = sizes(asked);
        Some(format!(
            "Your heaps were {asked}, which these rules do not allow."
        ))
    }

    fn set_count(&mut self, shown: Vec<u64>, count: u64) {
        let count = count.min(MOST_HEAPS_PLAYED as u64) as usize;
        let next = shown.last().map_or(1, |last| last.saturating_add(1));
        let asked = self.asked.take().filter(|asked| asked.len() == shown.len());
        let mut heaps = asked.unwrap_or(shown);
        heaps.resize(count, next.min(*self.sizes(count).end()));
        self.set_heaps(heaps);
    }

    /// A size that the rules would only round back to the present one is stepped over.
    fn set_size(&mut self, shown: Vec<u64>, heap: usize, size: u64) {
        const MOST_STEPS: i64 = 8;
        let Some(&old) = shown.get(heap) else { return };
        let (shown, way) = (Position::new(&shown), size.cmp(&old) as i64);
        let sizes = (0..MOST_STEPS).filter_map(|step| size.checked_add_signed(way * step));
        let is_new = |heaps: &Position| self.rules.sizes(&self.rules.start(heaps)) != shown;
        let heaps = sizes.map(|size| shown.with(heap, size)).find(is_new);
        self.set_heaps(heaps.unwrap_or(shown).to_vec());
    }

    fn set_heaps(&mut self, heaps: Vec<u64>) {
        let start = self.rules.start(&heaps);
        // Coins that are moved up to make room can pass the sizes on offer.
        if self.rules.shape().track.is_some()
            && !self.rules.is_quick(&start)
            && self.rules.is_quick(self.table().position())
        {
            return;
        }
        let heaps = match self.rules.shape().style {
            MoveStyle::Slide | MoveStyle::Flip if self.rules.check_playable(&start).is_err() => {
                return;
            }
            MoveStyle::Slide | MoveStyle::Flip | MoveStyle::TakeOrMerge => {
                self.rules.sizes(&start).to_vec()
            }
            _ => heaps,
        };
        self.asked = (start != self.rules.default_start()).then_some(heaps);
        self.fit();
    }

    fn fit(&mut self) {
        let start = (self.asked.as_ref()).and_then(|asked| self.nearest_start(asked));
        self.chosen = start.filter(|start| *start != self.rules.default_start());
        self.random = false;
    }

    /// These very heaps if the rules allow them, or else the nearest that they offer.
    fn nearest_start(&self, heaps: &[u64]) -> Option<Position> {
        let (least, most) = self.sizes(heaps.len()).into_inner();
        let offered: Vec<u64> = heaps.iter().map(|&size| size.clamp(least, most)).collect();
        let mut starts = [heaps, &offered[..]]
            .into_iter()
            .map(|it| self.rules.start(it));
        starts.find(|start| self.rules.check_playable(start).is_ok())
    }

    /// The heaps of a question from the player's own ladder.
    fn draw_at_level(&mut self, rng: &mut Pcg64, facts: &Facts) {
        let settings = Settings {
            kinds: [Kind::Move].into(),
            ..facts.profile.settings.clone()
        };
        let (spec, level) = (self.rules.spec(), self.level(facts));
        let drawn =
            drill::next_question(spec, level, &settings, Some(self.table().position()), rng);
        if let Some(question) = drawn {
            self.set_heaps(self.rules.sizes(&question.position).to_vec());
            // A sum is more than its sizes.
            self.chosen = self
                .rules
                .is_sum()
                .then_some(question.position)
                .or(self.chosen.take());
            (self.stage, self.random) = (StageId::default(), true);
        }
    }

    /// Misère questions are also asked on plain Nim's ladder, so that level counts for both.
    pub fn level(&self, facts: &Facts) -> u64 {
        let level = |spec: &RulesSpec| facts.profile.standing(spec).level();
        match self.rules.spec() {
            spec if self.rules.bouton().is_some() => level(spec).max(level(&RulesSpec::nim())),
            spec => level(spec),
        }
    }
}
