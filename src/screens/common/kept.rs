//! What a player has set, kept while other rules have no room for it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::rules::{Rules, RulesSpec, Value, Variant};
use crate::words::{and_list, heap_name, number};

/// The parameters that the player has set, by the names of their card and themselves.
#[derive(Default)]
pub struct KeptParameters(BTreeMap<(&'static str, &'static str), Value>);

impl KeptParameters {
    /// Another form of these rules, with whatever the player has set on any of their forms.
    pub fn switch(&mut self, rules: &Rules, form: &Variant) -> RulesSpec {
        let card = rules.card().name;
        for (parameter, value) in rules.parameters() {
            let key = (card, parameter.name);
            // A value set on another form may happen to be this one's default.
            if rules.spec().set.contains_key(parameter.name) || self.0.contains_key(&key) {
                self.0.insert(key, value.clone());
            }
        }
        let names = form.parameters.iter().map(|parameter| parameter.name);
        let kept = names.filter_map(|name| Some((name, self.0.get(&(card, name))?)));
        kept.fold(RulesSpec::new(form.id), |spec, (name, value)| {
            spec.with(name, value)
        })
    }
}

/// Names the heaps that had to change to come within `sizes`, if any did.
pub fn resized_heaps(asked: &[u64], shown: &[u64], sizes: RangeInclusive<u64>) -> Option<String> {
    let heaps = asked.iter().zip(shown).enumerate();
    let (names, were): (Vec<_>, Vec<_>) = heaps
        .filter(|(_, (asked, shown))| asked != shown)
        .map(|(heap, (&asked, _))| (heap_name(heap), number(asked)))
        .unzip();
    let (noun, verb) = match names.len() {
        0 => return None,
        1 => ("Heap", "was"),
        _ => ("Heaps", "were"),
    };
    Some(format!(
        "{noun} {} {verb} {}, but here a heap holds {} to {}.",
        and_list(names),
        and_list(were),
        number(*sizes.start()),
        number(*sizes.end())
    ))
}
