//! The cards as a path: the next one to try, and one family open at a time. Or those that a search finds.

use std::collections::BTreeMap;

use crate::profile::Profile;
use crate::rules::{Card, Family, Rules, bare_name, cards, variants};
use crate::screens::common::path::{card_link, try_next};
use crate::view::{Block, Control, Key, Layout, Screen, TextRequest};
use crate::words::count;

const LONGEST_SEARCH: usize = 40;

#[derive(Clone, Debug)]
pub enum ListAction {
    /// Opens this family, counting from 0, or closes it if it is open.
    Family(usize),
    Search(String),
}

#[derive(Default)]
pub struct List {
    open: Option<usize>,
    search: String,
    /// The rules that each card was left on, by its name.
    chosen: BTreeMap<&'static str, Rules>,
}

impl List {
    pub fn update(&mut self, action: ListAction) {
        match action {
            ListAction::Family(family) => self.open = (self.open != Some(family)).then_some(family),
            ListAction::Search(words) => self.search = words,
        }
    }

    /// Comes back from a card to its family.
    pub fn leave(&mut self, rules: Rules) {
        let name = rules.card().name;
        self.open =
            (Family::ALL.iter()).position(|family| family.cards().any(|it| it.name == name));
        self.chosen.insert(name, rules);
    }

    pub fn screen(&self, profile: &Profile) -> Screen<ListAction> {
        let games = variants().count();
        let invitation = format!(
            "Change one rule, and Nim has a new secret. Here are {games} games, from easy to deep."
        );
        let link = |card: &Card| card_link(card, self.chosen.get(card.name), profile);
        let mut request = TextRequest::new(
            "Search the games",
            &self.search,
            LONGEST_SEARCH,
            ListAction::Search,
        );
        request.preview = Some(preview);
        let search = Control::ask_text("variants-search", "Search", request).key(Key::Letter('/'));

        let mut screen = Screen::new("variants", "Variants");
        screen.layout = Layout::Reading;
        screen.heading = vec![Block::title("Variants"), Block::quiet(&invitation)];
        if !self.search.is_empty() {
            let found: Vec<_> = found(&self.search).into_iter().filter_map(link).collect();
            screen.status = format!(
                "{} for “{}”.",
                count(found.len() as u64, "card"),
                self.search
            );
            let all = Control::new(
                "variants-all",
                "All games",
                ListAction::Search(String::new()),
            );
            screen.body = vec![
                Block::Buttons(vec![search, all]),
                Block::text(&screen.status),
                Block::Cards(found),
            ];
            return screen;
        }
        let next = try_next(None, profile).map(Control::primary);
        screen.body = vec![Block::Buttons(
            next.map(|it| it.detail("").badge(""))
                .into_iter()
                .chain([search])
                .collect(),
        )];
        for (index, family) in Family::ALL.into_iter().enumerate() {
            let beaten = family
                .cards()
                .filter(|card| profile.best_win(card).is_some());
            let score = match (beaten.count(), family.cards().count()) {
                (0, _) => String::new(),
                (beaten, all) => format!("✓ {beaten} of {all} beaten"),
            };
            let (id, name) = (
                format!("family-{index}"),
                format!("{}. {}", index + 1, family.name()),
            );
            let is_open = self.open == Some(index);
            let toggle = Control::new(id, name, ListAction::Family(index)).selected(is_open);
            screen.body.push(Block::Cards(vec![
                toggle.detail(family.theme()).badge(score),
            ]));
            let cards = is_open.then(|| Block::Cards(family.cards().filter_map(link).collect()));
            screen
                .body
                .extend(cards.map(|cards| Block::Panel(vec![cards])));
        }
        screen.status = invitation;
        screen
    }
}

/// Short enough for one line on a phone.
fn preview(search: &str) -> String {
    match found(search)[..] {
        [] => "Finds no game".to_owned(),
        [only] => format!("Finds {}", only.name),
        [first, ref more @ ..] => format!("Finds {} and {} more", first.name, more.len()),
    }
}

/// The cards that have every word, in a name or in their few words. If none has, a word may have a slip.
fn found(search: &str) -> Vec<&'static Card> {
    let having = |has: fn(&str, &str) -> bool| -> Vec<_> {
        let suits = |card: &&Card| {
            let forms = card.forms.iter();
            let forms =
                forms.flat_map(|form| [form.name, form.id, form.credit.unwrap_or_default()]);
            let texts: Vec<&str> = forms.chain([card.name, card.teaser]).collect();
            let mut words = search.split_whitespace().map(bare_name);
            words.all(|word| texts.iter().any(|text| has(text, &word)))
        };
        cards().filter(suits).collect()
    };
    let exact = having(|text, word| bare_name(text).contains(word));
    if !exact.is_empty() {
        return exact;
    }
    having(|text, word| {
        let is_near = |part| strsim::osa_distance(&bare_name(part), word) <= 1;
        bare_name(text).contains(word)
            || (word.len() > 3 && text.split([' ', '-', '’']).any(is_near))
    })
}
