//! The calendar of days played, the run of days, and the daily goal.

use std::iter::successors;
use std::ops::RangeInclusive;

use chrono::NaiveDate;

use super::ProgressAction;
use crate::profile::Attendance;
use crate::screens::common::Facts;
use crate::view::{Block, Calendar, Choices, Figure, Meter, Played, Stepper, Tone};
use crate::words::{and_list, count, number};

const FIRST_GOAL: u32 = 20;
const GOALS: RangeInclusive<u64> = 5..=500;
/// The weeks that the widest calendar shows.
const WEEKS: usize = 26;

pub fn section(facts: &Facts) -> Block<ProgressAction> {
    let attendance = Attendance::of(facts.profile, facts.now);
    let figures = [
        ("Days in a row", attendance.run()),
        ("Longest run", attendance.longest_run()),
        ("Days played", attendance.days_played()),
    ];
    let figure = |(label, days): (&str, usize)| Figure {
        value: number(days as u64),
        label: label.into(),
    };
    let mut beside = vec![Block::Figures(figures.map(figure).into())];
    beside.extend(goal(facts, attendance.answers_on(facts.today())));
    let calendar = Block::Calendar(calendar(&attendance, facts));
    Block::Columns(vec![vec![calendar], beside])
}

fn calendar(attendance: &Attendance, facts: &Facts) -> Calendar {
    let played = |date| match attendance.answers_on(date) {
        0 => Played::No,
        answers if facts.profile.goal().is_some_and(|goal| answers >= goal) => Played::ToGoal,
        _ => Played::Yes,
    };
    let dates = successors(Some(facts.today()), NaiveDate::pred_opt).take(7 * WEEKS);
    let days: Vec<_> = dates.map(|date| (date, played(date))).collect();
    let week = days.iter().take(7).enumerate().rev();
    let week = week.filter(|(_, (_, played))| *played != Played::No);
    let week = and_list(week.map(|(ago, (date, _))| match ago {
        0 => "today".to_owned(),
        _ => date.format("%A").to_string(),
    }));
    let in_month = |least: Played| {
        let days = days.iter().take(28).filter(|(_, played)| *played >= least);
        count(days.count() as u64, "day")
    };
    let mut spoken = format!(
        "In the last four weeks you played on {}",
        in_month(Played::Yes)
    );
    if facts.profile.goal().is_some() {
        spoken += &format!(", and reached your goal on {}", in_month(Played::ToGoal));
    }
    if !week.is_empty() {
        spoken += &format!(". In the last seven days: {week}");
    }
    Calendar {
        title: "Days played".to_owned(),
        days,
        spoken: spoken + ".",
    }
}

fn goal(facts: &Facts, today: u32) -> Vec<Block<ProgressAction>> {
    let goal = facts.profile.goal();
    let switch = |on: bool| ProgressAction::DailyGoal(on.then(|| goal.unwrap_or(FIRST_GOAL)));
    let mut blocks = vec![Choices::switch("goal", "Daily goal", goal.is_some(), switch).into()];
    if let Some(goal) = goal {
        let set = |answers: u64| ProgressAction::DailyGoal(answers.try_into().ok());
        let stepper = Stepper::by(5, "goal-size", "Answers a day", goal.into(), GOALS, set);
        let is_met = today >= goal;
        let meter = Meter {
            label: if is_met {
                "Today: goal reached"
            } else {
                "Today"
            }
            .to_owned(),
            fraction: today as f32 / goal as f32,
            value: format!("{} of {}", number(today.into()), number(goal.into())),
            tone: if is_met { Tone::Right } else { Tone::Plain },
        };
        blocks.extend([stepper.into(), Block::Meters(vec![meter])]);
    }
    blocks
}
