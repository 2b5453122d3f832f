//! The daily ten.

use chrono::NaiveDate;
use nimsum::model::drill::daily;

fn christmas() -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, 25).unwrap()
}

/// A failure means that players on different releases or platforms would get different questions.
#[test]
fn a_date_always_gives_the_same_questions() {
    let line = |question: &nimsum::model::drill::Question| {
        let labels: Vec<String> = question
            .options
            .iter()
            .map(|offer| question.label(&offer.reply))
            .collect();
        format!(
            "{:?} {} [{}]\n",
            &*question.position,
            labels.join(", "),
            question.answer
        )
    };
    let lines: String = daily::questions(christmas()).iter().map(line).collect();
    assert_eq!(lines, include_str!("golden/daily.txt"));
}

#[test]
fn each_day_has_its_own_ten_from_easy_to_hard() {
    for date in [
        NaiveDate::MIN,
        christmas(),
        NaiveDate::MAX.pred_opt().unwrap(),
    ] {
        let questions = daily::questions(date);
        assert_eq!(questions.len(), 10);
        assert!(
            questions
                .windows(2)
                .all(|pair| pair[0].level < pair[1].level)
        );
        assert_ne!(questions, daily::questions(date.succ_opt().unwrap()));
    }
}

#[test]
fn the_result_line_shows_the_date_and_each_mark() {
    let results = [true, true, false, true, true, true, true, true, false, true];
    assert_eq!(
        daily::result_line(christmas(), &results),
        "Nimsum daily 2026-12-25: 8/10 ✓✓✗✓✓✓✓✓✗✓"
    );
}
