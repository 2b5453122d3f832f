//! The screen that tells the player how their latest answers were judged.

use super::TrainAction;
use super::asking::table_of;
use super::challenges::placement_link;
use super::header::{controls, level_name};
use super::home::{best_level, course_link, level_line};
use super::rounds::is_placement_on_offer;
use super::verdict::next_button;
use crate::model::drill::{Judgement, Outcome, Placement, Question, Settings};
use crate::model::play::Table;
use crate::profile::Change;
use crate::profile::records::Records;
use crate::rules::RulesSpec;
use crate::screens::common::{Facts, Outbox, Sound, table};
use crate::view::{Block, Layout, Meter, Screen, Stage, StageId, Tone};
use crate::words::number;

pub(super) struct Announcement {
    judgement: Judgement,
    /// A position from the level that comes next.
    sample: Option<Table>,
    stage: StageId,
    offers_placement: bool,
}

impl Announcement {
    pub fn new(
        judgement: Judgement,
        sample: Option<Question>,
        facts: &Facts,
        out: &mut Outbox,
    ) -> Self {
        let is_up = judgement.outcome == Outcome::Up;
        if is_up {
            out.play(Sound::LevelUp);
        }
        let is_home = sample.as_ref().is_some_and(|sample| sample.rules.is_home());
        let offers_placement = is_up && is_home && is_placement_on_offer(facts.profile);
        if offers_placement {
            out.change(Change::Records(Records::of_placement_offer()));
        }
        Self {
            judgement,
            sample: sample.as_ref().and_then(table_of),
            stage: StageId::default(),
            offers_placement,
        }
    }

    pub fn screen(&self, rules: &RulesSpec, facts: &Facts) -> Screen<TrainAction> {
        let mut screen = screen(&self.judgement, rules, facts);
        if let Some(sample) = &self.sample {
            screen.show(self.stage, Stage::Table(table::scene(sample)));
        }
        if self.offers_placement {
            let most = Placement::MOST_QUESTIONS;
            let offer = format!("Too easy? Skip ahead in at most {most} questions.");
            screen.status += &format!(" {offer}");
            screen.heading.push(Block::Text(offer.into(), Tone::Accent));
            screen.footer.insert(0, placement_link());
        }
        screen
    }
}

fn screen(judgement: &Judgement, rules: &RulesSpec, facts: &Facts) -> Screen<TrainAction> {
    let headline = headline(judgement);
    let remark = remark(judgement, &facts.profile.settings);
    let score = format!("{} of {}", judgement.right, judgement.judged);

    let mut screen = Screen::new("judgement", "Judgement");
    screen.status = format!(
        "{}. {score} right. {headline} {remark}",
        level_name(rules, facts.profile)
    );
    screen.set_activity(level_name(rules, facts.profile), controls());
    screen.heading = vec![Block::hero(headline), Block::quiet(remark)];
    screen.layout = Layout::Hero;
    let is_good = matches!(judgement.outcome, Outcome::Up | Outcome::AtTop);
    let meter = Meter {
        label: "Answered right".into(),
        fraction: judgement.right as f32 / judgement.judged as f32,
        value: score,
        tone: if is_good { Tone::Right } else { Tone::Accent },
    };
    screen.body = vec![
        Block::Meters(vec![meter]),
        Block::text(level_line(rules, facts)),
    ];
    if judgement.new_best {
        screen
            .body
            .push(Block::Text("Your best level yet.".into(), Tone::Accent));
    } else {
        screen
            .body
            .extend(best_level(&facts.profile.standing(rules)));
    }
    if is_struggling_at_the_start(judgement, &facts.profile.settings) && rules.is_home() {
        screen.body.push(Block::Buttons(vec![course_link()]));
    }
    screen.footer = vec![next_button("Continue")];
    screen
}

/// There is no lower level to ease to, so the help on offer is the course.
fn is_struggling_at_the_start(judgement: &Judgement, settings: &Settings) -> bool {
    judgement.from == 1 && judgement.right * 100 < settings.move_down_below * judgement.judged
}

fn headline(judgement: &Judgement) -> String {
    let level = number(judgement.to);
    match judgement.outcome {
        Outcome::Up => format!("Up to level {level}."),
        Outcome::Stay => format!("Staying at level {level}."),
        Outcome::Down => format!("Easing to level {level}."),
        Outcome::AtTop => "The top of the ladder.".to_owned(),
    }
}

fn remark(judgement: &Judgement, settings: &Settings) -> String {
    let needed = (settings.move_up_at * judgement.judged).div_ceil(100);
    let target = format!("{needed} of {} moves you up.", judgement.judged);
    match judgement.outcome {
        Outcome::Up => "Well played.".to_owned(),
        Outcome::Stay if judgement.right + 1 == needed => format!("So close: {target}"),
        Outcome::Stay => format!("Keep at it: {target}"),
        Outcome::Down => {
            "Everyone goes up and down. It keeps you where you learn the most.".to_owned()
        }
        Outcome::AtTop => {
            "Well played. Bigger positions of this game take too long to solve, so the ladder ends here."
                .to_owned()
        }
    }
}
