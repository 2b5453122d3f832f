//! The headline figures, and charts of them over days.

use super::coaching::{Coaching, awaiting_review, start_training};
use super::{ProgressAction, days, describe_empty, percent};
use crate::profile::Day;
use crate::rules::RulesSpec;
use crate::screens::common::Facts;
use crate::view::{Block, Chart, Choices, Figure, Screen};
use crate::words::{count, number};

const RECENT_DAYS: usize = 30;
/// Beyond this, neighbouring days share a point.
const MOST_POINTS: usize = 90;

pub fn describe(screen: &mut Screen<ProgressAction>, all_days: bool, facts: &Facts) {
    screen.body.extend(awaiting_review(facts));
    let mut days = facts.profile.history().days();
    if days.is_empty() {
        let text = "Answer a few questions, and your level, accuracy and speed will appear here, \
                    with a coach that finds your weakest point.";
        return describe_empty(screen, "Nothing to show yet", text, start_training());
    }
    // A day of practice alone has no figures to chart.
    days.retain(|day| day.right.1 > 0);
    let right = facts.profile.history().first_tries();
    let accuracy = match right.1 {
        0 => "None".to_owned(),
        _ => percent(right.share()),
    };
    let standing = facts.profile.standing(&RulesSpec::nim());
    let figures = [
        ("Level", number(standing.level())),
        ("Best level", number(standing.best())),
        ("Answers", number(right.1.into())),
        ("Right", accuracy.clone()),
    ];
    let coaching = Coaching::new(facts);
    screen.status = format!(
        "Level {}. {}, {} right. {}",
        number(standing.level()),
        count(right.1.into(), "answer"),
        accuracy,
        coaching.sentence,
    );
    let figure = |(label, value): (&str, String)| Figure {
        value,
        label: label.into(),
    };
    screen.body.push(Block::Figures(figures.map(figure).into()));
    screen.body.push(coaching.panel(facts));
    screen.body.push(days::section(facts));
    if days.len() > RECENT_DAYS {
        let spans = [(format!("Last {RECENT_DAYS}"), false), ("All".into(), true)];
        let choose = ProgressAction::ChartAllDays;
        let choices = Choices::one("chart-days", "Days in the charts", spans, all_days, choose);
        screen.body.push(choices.into());
    }
    screen.body.push(charts(&points(days, all_days, facts)));
}

fn points(mut days: Vec<Day>, all_days: bool, facts: &Facts) -> Vec<Day> {
    // A judgement after today's last answer has moved the level since.
    if let Some(today) = days.last_mut().filter(|day| day.date == facts.today()) {
        today.level = today
            .level
            .map(|_| facts.profile.standing(&RulesSpec::nim()).level());
    }
    if !all_days {
        days.drain(..days.len().saturating_sub(RECENT_DAYS));
    }
    let join = |mut point: Day, day: Day| {
        point.add(&day);
        Day {
            date: day.date,
            ..point
        }
    };
    let groups = days.chunks(days.len().div_ceil(MOST_POINTS).max(1));
    groups
        .filter_map(|group| group.iter().copied().reduce(join))
        .collect()
}

fn charts(days: &[Day]) -> Block<ProgressAction> {
    let chart = |title: &str, unit, top, value: fn(&Day) -> Option<f64>| {
        let point = |day: &Day| Some((day.date, value(day)?));
        let points: Vec<_> = days.iter().filter_map(point).collect();
        let (first, last) = (points.first()?, points.last()?);
        let say = |(date, value): &(_, f64)| format!("{value}{unit} on {date}");
        let spoken = match points.len() {
            1 => format!("{title}: {}.", say(last)),
            _ => format!("{title}: from {} to {}.", say(first), say(last)),
        };
        let title = title.to_owned();
        Some(vec![Block::Chart(Chart {
            title,
            unit,
            points,
            top,
            spoken,
        })])
    };
    let charts = [
        chart("Level", "", None, |day| day.level.map(|level| level as f64)),
        chart("Accuracy", "%", Some(100.0), |day| {
            Some((day.right.share() * 100.0).round())
        }),
        chart("Answer time", " s", None, |day| {
            Some((day.seconds_an_answer() * 10.0).round() / 10.0)
        }),
    ];
    Block::Columns(charts.into_iter().flatten().collect())
}
