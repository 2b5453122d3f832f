//! The short code of a set.

use nimsum::model::drill::Kind;
use nimsum::model::worksheet::{Code, CodeError, QuestionSet};
use proptest::prelude::*;

use super::{CHANGED, rules, set, subjects};

fn read(digits: &str) -> Result<QuestionSet, CodeError> {
    QuestionSet::from_code(Code(digits.parse().unwrap()))
}

#[test]
fn every_ruleset_and_kind_has_a_short_code() {
    let (count, seed) = (QuestionSet::COUNTS.end(), QuestionSet::SHORT_SEEDS.end());
    for (rules, kind) in subjects() {
        let set = QuestionSet::nearest(rules, 32, *count, kind, *seed);
        let code = set.code().unwrap_or_else(|| panic!("{set:?} has no code"));
        let groups = if [Kind::Worth, Kind::Part].contains(&kind) {
            4
        } else {
            3
        };
        assert_eq!(code.to_string().split(' ').count(), groups, "{set:?}");
        assert_eq!(QuestionSet::from_code(code), Ok(set));
    }
}

#[test]
fn changed_parameters_and_high_levels_make_longer_codes() {
    let changed = CHANGED.map(|key| set(key, 1, 20, Kind::Move, 99));
    let high = set("nim", 1_000_000_000, 20, Kind::NimSum, 99);
    for set in changed.into_iter().chain([high]) {
        let code = set.code().unwrap_or_else(|| panic!("{set:?} has no code"));
        assert_eq!(QuestionSet::from_code(code), Ok(set));
    }
}

#[test]
fn what_does_not_fit_has_no_code_but_still_a_slug() {
    for set in [
        set("subtraction;takes=1-40", 1, 10, Kind::Move, 1),
        set("nim", 1, 10, Kind::Move, u64::MAX),
    ] {
        assert_eq!(set.code(), None);
        let back = QuestionSet::from_slug(set.rules().clone(), &set.slug());
        assert_eq!(back, Some(set));
    }
}

#[test]
fn no_single_slip_gives_another_set() {
    let keys = ["nim", "wythoff"].into_iter().chain(CHANGED);
    for (seed, key) in (40..).zip(keys) {
        let set = QuestionSet::nearest(rules(key), 3, 20, Kind::Move, seed);
        let digits = set.code().unwrap().0.to_string();
        for at in 0..digits.len() {
            let (before, here, after) = (&digits[..at], &digits[at..=at], &digits[at + 1..]);
            let mut slips = vec![format!("{before}{after}")];
            for digit in 0..10 {
                slips.push(format!("{before}{digit}{after}"));
                slips.push(format!("{before}{here}{digit}{after}"));
            }
            if let Some((next, rest)) = after.split_at_checked(1) {
                slips.push(format!("{before}{next}{here}{rest}"));
            }
            for slip in slips.iter().filter(|&slip| *slip != digits) {
                assert!(read(slip).is_err(), "{slip} for {digits}");
            }
        }
    }
    assert_eq!(read("0"), Err(CodeError::Length));
    assert_eq!(read(&u64::MAX.to_string()), Err(CodeError::Length));
}

proptest! {
    #[test]
    fn any_digits_are_refused_or_are_the_code_of_their_set(
        body in 10_u64.pow(16)..10_u64.pow(17),
        groups_dropped in 0..4_u32,
    ) {
        let body = body / 1000_u64.pow(groups_dropped);
        let mut passed_the_check = 0;
        for code in (0..10).map(|last| Code(body * 10 + last)) {
            let found = QuestionSet::from_code(code);
            passed_the_check += u32::from(found != Err(CodeError::Slip));
            if let Ok(set) = found {
                prop_assert_eq!(set.code(), Some(code));
            }
        }
        prop_assert_eq!(passed_the_check, 1);
    }
}
