//! What the pages of both courses have around them: the bar, the remark and the ways to turn the page.

use std::time::Duration;

use super::closable;
use crate::model::course::{Bookmark, CourseProgress, Remark};
use crate::profile::Change;
use crate::route::Place;
use crate::screens::common::{Outbox, Sound};
use crate::view::{Bar, Block, Control, Icon, Key, Mark, Screen, StageId, Tone};
use crate::words::Prose;

/// The opponent waits this long before lifting its counters, and as long again before taking them.
pub const REPLY_PAUSE: Duration = Duration::from_millis(900);

/// A page with its bar and its heading. The bar has a mark for each of `done` out of `total`.
pub fn screen<A>(
    page: Bookmark,
    prompt: &str,
    (done, total): (usize, usize),
    stage: StageId,
) -> Screen<A> {
    let title = page.heading().map_or("", |chapter| chapter.title);
    let id = format!("course-{}-{}-{}", page.chapter, page.exercise, stage.0);
    let mut screen = Screen::new(id, title);
    let mut bar = closable(format!("{}. {title}", page.chapter_number()));
    bar.marks = vec![Mark::Right; done];
    bar.marks.resize(total, Mark::Empty);
    screen.bar = Bar::Activity(bar);
    screen.heading = vec![Block::title(prompt)];
    screen
}

/// How many of a chapter's pages are done, and how many it has.
pub fn pages_done(page: Bookmark, is_solved: bool) -> (usize, usize) {
    let total = page.heading().map_or(0, |chapter| chapter.length);
    (page.exercise + usize::from(is_solved), total)
}

/// What came of the player's latest step. `has_answer` is false where any step will do.
pub fn remark(remark: &Remark, has_answer: bool) -> Option<(Prose, Tone)> {
    Some(match remark {
        Remark::Open => return None,
        Remark::Going(text) => (text.into(), Tone::Plain),
        Remark::Solved(text) if !has_answer => (text.into(), Tone::Plain),
        Remark::Solved(text) => (Prose::led("✓ Right. ", text), Tone::Right),
        Remark::Slip(text) => (Prose::led("Not quite. ", text), Tone::Accent),
    })
}

/// The way back, and the way on again over a page that has been passed.
pub fn page_turns<A>(page: Bookmark, progress: &CourseProgress) -> Vec<Control<A>> {
    let turn = |id, label, icon, to: Option<Bookmark>| {
        let link = Control::link(id, label, Place::Course(to));
        link.icon(icon).enabled(to.is_some())
    };
    let mut turns = vec![turn(
        "course-back",
        "Previous page",
        Icon::StepBack,
        progress.page_before(page),
    )];
    if let after @ Some(_) = progress.page_after(page) {
        turns.push(turn("course-on", "Next page", Icon::StepOn, after));
    }
    turns
}

/// While the opponent moves, this button holds the focus, which would else fall on Close.
pub fn next_button<A>(
    page: Bookmark,
    progress: &CourseProgress,
    is_waiting: bool,
    is_complete: bool,
    action: A,
) -> Control<A> {
    let label = match progress.closes_after(page) {
        _ if is_waiting => "Skip",
        true if is_complete => "Finish",
        false if page.ends_chapter() => "Next chapter",
        _ => "Next",
    };
    Control::new("course-next", label, action)
        .primary()
        .key(Key::Space)
}

/// Records a page as done, and returns the next, unless the course closes.
pub fn pass(page: Bookmark, progress: &CourseProgress, out: &mut Outbox) -> Option<Bookmark> {
    out.change(Change::PassExercise(page));
    let next = page.next().filter(|_| !progress.closes_after(page));
    if next.is_none() {
        out.play(Sound::CourseDone);
    }
    next
}
