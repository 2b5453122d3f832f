//! Links into the game, such as `?heaps=3,4,5`.

use crate::model::sandbox;
use crate::rules::{HeapListError, parse_heaps};
use crate::screens::learn::LearnAction;
use crate::session::Action;

/// The action that a URL's query string asks to start with, if it asks for any.
pub fn link(query: &str) -> Option<Action> {
    let query = query.strip_prefix('?').unwrap_or(query);
    let (_, heaps) = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "heaps")?;
    // The notice never quotes the link, which anyone could have written.
    let fault = match parse_heaps(&heaps) {
        Ok(position) if sandbox::fits(&position) => {
            return Some(LearnAction::Sandbox(position).into());
        }
        Ok(_) | Err(HeapListError::TooBig(_)) => sandbox::limits(),
        Err(_) => "Heaps are whole numbers, as in ?heaps=3,4,5".to_owned(),
    };
    Some(Action::Notify(format!("That link did not work. {fault}")))
}
