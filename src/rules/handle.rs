//! A ruleset with its parameters chosen, ready to play.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::catalogue::cards;
use super::limits::Limits;
use super::sets::nim;
use super::{
    Bouton, Card, Definition, Ending, Method, Parameter, Position, Presentation, Reach, RulesError,
    RulesSpec, Shape, State, Take, Theory, Value, Values, Variant, Verdict, describe, tallest,
    variants,
};

const EXAMPLES_CONSIDERED: usize = 500;

/// A game to play, cheap to clone. It derefs to its [`Presentation`] and its `Ruleset`.
#[derive(Clone)]
pub struct Rules(pub(super) Arc<Built>);

pub(super) struct Built {
    variant: &'static Variant,
    spec: RulesSpec,
    values: Values,
    shape: Shape,
    pub limits: Limits,
    pub definition: Definition,
}

impl Rules {
    pub fn new(spec: &RulesSpec) -> Result<Self, RulesError> {
        let variant = variants().find(|variant| variant.id == spec.id);
        let variant = variant.ok_or_else(|| RulesError::UnknownId(spec.id.clone()))?;
        Self::of(variant, spec)
    }

    /// A variant, in the catalogue or not, with the parameters that `spec` sets.
    pub fn of(variant: &'static Variant, spec: &RulesSpec) -> Result<Self, RulesError> {
        let parameters = variant.parameters.iter();
        let known: Vec<&str> = parameters.clone().map(|known| known.name).collect();
        if let Some(name) = spec.set.keys().find(|name| !known.contains(&name.as_str())) {
            return Err(RulesError::UnknownParameter {
                id: variant.id,
                name: name.clone(),
                known,
            });
        }
        let value = |parameter: &Parameter| {
            let given = spec.set.get(parameter.name);
            parameter.parse(given.map_or(parameter.default, String::as_str))
        };
        let list = parameters.map(value).collect::<Result<_, _>>()?;
        let values = Values {
            list,
            ending: variant.ending,
        };
        (variant.check)(&values)?;
        let rules = Self::build(variant, values);
        if !rules.is_sum() && rules.is_over(&rules.start(&rules.shape().opening)) {
            return Err(RulesError::NoMoves(variant.id));
        }
        Ok(rules)
    }

    pub fn nim() -> Self {
        let (list, ending) = (Vec::new(), Ending::Normal);
        Self::build(&nim::NIM, Values { list, ending })
    }

    fn build(variant: &'static Variant, values: Values) -> Self {
        let mut spec = RulesSpec::new(variant.id);
        for (parameter, value) in variant.parameters.iter().zip(&values.list) {
            if value.to_string() != parameter.default {
                spec = spec.with(parameter.name, value);
            }
        }
        let definition = (variant.build)(&values);
        Self(Arc::new(Built {
            variant,
            spec,
            values,
            shape: definition.game.shape(),
            limits: Limits::default(),
            definition,
        }))
    }

    /// The ID and parameters in normal form: defaults left out, and sets ascending.
    pub fn spec(&self) -> &RulesSpec {
        &self.0.spec
    }

    pub fn name(&self) -> &'static str {
        self.0.variant.name
    }

    /// What to call the game beside others.
    pub fn short_name(&self) -> String {
        self.title().unwrap_or_else(|| self.name().to_owned())
    }

    pub fn variant(&self) -> &'static Variant {
        self.0.variant
    }

    pub fn card(&self) -> &'static Card {
        let holds_this = |card: &&Card| card.forms.iter().any(|form| form.id == self.0.variant.id);
        cards().find(holds_this).unwrap_or(&nim::CARD)
    }

    /// Each parameter with its present value.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static Parameter, &Value)> {
        self.0.variant.parameters.iter().zip(&self.0.values.list)
    }

    pub fn shape(&self) -> &Shape {
        &self.0.shape
    }

    /// The known result, if there is one for these parameters.
    pub fn theory(&self) -> Option<&(dyn Theory + 'static)> {
        self.0.definition.theory.as_deref()
    }

    pub fn secret(&self) -> Option<String> {
        self.theory().map(Theory::secret)
    }

    pub fn formula(&self, position: &Position) -> Option<Verdict> {
        self.theory()?.formula(position)
    }

    pub fn formula_steps(&self, position: &Position) -> u64 {
        (self.theory()).map_or(0, |theory| theory.formula_steps(position))
    }

    pub fn explain(&self, position: &Position) -> Option<String> {
        self.theory()?.explain(position)
    }

    /// Whether the solver's list of winning moves is whole. It is, but for huge heaps that break.
    pub fn lists_every_move(&self, from: &Position) -> bool {
        (self.theory()).is_none_or(|theory| theory.lists_every_move(from))
    }

    pub fn reach(&self, heaps: usize) -> Reach {
        let sample = self.start(&vec![1; heaps]);
        (self.theory()).map_or(Reach::Search, |theory| theory.reach(&sample))
    }

    pub fn method(&self) -> Option<Method> {
        self.theory()?.method()
    }

    /// Bouton's theory, normal or misère, if these rules are won by the nim-sum of their heaps.
    pub fn bouton(&self) -> Option<Bouton> {
        match self.method()? {
            Method::Bouton(theory) => Some(theory),
            _ => None,
        }
    }

    /// Whether some moves are better than others by a score or a chance, and not only by winning.
    pub fn is_graded(&self) -> bool {
        matches!(self.shape().ending, Ending::Scored(_) | Ending::Chance)
    }

    /// What the mover chose, in a turn that ended at `to`. Only a die's roll makes that differ.
    pub fn choice(&self, from: &Position, to: &Position) -> Position {
        match (self.shape().ending, from.first(), &to[..]) {
            (Ending::Chance, Some(&heap), &[_, die, _]) => Position::new(&[heap, die]),
            _ => to.clone(),
        }
    }

    /// The weight of each roll from 1 up, while a die is in the air.
    pub fn odds(&self, position: &Position) -> Option<&[u64]> {
        let &[_, die] = &position[..] else {
            return None;
        };
        self.shape()
            .dice
            .get(usize::try_from(die).ok()?)
            .map(Vec::as_slice)
    }

    /// Where a die in the air can land, and the weight of each. Empty if there is none.
    pub fn rolls(&self, position: &Position) -> Vec<(Position, u64)> {
        let Some(weights) = self.odds(position) else {
            return Vec::new();
        };
        let weights = weights.iter().copied().filter(|&weight| weight > 0);
        self.moves(position).zip(weights).collect()
    }

    /// Whether one player's whole turn can lead from one position to the other.
    pub fn is_turn(&self, from: &Position, to: &Position) -> bool {
        let chosen = self.choice(from, to);
        self.odds(to).is_none()
            && self.is_move(from, &chosen)
            && (chosen == *to || self.is_move(&chosen, to))
    }

    /// `Heap A`, or whatever else one of the [`Self::sizes`] is called.
    pub fn full_name(&self, index: usize) -> String {
        (self.size_name(index)).unwrap_or_else(|| self.shape().style.full_name(index))
    }

    pub fn heaps<'a>(&self, position: &'a [u64]) -> &'a [u64] {
        self.shape().split(position).0
    }

    /// The numbers by which a position is set up and measured: its heaps, the places of its coins
    /// or upright turtles, or the largest number in each of its games.
    pub fn sizes(&self, position: &Position) -> Position {
        (self.sizes_of(position)).unwrap_or_else(|| Position::new(self.heaps(position)))
    }

    /// The position in which a game of these [`Self::sizes`] begins.
    pub fn start(&self, sizes: &[u64]) -> Position {
        let usual = || Position::joined(&[sizes, self.shape().state.initial()]);
        self.opening(sizes).unwrap_or_else(usual)
    }

    /// A good first game, small enough for a prompt opponent.
    pub fn default_start(&self) -> Position {
        let opening = &self.shape().opening;
        let largest = self.quick_limit(opening.len());
        let heaps: Vec<u64> = opening.iter().map(|&heap| heap.min(largest)).collect();
        self.start(&heaps)
    }

    /// A start on three heaps, for a game that usually has one but takes more.
    pub fn start_on_several(&self) -> Option<Position> {
        if self.shape().most_drilled != 1 || !self.heap_counts().contains(&3) {
            return None;
        }
        let largest = (tallest(&self.shape().opening) * 2 / 3).min(self.quick_limit(3));
        let start = self.start(&[largest / 2, largest * 3 / 4, largest]);
        (!self.is_over(&start)).then_some(start)
    }

    /// A position and a move from it, if possible one that plain Nim would not allow.
    pub fn example(&self) -> (Position, Position) {
        // Red counters on top would allow only plain moves.
        let is_red = self.shape().red.unwrap_or(|_| false);
        let off_red = |&heap: &u64| (1..=heap).rfind(|&size| !is_red(size)).unwrap_or(0);
        let start = self.default_start();
        let heaps: Position = self.sizes(&start).iter().map(off_red).collect();
        let from = self.start(&heaps);
        let is_plain = |to: &Position| {
            let left = self.heaps(to);
            Take::between(&heaps, left).is_some()
                && self.describe_move(&from, to) == describe::change(&heaps, left)
        };
        let considered = self.moves(&from).take(EXAMPLES_CONSIDERED);
        let (plain, novel): (Vec<_>, Vec<_>) = considered.partition(is_plain);
        let moves = if novel.is_empty() { plain } else { novel };
        let to = moves.get(moves.len() / 2).unwrap_or(&from).clone();
        (from, to)
    }

    /// The legal move that leaves these heaps. Leaving them as they are is the pass.
    pub fn move_to(&self, from: &Position, heaps: &[u64]) -> Option<Position> {
        Some(self.after(from, heaps)).filter(|to| self.is_move(from, to))
    }

    /// Whether the pass is unspent, in rules that have one.
    pub fn pass_unspent(&self, position: &Position) -> Option<bool> {
        (self.shape().state == State::PASS).then(|| position.last() == Some(&1))
    }

    /// The red heights that these heaps reach, counted from 1.
    pub fn red_heights(&self, position: &Position) -> Vec<u64> {
        let heights = 1..=tallest(self.heaps(position));
        let red = |is_red: fn(u64) -> bool| heights.filter(|&height| is_red(height)).collect();
        self.shape().red.map(red).unwrap_or_default()
    }

    pub fn is_over(&self, position: &Position) -> bool {
        self.moves(position).next().is_none()
    }

    /// Once the game is over, whether the player who would move next has won.
    pub fn result(&self, position: &Position) -> Option<bool> {
        self.is_over(position)
            .then(|| self.stuck_player_wins(position))
    }
}

impl Deref for Rules {
    type Target = dyn Presentation;

    fn deref(&self) -> &Self::Target {
        &*self.0.definition.game
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.spec() == other.spec()
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spec().key())
    }
}
