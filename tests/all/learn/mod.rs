//! The working, the lessons, the course and the sandbox.

mod course;
mod hints;
mod lessons;
mod overlay;
mod place;
mod reasons;
mod sandbox;
mod second_course;
mod variants;
mod working;

use nimsum::app::view::outline::{Node, Outline};

use crate::driver::Driver;

fn on_learn_tab() -> Driver {
    Driver::at("#/learn")
}

fn sizes(scene: &nimsum::view::Scene<()>) -> Vec<u64> {
    scene.heaps.iter().map(|heap| heap.size()).collect()
}

/// Everything written on the screen.
fn words(driver: &Driver) -> String {
    fn gather(nodes: &[Node]) -> String {
        let text = |node: &Node| format!("{} {}", node.text, gather(&node.children));
        nodes.iter().map(text).collect()
    }
    gather(&Outline::of(&driver.screen()).nodes)
}

/// Whether the player to move wins, by searching the game tree with no help from the nim-sum.
fn wins_by_search(heaps: &[u64], misere: bool) -> bool {
    fn search(
        mut heaps: Vec<u64>,
        misere: bool,
        known: &mut std::collections::HashMap<Vec<u64>, bool>,
    ) -> bool {
        heaps.retain(|&size| size > 0);
        heaps.sort_unstable();
        if heaps.is_empty() {
            return misere;
        }
        if let Some(&wins) = known.get(&heaps) {
            return wins;
        }
        let wins = (0..heaps.len()).any(|heap| {
            (0..heaps[heap]).any(|left| {
                let mut after = heaps.clone();
                after[heap] = left;
                !search(after, misere, known)
            })
        });
        known.insert(heaps, wins);
        wins
    }
    search(heaps.to_vec(), misere, &mut Default::default())
}
