//! Choosing the rules, the heaps and the opponent.

use std::ops::RangeInclusive;

use crate::model::drill::{self, Kind, Settings};
use crate::model::play::{Game, Opponent, Side};
use crate::rules::{Position, Rules, RulesSpec};
use crate::session::Context;

/// More heaps than this cannot be told apart on a phone.
const MOST_HEAPS: usize = 10;

#[derive(Clone, Debug)]
pub enum SetUpAction {
    Rules(RulesSpec),
    Start(Position),
    Random,
    Edit,
    HeapCount(u64),
    HeapSize { heap: usize, size: u64 },
    Opponent(Opponent),
    Board(bool),
    CloseDialog,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Heaps,
    /// Asks before a new game, with this side first, replaces the unfinished one.
    Replace(Side),
}

pub struct SetUp {
    rules: Rules,
    /// Always passes the rules' check.
    start: Position,
    deal: u64,
    pub(super) random: bool,
    pub(super) dialog: Option<Dialog>,
    pub(super) unfinished: Option<Game>,
}

impl Default for SetUp {
    fn default() -> Self {
        let rules = Rules::nim();
        Self {
            start: rules.default_start(),
            rules,
            deal: 0,
            random: false,
            dialog: None,
            unfinished: None,
        }
    }
}

impl SetUp {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn deal(&self) -> u64 {
        self.deal
    }

    pub fn heaps(&self) -> &[u64] {
        self.rules.heaps(&self.start)
    }

    pub fn enter(&mut self, cx: &mut Context) {
        self.deal = cx.fresh_deal();
        self.dialog = None;
        self.unfinished = cx.profile.play.unfinished(self.deal);
    }

    /// Whether a new game would replace moves already made, perhaps in another window.
    pub fn would_lose_moves(&mut self, cx: &Context) -> bool {
        self.unfinished = cx.profile.play.unfinished(self.deal);
        let has_moves = |game: &Game| game.moves_made() + game.undone().len() > 0;
        self.unfinished.as_ref().is_some_and(has_moves)
    }

    pub fn ask_to_replace(&mut self, first: Side) {
        self.dialog = Some(Dialog::Replace(first));
    }

    pub fn close_dialog(&mut self) {
        self.dialog = None;
    }

    /// Follows a link. What cannot be played is named in a notice, and the usual start is offered.
    pub fn open(&mut self, spec: &RulesSpec, position: Option<&Position>, cx: &mut Context) {
        self.enter(cx);
        self.random = false;
        let refuse = |cx: &mut Context, cause: String| {
            cx.notify(format!("That cannot be played: {cause}."));
        };
        match Rules::new(spec) {
            Ok(rules) => self.rules = rules,
            Err(error) => return refuse(cx, error.to_string()),
        }
        self.start = self.rules.default_start();
        let Some(position) = position else { return };
        match self.rules.check(position) {
            Err(error) => refuse(cx, error.to_string()),
            Ok(()) if self.rules.heaps(position).len() > MOST_HEAPS => {
                refuse(cx, format!("a game starts with at most {MOST_HEAPS} heaps"));
            }
            Ok(()) => self.start = position.clone(),
        }
    }

    pub fn update(&mut self, action: SetUpAction, cx: &mut Context) {
        let mut heaps = self.heaps().to_vec();
        match action {
            SetUpAction::Rules(spec) => match Rules::new(&spec) {
                Ok(rules) => self.change_rules(rules),
                Err(error) => cx.notify(format!("Those rules cannot be played: {error}.")),
            },
            SetUpAction::Start(start) => {
                self.deal = cx.fresh_deal();
                self.set_heaps(self.rules.heaps(&start).to_vec());
            }
            SetUpAction::Random => self.draw_at_level(cx),
            SetUpAction::Edit => self.dialog = Some(Dialog::Heaps),
            SetUpAction::HeapCount(count) => {
                let count = count.clamp(*self.counts().start(), *self.counts().end());
                let next = heaps.last().map_or(1, |last| last.saturating_add(1));
                heaps.resize(count as usize, next);
                self.set_heaps(heaps);
            }
            SetUpAction::HeapSize { heap, size } => {
                if let Some(old) = heaps.get_mut(heap) {
                    *old = size;
                    self.set_heaps(heaps);
                }
            }
            SetUpAction::Opponent(opponent) => cx.profile.play.opponent = opponent,
            SetUpAction::Board(board) => cx.profile.play.board = board,
            SetUpAction::CloseDialog => self.dialog = None,
        }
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

    /// A link may bring heaps that are within the rules' limit, but slow to search.
    pub fn is_slow(&self) -> bool {
        !self.rules.is_quick(&self.start)
    }

    /// The well-known starts.
    pub fn classics(&self) -> Vec<Position> {
        let mut starts = vec![self.rules.default_start()];
        if self.rules.card().name == Rules::nim().card().name {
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
            (self.start, self.random) = (start, false);
        }
    }

    /// Keeps the heaps that the player chose, if they suit the new rules.
    fn change_rules(&mut self, rules: Rules) {
        let chosen = (self.start != self.rules.default_start()).then(|| self.heaps().to_vec());
        self.start = rules.default_start();
        self.rules = rules;
        self.random = false;
        if let Some(heaps) = chosen.filter(|heaps| self.counts().contains(&(heaps.len() as u64))) {
            self.set_heaps(heaps);
        }
    }

    /// The heaps of a question from the player's own ladder.
    fn draw_at_level(&mut self, cx: &mut Context) {
        let settings = Settings {
            kinds: [Kind::Move].into(),
            ..cx.profile.settings.clone()
        };
        let (spec, level) = (self.rules.spec(), self.level(cx));
        let drawn = drill::next_question(spec, level, &settings, Some(&self.start), &mut cx.rng);
        if let Some(question) = drawn {
            self.set_heaps(self.rules.heaps(&question.position).to_vec());
            (self.deal, self.random) = (cx.fresh_deal(), true);
        }
    }

    /// Misère questions are also asked on plain Nim's ladder, so that level counts for both.
    pub fn level(&self, cx: &Context) -> u64 {
        let level = |spec: &RulesSpec| cx.profile.standing(spec).level();
        match self.rules.spec() {
            spec if self.rules.bouton().is_some() => level(spec).max(level(&RulesSpec::nim())),
            spec => level(spec),
        }
    }
}
