//! Names as people type them: `Misère Nim`, `misere_nim` and `misere-nim` are one name.

use super::{Rules, RulesError, RulesSpec, variants};

/// A name's letters and digits, in lower case and without the accent of "misère".
pub fn bare_name(name: &str) -> String {
    let kept = name.chars().filter(|c| c.is_alphanumeric());
    kept.map(|c| match c {
        'è' | 'é' | 'È' | 'É' => 'e',
        _ => c.to_ascii_lowercase(),
    })
    .collect()
}

pub(super) fn is_one_of(typed: &str, names: &[&str]) -> bool {
    let typed = bare_name(typed);
    names.iter().any(|name| bare_name(name) == typed)
}

impl Rules {
    /// The rules that somebody typed. A ruleset or a parameter may go by the name shown to players.
    pub fn typed(name: &str, settings: &[(&str, &str)]) -> Result<Self, RulesError> {
        let variant = variants().find(|known| is_one_of(name, &[known.id, known.name]));
        let variant = variant.ok_or_else(|| RulesError::UnknownId(name.to_owned()))?;
        let mut spec = RulesSpec::new(variant.id);
        for &(name, value) in settings {
            let mut parameters = variant.parameters.iter();
            let known = parameters.find(|known| is_one_of(name, &[known.name, known.label]));
            spec = spec.with(known.map_or(name, |known| known.name), value);
        }
        Self::of(variant, &spec)
    }
}
