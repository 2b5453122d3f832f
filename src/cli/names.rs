//! Finds the rules that a command line names, or suggests what it meant.

use super::Failure;
use crate::rules::{Rules, RulesError, Variant, bare_name, variants};
use crate::words::or_list;

const MOST_SUGGESTIONS: usize = 3;

/// The rules that a name and some `NAME=VALUE` settings stand for.
pub fn rules(name: &str, settings: &[String]) -> Result<Rules, Failure> {
    let mut pairs = Vec::new();
    for setting in settings {
        let (name, value) = setting
            .split_once('=')
            .ok_or_else(|| Failure::BadInput(format!("--set takes NAME=VALUE, not {setting:?}")))?;
        pairs.push((name.trim(), value));
    }
    Rules::typed(name, &pairs).map_err(|error| match error {
        RulesError::UnknownId(_) => Failure::BadInput(match &suggestions(name)[..] {
            [] => format!("{error}; `nimsum rules` lists them"),
            near => format!(
                "{error}; did you mean {}? `nimsum rules` lists them all",
                or_list(near)
            ),
        }),
        _ => Failure::bad_input(error),
    })
}

/// The rulesets that have every word typed, or else those that are fewest slips of the hand away.
fn suggestions(typed: &str) -> Vec<&'static str> {
    let words = typed.split([' ', '-', '_']).map(bare_name);
    // People add these two to any name, and a letter or two is in every name.
    let words: Vec<String> = words
        .filter(|word| word.len() > 2 && word != "nim" && word != "game")
        .collect();
    let has_words = |variant: &&Variant| {
        let name = bare_name(variant.name);
        !words.is_empty() && words.iter().all(|word| name.contains(word))
    };
    let mut near: Vec<&Variant> = variants().filter(has_words).collect();
    if near.is_empty() {
        let typed = bare_name(typed);
        let slips_to = |name| strsim::osa_distance(&typed, &bare_name(name));
        let slips = |variant: &Variant| slips_to(variant.id).min(slips_to(variant.name));
        let fewest = variants().map(slips).min();
        let fewest = fewest.filter(|&slips| slips <= typed.len() / 3);
        near.extend(variants().filter(|variant| Some(slips(variant)) == fewest));
    }
    near.sort_by_key(|variant| variant.id.len());
    near.truncate(MOST_SUGGESTIONS);
    near.iter().map(|variant| variant.id).collect()
}
