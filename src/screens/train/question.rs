//! The screen of a question, while it is open and while the chosen move plays out.

use super::TrainAction;
use super::asking::Asking;
use super::header::Header;
use crate::model::drill::{Kind, Reply};
use crate::route::Overlay;
use crate::screens::common::{Facts, entry, table};
use crate::view::{
    Action, Bar, Block, Control, Countdown, Key, OpenQuestion, Scene, Screen, Stage, Tone, Wrap,
};
use crate::words::Prose;

/// Under time pressure, a pause covers the heaps.
pub(super) fn open(asking: &Asking, header: &Header, facts: &Facts) -> Screen<TrainAction> {
    let limit = asking.countdown().map(|countdown| countdown.left);
    let scene = match (&asking.entry, &asking.picked) {
        _ if facts.paused && limit.is_some() => Scene {
            covered: true,
            ..table::scene(&asking.table)
        },
        (Some(entry), _) => {
            entry::quick_scene(entry, facts.profile.preferences.one_tap).wrap(TrainAction::Lift)
        }
        (None, Some(Reply::Move(to))) => {
            table::preview(&asking.table, Some(&asking.table.after(to)))
        }
        // With one tap, a press that was meant to enlarge a board would be the answer.
        (None, _) if facts.profile.preferences.one_tap => table::scene(&asking.table),
        (None, _) => with_parts_to_pick(asking),
    };
    let mut screen = around(scene, asking, header, true, facts);
    let time_out = Action::Own(TrainAction::TimeOut);
    screen.question = Some(OpenQuestion { limit, time_out });
    screen
}

/// The table, where a press on the board of any game that is an option picks it.
fn with_parts_to_pick(asking: &Asking) -> Scene<TrainAction> {
    let mut scene = table::scene(&asking.table);
    for (option, reply) in asking.options().into_iter().enumerate() {
        let Reply::Part(part) = reply else { continue };
        if let Some(board) = scene.parts.get_mut(part) {
            board.press = Some(Action::Own(TrainAction::Pick(option)));
            board.picked = asking.picked == Some(reply);
        }
    }
    scene
}

pub(super) fn submitted(asking: &Asking, header: &Header, facts: &Facts) -> Screen<TrainAction> {
    let after = asking.table_after();
    let scene = table::scene(after.as_ref().unwrap_or(&asking.table));
    let mut screen = around(scene, asking, header, false, facts);
    screen.bind(Key::Space, TrainAction::Next);
    screen
}

fn around(
    scene: Scene<TrainAction>,
    asking: &Asking,
    header: &Header,
    is_open: bool,
    facts: &Facts,
) -> Screen<TrainAction> {
    let mut bar = header.activity();
    bar.countdown = asking
        .countdown()
        .map(|Countdown { left, total }| Countdown {
            left: left.saturating_sub(facts.time_on(asking.stage)),
            total,
        });
    let one_tap = facts.profile.preferences.one_tap;
    let options = options(asking, one_tap).map(|option| option.enabled(is_open));
    let options: Vec<Control<TrainAction>> = options.collect();
    let mut submit = Control::new("submit", "Submit", TrainAction::Submit)
        .primary()
        .key(Key::Enter)
        .enabled(is_open && asking.picked.is_some());

    let mut screen = Screen::new(format!("question-{}", asking.stage.0), "Question");
    screen.bar = Bar::Activity(bar);
    screen.status = status(asking, header, scene.covered);
    screen.heading = vec![Block::title(asking.question.prompt())];
    screen
        .heading
        .extend(reminders(asking, header).map(|(text, tone)| Block::Text(text, tone)));
    let first = scene.first_control().or(options.first());
    screen.first_focus = first.map(|control| control.id.clone());
    if let Some(entry) = &asking.entry {
        screen.body = entry::blocks(entry).wrap(TrainAction::Lift);
        if asking.picked.is_none() {
            submit.label = entry.spoken();
        }
    }
    screen.show(asking.stage, Stage::Table(scene));
    screen.body.push(if asking.purpose.allows_passing() {
        let pass = Control::new("dont-know", "I don’t know", TrainAction::Pass);
        Block::Buttons(vec![pass.enabled(is_open)])
    } else {
        Block::Options(options)
    });
    let rules = asking.table.rules();
    if !asking.question.rules.is_home() {
        // Under the options, since on a small phone a long rule would push them out of sight.
        screen.body.push(Block::quiet(format!(
            "{} {}",
            rules.rule_at(asking.table.position()),
            rules.ending()
        )));
    }
    if header.offers_settings {
        let settings = Control::link("settings", "Level and settings", Overlay::Settings);
        screen
            .body
            .push(Block::Buttons(vec![settings.quiet().enabled(is_open)]));
    }
    screen
        .footer
        .extend((!one_tap || asking.entry.is_some()).then_some(submit));
    screen
}

/// Picking an option leaves it as it is, so that it is read out once. A move in the making replaces it.
fn status(asking: &Asking, header: &Header, covered: bool) -> String {
    if let Some(entry) = (asking.entry.as_ref()).filter(|entry| entry.is_begun() && !covered) {
        return entry.spoken();
    }
    let mut heaps = table::scene::<()>(&asking.table);
    heaps.covered = covered;
    let prompt = asking.question.prompt();
    let mut status = format!("{}. {}. {prompt}", header.title, heaps.spoken());
    for (warning, _) in reminders(asking, header).filter(|(_, tone)| *tone != Tone::Quiet) {
        status += &format!(" {}", warning.plain());
    }
    if let Some(countdown) = asking.countdown() {
        status += &format!(" You have {} seconds.", countdown.left.as_secs());
    }
    status
}

/// What the player must bear in mind. Whatever can differ from the question before is accented.
fn reminders(asking: &Asking, header: &Header) -> impl Iterator<Item = (Prose, Tone)> {
    let (question, rules) = (&asking.question, asking.table.rules());
    let quiet = |text: &str| (text.into(), Tone::Quiet);
    let rule = match question.kind {
        Kind::Misere => (rules.ending().into(), Tone::Accent),
        Kind::NimSum => quiet("Add the powers of two that do not pair off."),
        Kind::Worth => quiet(&format!("{}: find its Grundy number.", rules.name())),
        _ if question.rules.is_home() => quiet("Take the last counter to win."),
        _ if rules.is_sum() => quiet(&sum_name(asking)),
        _ => quiet(rules.name()),
    };
    let note = rules.note(&question.position);
    let note = note.map(|note| (format!("{note}.").into(), Tone::Accent));
    let opening = (header.note.clone()).map_or(rule, |(text, tone)| (text.into(), tone));
    std::iter::once(opening).chain(note)
}

/// A low level has only the first of a sum's games. A single game is set beside itself.
fn sum_name(asking: &Asking) -> String {
    let (sum, shown) = (asking.table.rules(), asking.table.parts().len());
    match sum.games() {
        [game, ..] if asking.question.rules != *sum.spec() => {
            format!("{}, side by side", game.name())
        }
        games if shown < games.len() => {
            format!("{shown} of {} games. More join as you climb.", games.len())
        }
        _ => sum.name().to_owned(),
    }
}

fn options(asking: &Asking, one_tap: bool) -> impl Iterator<Item = Control<TrainAction>> {
    (1..=9)
        .zip(asking.options())
        .map(move |(digit, reply): (u8, _)| {
            let picked = asking.picked.as_ref() == Some(&reply);
            let pick = TrainAction::Pick(usize::from(digit) - 1);
            let label = asking.question.label(&reply);
            let mut option = Control::new(format!("option-{digit}"), label, pick)
                .key(Key::Digit(digit))
                .selected(picked);
            // The focus must be able to pass on its way to Submit without dropping a lifted move.
            option.picks_on_focus = asking.entry.is_none() && !one_tap;
            option.confirm = picked.then_some(Action::Own(TrainAction::Submit));
            option
        })
}
