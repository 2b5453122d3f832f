//! Imports point only down the layers. Every path in the source counts, not only `use` lines.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the top down. The command line and the app are side by side, over all the rest.
const LAYERS: [&str; 8] = [
    "app", "screens", "view", "profile", "route", "model", "rules", "words",
];
const TABS: [&str; 5] = ["train", "play", "variants", "learn", "progress"];

type Names = Vec<String>;

/// A module, and a path that it names, both from the crate's root.
#[derive(Debug)]
struct Import {
    from: Names,
    to: Names,
}

/// Every path of two names or more, with `a::{b, c}` read as `a::b` and `a::c`.
fn paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Names>) {
    let (mut path, mut colons) = (prefix.to_vec(), 2);
    let end = |path: &mut Names, found: &mut Vec<Names>| {
        let ended = std::mem::replace(path, prefix.to_vec());
        found.extend((ended.len() > prefix.len().max(1)).then_some(ended));
    };
    for token in tokens {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(name) => {
                if colons != 2 {
                    end(&mut path, found);
                }
                path.push(name.to_string());
            }
            TokenTree::Group(list) if colons == 2 && list.delimiter() == Delimiter::Brace => {
                paths(
                    list.stream(),
                    &std::mem::replace(&mut path, prefix.to_vec()),
                    found,
                );
            }
            TokenTree::Group(group) => {
                end(&mut path, found);
                paths(group.stream(), &[], found);
            }
            _ => end(&mut path, found),
        }
        colons = 0;
    }
    end(&mut path, found);
}

fn imports_of(module: &[String], source: &str) -> Vec<Import> {
    let mut found = Vec::new();
    paths(source.parse().unwrap(), &[], &mut found);
    let import = |path: Names| {
        let ups = path.iter().take_while(|name| *name == "super").count();
        let to = match path[0].as_str() {
            "crate" => path[1..].to_vec(),
            "super" => [&module[..module.len().saturating_sub(ups)], &path[ups..]].concat(),
            _ => [&["extern".to_owned()], &path[..]].concat(),
        };
        Import {
            from: module.to_vec(),
            to,
        }
    };
    found.into_iter().map(import).collect()
}

fn imports_under(folder: &Path, module: &[String]) -> Vec<Import> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = [module, &[name.clone()][..]].concat();
        match name.as_str() {
            _ if path.is_dir() => imports_under(&path, &inner),
            "lib" | "main" => Vec::new(),
            "mod" => imports_of(module, &fs::read_to_string(path).unwrap()),
            _ => imports_of(&inner, &fs::read_to_string(path).unwrap()),
        }
    };
    fs::read_dir(folder).unwrap().flat_map(read).collect()
}

fn imports() -> Vec<Import> {
    let all = imports_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    assert!(all.len() > 1000, "only {} paths were read", all.len());
    all
}

impl Import {
    fn points_up(&self) -> bool {
        let rank = |layer: &str| LAYERS.iter().position(|known| *known == layer);
        match (self.from[0].as_str(), self.to[0].as_str()) {
            (from, to) if from == to || to == "extern" => false,
            ("cli", to) => rank(to) < rank("profile"),
            // A new top-level module has no rank, and so fails until it is given one.
            (from, to) => rank(from).is_none() || rank(to) < rank(from),
        }
    }

    fn reaches_another_tab(&self) -> bool {
        let (from, to) = (self.from.get(1), self.to.get(1));
        let is_tab = from.is_some_and(|name| TABS.contains(&name.as_str()));
        let is_shared = to.is_some_and(|name| name == "common");
        self.from[0] == "screens" && self.to[0] == "screens" && is_tab && from != to && !is_shared
    }

    fn brings_bevy_below_the_app(&self) -> bool {
        let engines = ["bevy", "bevy_egui", "egui", "egui_plot"];
        self.from[0] != "app" && self.to[0] == "extern" && engines.contains(&self.to[1].as_str())
    }
}

#[track_caller]
fn assert_no_import(is_wrong: fn(&Import) -> bool) {
    let named =
        |import: Import| format!("{} uses {}", import.from.join("::"), import.to.join("::"));
    let wrong: Vec<String> = imports().into_iter().filter(is_wrong).map(named).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The modules of a layer that lie on a circle of imports, or depend on one.
fn tangled(imports: &[Import], layer: &str) -> Vec<String> {
    let mut uses: BTreeMap<&String, BTreeSet<&String>> = BTreeMap::new();
    for Import { from, to } in imports {
        if let ([top, from, ..], [other, to, ..]) = (&from[..], &to[..])
            && [top, other] == [layer; 2]
            && from != to
        {
            uses.entry(from).or_default().insert(to);
        }
    }
    let is_free = |used: &BTreeSet<&String>, left: &BTreeMap<_, _>| {
        used.iter().all(|it| !left.contains_key(it))
    };
    while let Some((&free, _)) = uses.iter().find(|(_, used)| is_free(used, &uses)) {
        uses.remove(free);
    }
    uses.into_keys().cloned().collect()
}

#[test]
fn imports_point_only_down_the_layers() {
    assert_no_import(Import::points_up);
}

#[test]
fn no_tab_imports_another() {
    assert_no_import(Import::reaches_another_tab);
}

#[test]
fn only_the_app_knows_bevy_and_egui() {
    assert_no_import(Import::brings_bevy_below_the_app);
}

#[test]
fn the_parts_of_the_app_the_screens_and_the_model_form_no_circle() {
    let imports = imports();
    for layer in ["app", "screens", "model"] {
        assert_eq!(tangled(&imports, layer), [""; 0], "in {layer}");
    }
}

#[test]
fn each_rule_catches_a_breach_however_the_path_is_written() {
    let of = |module: &str, source| {
        imports_of(
            &module.split("::").map(String::from).collect::<Vec<_>>(),
            source,
        )
    };
    for source in [
        "use crate::view::Scene;",
        "use crate::{rules::Take, view::{Heap, Scene}};",
        "use super::super::super::view;",
        "fn scene(of: crate::view::Scene) {}",
        "fn draw() { call(vec![crate::app::ui::draw()]) }",
    ] {
        assert!(
            of("model::play::table", source)
                .iter()
                .any(Import::points_up),
            "{source}"
        );
    }
    let harmless = "// crate::view\nuse crate::rules::Take; const A: &str = \"crate::app\";";
    assert!(
        !of("model::play::table", harmless)
            .iter()
            .any(Import::points_up)
    );
    assert!(of("cli::solve", "use crate::screens::Tabs;")[0].points_up());
    assert!(of("screens::train::home", "use super::super::learn::Learn;")[0].reaches_another_tab());
    assert!(
        of("view::block", "#[derive(bevy::prelude::Event)] struct A;")[0]
            .brings_bevy_below_the_app()
    );
    let circle = [
        ("app::ui", "use super::table::A;"),
        ("app::table::sync", "use crate::app::ui::B;"),
    ];
    let circle: Vec<Import> = circle
        .into_iter()
        .flat_map(|(module, source)| of(module, source))
        .collect();
    assert_eq!(tangled(&circle, "app"), ["table", "ui"]);
}
