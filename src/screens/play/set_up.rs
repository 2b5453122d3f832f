//! Choosing the rules, the heaps and the opponent.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_pcg::Pcg64;

use crate::model::drill::{self, Kind, Settings};
use crate::model::play::{Game, Opponent, Side, Table};
use crate::profile::Change;
use crate::route::Place;
use crate::rules::{Position, Rules, RulesSpec};
use crate::screens::common::{Facts, Outbox};
use crate::view::StageId;

/// The most heaps in a game. More cannot be told apart on a phone.
const MOST_HEAPS: usize = 10;

#[derive(Clone, Debug)]
pub enum SetUpAction {
    Rules(RulesSpec),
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
    pub(super) stage: StageId,
    pub(super) random: bool,
    pub(super) prompt: Option<Prompt>,
}

impl Default for SetUp {
    fn default() -> Self {
        Self {
            rules: Rules::nim(),
            chosen: None,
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
        match self.rules.check(&start) {
            Err(cause) => out.notify(format!("That cannot be played: {cause}.")),
            Ok(()) if self.rules.heaps(&start).len() > MOST_HEAPS => out.notify(format!(
                "That cannot be played: a game starts with at most {MOST_HEAPS} heaps."
            )),
            Ok(()) => self.choose(start),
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
        let mut heaps = table.heaps().to_vec();
        let has_moves = |game: Game| game.moves_made() + game.undone().len() > 0;
        match action {
            SetUpAction::Begin(first) if play.unfinished().is_some_and(has_moves) => {
                self.prompt = Some(Prompt::Replace(first));
            }
            SetUpAction::Begin(first) | SetUpAction::Replace(first) => {
                let has_move = !self.rules.is_over(table.position());
                return has_move.then(|| Game::new(rng.random(), table, play.opponent, first));
            }
            SetUpAction::Rules(spec) => match Rules::new(&spec) {
                Ok(rules) => self.change_rules(rules, heaps),
                Err(error) => out.notify(format!("Those rules cannot be played: {error}.")),
            },
            SetUpAction::Start(start) => {
                self.stage = StageId::default();
                self.set_heaps(self.rules.heaps(&start).to_vec());
            }
            SetUpAction::Random => self.draw_at_level(rng, facts),
            SetUpAction::Edit => self.prompt = Some(Prompt::Heaps),
            SetUpAction::HeapCount(count) => {
                let count = count.clamp(*self.counts().start(), *self.counts().end());
                let next = heaps.last().map_or(1, |last| last.saturating_add(1));
                heaps.resize(count as usize, next);
                self.set_heaps(heaps);
            }
            SetUpAction::HeapSize { heap, size } => {
                *heaps.get_mut(heap)? = size;
                self.set_heaps(heaps);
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
        starts
    }

    fn set_heaps(&mut self, mut heaps: Vec<u64>) {
        let sizes = self.sizes(heaps.len());
        for size in &mut heaps {
            *size = (*size).clamp(*sizes.start(), *sizes.end());
        }
        let start = self.rules.start(&heaps);
        if self.rules.check(&start).is_ok() {
            self.choose(start);
        }
    }

    fn choose(&mut self, start: Position) {
        self.chosen = Some(start).filter(|start| *start != self.rules.default_start());
        self.random = false;
    }

    /// Keeps the heaps that the player chose, if they suit the new rules.
    fn change_rules(&mut self, rules: Rules, heaps: Vec<u64>) {
        (self.rules, self.random) = (rules, false);
        if self.chosen.take().is_some() && self.counts().contains(&(heaps.len() as u64)) {
            self.set_heaps(heaps);
        }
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
            self.set_heaps(self.rules.heaps(&question.position).to_vec());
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
