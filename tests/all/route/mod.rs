//! Links, and the browser's history.

mod history;
mod links;
