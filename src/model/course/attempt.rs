//! One exercise being worked.

use rand::RngExt;
use rand_pcg::Pcg64;

use super::judging::{self, Marking};
use super::{Exercise, Task};
use crate::model::explain::sum_of_powers;
use crate::rules::{Position, Take, nim_sum};

/// Right answers in a row that end the course.
pub const STREAK: usize = 5;

#[derive(Clone, Debug)]
pub enum AttemptAction {
    /// A heap's index, a number, or 1 for yes and 0 for no.
    Choose(u64),
    /// Switches a power on or off.
    Toggle(u64),
    Move(Position),
    NoWinningMove,
    Hint,
}

/// What the course has to say about the player's latest step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Open,
    /// What has just happened in a game that goes on.
    Going(String),
    Slip(String),
    Solved(String),
}

#[derive(Debug)]
pub struct Attempt {
    pub exercise: &'static Exercise,
    pub heaps: Position,
    /// The powers that are switched on, as a mask.
    pub chosen: u64,
    pub in_blocks: bool,
    pub remark: Remark,
    pub streak: usize,
    slips: u32,
    /// The opponent's move, and whether its counters are lifted yet.
    reply: Option<(Take, bool)>,
}

impl Attempt {
    pub fn new(exercise: &'static Exercise, rng: &mut Pcg64) -> Self {
        let mut attempt = Self {
            exercise,
            heaps: Position::new(exercise.heaps),
            chosen: 0,
            in_blocks: exercise.in_blocks,
            remark: Remark::Open,
            streak: 0,
            slips: 0,
            reply: None,
        };
        match exercise.task {
            Task::Streak => attempt.draw_position(rng),
            Task::Flip => attempt.chosen = attempt.flip().map_or(0, |take| take.size),
            _ => {}
        }
        attempt
    }

    /// The next position of a streak: three different heaps below 8, lost one time in four.
    pub fn draw_position(&mut self, rng: &mut Pcg64) {
        let lost = rng.random_ratio(1, 4);
        self.heaps = loop {
            let [a, b, c] = [(); 3].map(|()| rng.random_range(1..=7_u64));
            let heaps = Position::new(&[a, b, c]);
            if a != b && b != c && a != c && lost == (a ^ b == c) && heaps != self.heaps {
                break heaps;
            }
        };
        self.in_blocks = false;
        self.remark = Remark::Open;
        self.slips = 0;
    }

    /// The move that a [`Task::Flip`] builds up.
    pub fn flip(&self) -> Option<Take> {
        Take::balancing(self.exercise.heaps).first().copied()
    }

    /// Whether the player may move on, to the next exercise or the next position of a streak.
    pub fn is_solved(&self) -> bool {
        matches!(self.exercise.task, Task::Look { .. } | Task::LookAtBinary)
            || matches!(self.remark, Remark::Solved(_))
    }

    pub fn is_complete(&self) -> bool {
        self.is_solved() && (self.exercise.task != Task::Streak || self.streak >= STREAK)
    }

    pub fn takes_input(&self) -> bool {
        !self.is_solved() && self.reply.is_none()
    }

    /// Whether showing the blocks would help.
    pub fn has_hint(&self) -> bool {
        !self.in_blocks && (self.exercise.task == Task::Third || judging::needs_blocks(&self.heaps))
    }

    /// The counters that the opponent is about to take.
    pub fn lifted(&self) -> Option<Take> {
        self.reply.and_then(|(take, lifted)| lifted.then_some(take))
    }

    pub fn update(&mut self, action: AttemptAction) {
        use AttemptAction::{Choose, Hint, Move, NoWinningMove, Toggle};
        if !self.takes_input() {
            return;
        }
        let heaps = self.heaps.clone();
        match (self.exercise.task, action) {
            (_, Hint) => self.in_blocks = true,
            (Task::Split, Toggle(power)) => self.split(power),
            (Task::Flip, Toggle(power)) => self.flip_power(power),
            (Task::Leftovers, Toggle(power)) => self.chosen ^= power,
            (Task::Leftovers, Choose(mask)) => self.settle(judging::leftover_blocks(&heaps, mask)),
            (Task::Column(power), Choose(yes)) => {
                self.settle(judging::column(&heaps, power, yes == 1))
            }
            (Task::PickHeap, Choose(heap)) => self.settle(judging::heap(&heaps, heap as usize)),
            (Task::WonOrLost, Choose(yes)) => self.settle(judging::won_or_lost(&heaps, yes == 1)),
            (Task::Third, Choose(size)) => {
                self.settle(judging::third(&heaps, size));
                if self.is_solved() {
                    self.heaps = heaps.iter().copied().chain([size]).collect();
                }
            }
            (Task::Move | Task::Streak, NoWinningMove) => self.answer(None),
            (task, Move(to)) => match (task, Take::between(&heaps, &to)) {
                (Task::TryLost, Some(take)) => self.play_on(take),
                (Task::Move | Task::Streak | Task::PlayOut, take @ Some(_)) => self.answer(take),
                _ => {}
            },
            _ => {}
        }
    }

    pub fn is_awaiting_reply(&self) -> bool {
        self.reply.is_some()
    }

    /// The opponent lifts its counters, or takes those that it has lifted.
    pub fn advance_reply(&mut self) {
        match self.reply.take() {
            Some((take, false)) => self.reply = Some((take, true)),
            Some((take, true)) => self.take_reply(take),
            None => {}
        }
    }

    fn settle(&mut self, judged: Marking) {
        self.in_blocks |= self.has_hint();
        self.remark = judged.map_or_else(Remark::Slip, Remark::Solved);
    }

    fn split(&mut self, power: u64) {
        let size = self.heaps.first().copied().unwrap_or(0);
        let adding = self.chosen & power == 0;
        if let Some(help) = judging::misfit(size, self.chosen, power).filter(|_| adding) {
            self.remark = Remark::Slip(help);
            return;
        }
        self.chosen ^= power;
        self.remark = if self.chosen == size {
            Remark::Solved(format!("{size} = {}.", sum_of_powers(size)))
        } else {
            Remark::Open
        };
    }

    fn flip_power(&mut self, power: u64) {
        let Some(take) = self.flip() else {
            return;
        };
        if (take.size ^ take.left) & power == 0 {
            let help = format!(
                "No {power} is left over, so leave the {power}s alone. Flip only the sizes in colour."
            );
            self.remark = Remark::Slip(help);
            return;
        }
        self.chosen ^= power;
        self.heaps = self.heaps.with(take.heap, self.chosen);
        self.remark = if self.chosen == take.left {
            let Take { size, left, .. } = take;
            let sum = size ^ left;
            Remark::Solved(format!(
                "Every block pairs off. That flip is XOR with the nim-sum: {size} XOR {sum} = {left}. So take {}.",
                take.phrase()
            ))
        } else {
            Remark::Open
        };
    }

    fn answer(&mut self, take: Option<Take>) {
        let unaided = self.slips == 0 && !self.in_blocks;
        match (judging::reply(&self.heaps, take), take) {
            (Err(mut help), _) => {
                self.slips += 1;
                self.streak = 0;
                if let Some(winning) = Take::balancing(&self.heaps)
                    .first()
                    .filter(|_| self.slips > 1)
                {
                    help = format!("{help} Try taking {}.", winning.phrase());
                }
                self.settle(Err(help));
            }
            (Ok(_), Some(take)) if self.exercise.task == Task::PlayOut => self.play_on(take),
            (praise, _) => {
                self.streak = if unaided { self.streak + 1 } else { 0 };
                self.heaps = take.map_or(self.heaps.clone(), |take| take.after(&self.heaps));
                self.settle(praise);
            }
        }
    }

    fn play_on(&mut self, take: Take) {
        self.heaps = take.after(&self.heaps);
        self.slips = 0;
        self.reply = opponent_move(&self.heaps).map(|take| (take, false));
        self.remark = match self.reply {
            Some(_) => Remark::Going(format!(
                "You take {}. Now your opponent moves.",
                take.phrase()
            )),
            None => Remark::Solved("You took the last counter, so you win.".to_owned()),
        };
    }

    fn take_reply(&mut self, take: Take) {
        self.heaps = take.after(&self.heaps);
        let replied = format!("Your opponent took {}.", take.phrase());
        self.remark = if self.exercise.task != Task::TryLost {
            Remark::Going(format!("{replied} Your turn."))
        } else if judging::needs_blocks(&self.heaps) {
            Remark::Solved(format!(
                "{replied} Any move breaks a pair, and the reply mends it. At nim-sum 0, the player to move loses."
            ))
        } else {
            Remark::Solved(format!(
                "{replied} Copying you always gets them the last counter, so whoever faces level heaps loses."
            ))
        };
    }
}

/// Wins if it can. Otherwise it halves the biggest heap, which keeps the game short.
fn opponent_move(heaps: &[u64]) -> Option<Take> {
    if nim_sum(heaps) != 0 {
        return Take::balancing(heaps).first().copied();
    }
    let (heap, &size) = heaps.iter().enumerate().max_by_key(|&(_, size)| size)?;
    let left = size / 2;
    (size > 0).then_some(Take { heap, size, left })
}
