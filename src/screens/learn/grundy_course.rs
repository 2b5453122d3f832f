//! The second course under way, and the screen of each page.

use super::course_frame::{self as frame, REPLY_PAUSE};
use super::exercise::digit_keys;
use crate::model::course::grundy::{Aid, Attempt, AttemptAction, CHAPTERS, Cell, Task};
use crate::model::course::{Bookmark, CourseProgress};
use crate::model::play::{EntryAction, Figure, MoveEntry, Piece, Table};
use crate::rules::Position;
use crate::screens::common::{Outbox, Sound, entry, table};
use crate::view::{
    Block, Control, Floor, Glow, Look, Scene, Screen, Stage, StageId, Tile, Tiling, Wrap,
};
use crate::words::{and_list, capitalised, sentences};

#[derive(Clone, Debug)]
pub enum GrundyAction {
    Answer(AttemptAction),
    Lift(EntryAction),
    /// The opponent's pause is over.
    Reply,
    /// Moves on, or skips what is left of the opponent's turn.
    Next,
}

pub struct GrundyCourse {
    pub bookmark: Bookmark,
    attempt: Attempt,
    stage: StageId,
    /// The move being made on the table, on the pages that ask for one.
    entry: Option<MoveEntry>,
    pub is_over: bool,
}

impl GrundyCourse {
    pub fn at(bookmark: Bookmark) -> Option<Self> {
        let attempt = Attempt::new(bookmark.find(&CHAPTERS)?)?;
        Some(Self {
            bookmark,
            entry: entry_for(&attempt),
            attempt,
            stage: StageId::default(),
            is_over: false,
        })
    }

    pub fn update(&mut self, action: GrundyAction, progress: &CourseProgress, out: &mut Outbox) {
        let was_solved = self.attempt.is_solved();
        match action {
            // A hint leaves any lifted counters where they are.
            GrundyAction::Answer(hint @ AttemptAction::Hint) => return self.attempt.update(hint),
            GrundyAction::Answer(action) => self.attempt.update(action),
            GrundyAction::Lift(action) => {
                match self.entry.as_mut().and_then(|it| it.update(action)) {
                    Some(next) => self.attempt.update(AttemptAction::Move(next)),
                    None => return,
                }
            }
            GrundyAction::Reply => self.attempt.advance_reply(),
            GrundyAction::Next if was_solved => {
                return match frame::pass(self.bookmark, progress, out).and_then(Self::at) {
                    Some(next) => *self = next,
                    None => self.is_over = true,
                };
            }
            GrundyAction::Next => {
                while self.attempt.is_awaiting_reply() {
                    self.attempt.advance_reply();
                }
            }
        }
        if !was_solved && self.attempt.is_solved() {
            out.play(Sound::Right);
        }
        self.entry = entry_for(&self.attempt);
    }

    pub fn screen(&self, progress: &CourseProgress) -> Screen<GrundyAction> {
        let (attempt, page, is_solved) =
            (&self.attempt, self.attempt.page, self.attempt.is_solved());
        let mut screen = frame::screen(
            self.bookmark,
            page.prompt,
            frame::pages_done(self.bookmark, is_solved),
            self.stage,
        );
        let (scene, question) = (self.scene(), attempt.question());
        let remark = frame::remark(&attempt.remark, page.task != Task::TryLost);
        let options = attempt.valued_options();
        let told = |(rows, value): &(Position, u64)| {
            format!("Leaving {} is worth {value}", rows_left(rows))
        };
        let said = match (&self.entry, &remark) {
            (Some(entry), _) if entry.is_begun() => [vec![entry.spoken()], self.aids()].concat(),
            (_, None) => vec![
                page.prompt.to_owned(),
                scene.spoken(),
                page.teaching.to_owned(),
            ],
            (_, Some((remark, _))) => vec![remark.plain(), scene.spoken()],
        };
        let asked = options.iter().map(told).chain(question.clone());
        screen.status = sentences(said.into_iter().chain(asked));
        screen.first_focus = scene.first_control().map(|control| control.id.clone());
        screen.show(self.stage, Stage::Table(scene));
        screen.send_after(
            attempt.is_awaiting_reply().then_some(REPLY_PAUSE),
            GrundyAction::Reply,
        );

        // What changes comes first, since a small phone has to scroll to the rest.
        screen.body.extend(options_table(&options));
        screen.body.extend(question.map(Block::section));
        let choose = |(label, value)| {
            Control::new(
                format!("choice-{value}"),
                label,
                GrundyAction::Answer(AttemptAction::Choose(value)),
            )
        };
        let choices = Block::Buttons(attempt.choices().into_iter().map(choose).collect());
        screen.keys = digit_keys(&choices);
        let first_choice = choices.controls().first().map(|control| control.id.clone());
        screen.first_focus = screen
            .first_focus
            .or(first_choice.clone())
            .or(Some("course-next".to_owned()));
        screen.body.extend(first_choice.map(|_| choices));
        match remark {
            None => screen.heading.push(Block::text(page.teaching)),
            Some((remark, tone)) => {
                screen.heading.push(Block::quiet(page.teaching));
                screen.body.push(Block::Text(remark, tone));
            }
        }
        if attempt.aid == Aid::None && attempt.takes_input() {
            let hint = Control::new(
                "course-hint",
                "Hint",
                GrundyAction::Answer(AttemptAction::Hint),
            );
            screen.body.push(Block::Buttons(vec![
                hint.spoken("Hint: show the values").quiet(),
            ]));
        }
        screen.footer = frame::page_turns(self.bookmark, progress);
        let is_waiting = attempt.is_awaiting_reply();
        screen.footer.push(match &self.entry {
            Some(entry) => entry::confirm(entry).wrap(GrundyAction::Lift),
            None => frame::next_button(
                self.bookmark,
                progress,
                is_waiting,
                is_solved,
                GrundyAction::Next,
            )
            .enabled(is_waiting || is_solved),
        });
        screen
    }

    fn scene(&self) -> Scene<GrundyAction> {
        if let Some(row) = self.attempt.row() {
            return Scene::on(Floor::Squares(self.tiling(&row)));
        }
        let mut scene = match &self.entry {
            Some(entry) => entry::scene(entry).wrap(GrundyAction::Lift),
            None => table::preview(&self.attempt.table, self.attempt.lifted()),
        };
        for (board, aid) in scene.boards_mut().iter_mut().zip(self.aids()) {
            board.subtitle = aid;
        }
        if !self.attempt.table.rules().is_sum() {
            scene.title = self.attempt.table.rules().short_name();
        }
        scene
    }

    /// What is written over each game: `Won`, `Worth 3 → 1`.
    fn aids(&self) -> Vec<String> {
        let lifted = self.entry.as_ref().and_then(MoveEntry::next_table);
        let next: &Table = lifted
            .as_ref()
            .or(self.attempt.lifted())
            .unwrap_or(&self.attempt.table);
        let aid = |(old, new): (u64, u64)| match self.attempt.aid {
            Aid::None => String::new(),
            Aid::Labels if (old == 0) == (new == 0) => capitalised(label(old)),
            Aid::Labels => format!("{} → {}", capitalised(label(old)), label(new)),
            Aid::Values if old == new => format!("Worth {old}"),
            Aid::Values => format!("Worth {old} → {new}"),
        };
        (Attempt::values(&self.attempt.table)
            .into_iter()
            .zip(Attempt::values(next)))
        .map(aid)
        .collect()
    }

    fn tiling(&self, row: &[Cell]) -> Tiling<GrundyAction> {
        let note = |value: u64| match self.attempt.aid {
            Aid::Labels => label(value).to_owned(),
            _ => value.to_string(),
        };
        let tile = |(column, cell): (u64, &Cell)| Tile {
            note: cell.value.map(|value| (note(value), value == 0)),
            glow: if cell.is_lit { Glow::Lit } else { Glow::None },
            ..Tile::new([column, 0], column.to_string())
        };
        let with_coins = || {
            (0..)
                .zip(row)
                .filter(|(_, cell)| cell.has_coin)
                .map(|(column, _)| column)
        };
        let known = (0..)
            .zip(row)
            .filter_map(|(size, cell): (u64, _)| Some(format!("{size}: {}", note(cell.value?))));
        let spoken = match self.attempt.page.task {
            Task::Mex(_) => format!("The numbers {}", and_list(with_coins())),
            _ => match known.collect::<Vec<_>>().join("; ") {
                known if known.is_empty() => "The row is empty".to_owned(),
                known => format!("The row so far. {known}"),
            },
        };
        let mut tiling = Tiling::new((0..).zip(row).map(tile).collect(), spoken);
        let coin = |(key, column)| {
            (
                Piece {
                    key,
                    square: [column, 0],
                    figure: Figure::Coin,
                },
                Look::Plain,
            )
        };
        tiling.pieces = (0..).zip(with_coins()).map(coin).collect();
        tiling
    }
}

/// `4`, `1+3`.
fn rows_left(rows: &[u64]) -> String {
    let sizes: Vec<String> = rows.iter().map(u64::to_string).collect();
    if rows.is_empty() {
        "0".to_owned()
    } else {
        sizes.join("+")
    }
}

fn options_table(options: &[(Position, u64)]) -> Option<Block<GrundyAction>> {
    let line = |name: &str, cell: fn(&(Position, u64)) -> String| {
        [name.to_owned()]
            .into_iter()
            .chain(options.iter().map(cell))
            .collect()
    };
    (!options.is_empty()).then(|| Block::Table {
        header: line("Leave", |(rows, _)| rows_left(rows)),
        rows: vec![line("Worth", |(_, value)| value.to_string())],
    })
}

fn label(value: u64) -> &'static str {
    if value == 0 { "lost" } else { "won" }
}

fn entry_for(attempt: &Attempt) -> Option<MoveEntry> {
    (attempt.wants_move()).then(|| MoveEntry::new(attempt.table.clone()))
}
