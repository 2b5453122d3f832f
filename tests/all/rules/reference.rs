//! Every ruleset against a table of answers that a separate brute-force program produced.

use std::fs;
use std::path::Path;

use nimsum::rules::{Position, Prospect, Solver, variants};
use serde::Deserialize;

use super::oracle::Oracle;
use super::rules;

#[derive(Deserialize)]
struct Row {
    position: Position,
    wins: Option<bool>,
    lead: Option<i64>,
    chance: Option<f64>,
    grundy: Option<u64>,
}

#[test]
fn every_ruleset_matches_its_table() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/all/rules/tables");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), variants().count());
    for id in variants().map(|variant| variant.id) {
        let rules = rules(id);
        let (mut solver, mut oracle) = (Solver::new(rules.clone()), Oracle::new(&rules));
        let table = fs::read_to_string(folder.join(format!("{id}.jsonl"))).unwrap();
        assert!(table.lines().count() >= 14, "{id}");
        for line in table.lines() {
            let row: Row = serde_json::from_str(line).unwrap();
            assert_eq!(rules.check(&row.position), Ok(()), "{id} {line}");
            let verdict = solver.solve(&row.position);
            let wins = row.wins.unwrap_or(verdict.wins);
            assert_eq!(
                (verdict.wins, verdict.grundy),
                (wins, row.grundy),
                "{id} {line}"
            );
            if let Some(prospect) = solver.advance_prospect(&row.position, None, u64::MAX) {
                match prospect {
                    Prospect::Lead { points, .. } => {
                        assert_eq!(Some(points), row.lead, "{id} {line}")
                    }
                    Prospect::Chance(chance) => {
                        assert!((chance - row.chance.unwrap()).abs() < 1e-9, "{id} {line}")
                    }
                }
                continue;
            }
            // The solver may have used a formula, so the moves themselves are checked too.
            assert_eq!(
                oracle.value(&row.position),
                row.grundy.unwrap_or(wins.into()),
                "{id} {line}"
            );
        }
    }
}
