//! The graphs that heaps can stand on, and what makes a list of numbers one.

use crate::words::heap_name;

/// What a ruleset allows of its graph.
#[derive(Debug, PartialEq, Eq)]
pub struct GraphKind {
    /// Heaps stand on the vertices of a directed graph, and on the edges of any other.
    pub directed: bool,
    pub most_vertices: usize,
    pub most_links: usize,
    /// Each ready graph's name, and its list.
    pub ready: &'static [(&'static str, &'static [u64])],
}

/// Arcs or edges, each a pair of vertices that are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    pub links: Vec<[usize; 2]>,
    pub directed: bool,
}

impl GraphKind {
    pub fn link_noun(&self) -> &'static str {
        if self.directed { "arc" } else { "edge" }
    }

    pub fn graph(&self, list: &[u64]) -> Graph {
        let pairs = list.as_chunks::<2>().0.iter();
        Graph {
            links: pairs
                .map(|pair| pair.map(|vertex| vertex as usize))
                .collect(),
            directed: self.directed,
        }
    }

    /// Why this list is no such graph, if it is not.
    pub(super) fn fault(&self, list: &[u64]) -> Option<String> {
        let (noun, last) = (self.link_noun(), self.most_vertices as u64 - 1);
        if let Some(vertex) = list.iter().find(|&&vertex| vertex > last) {
            return Some(format!(
                "there is no vertex {vertex}: they run from 0 to {last}"
            ));
        }
        if list.len() % 2 == 1 {
            return Some(format!("the last {noun} has only one end"));
        }
        let graph = self.graph(list);
        if !(1..=self.most_links).contains(&graph.links.len()) {
            return Some(format!(
                "a graph has 1 to {} {noun}s, not {}",
                self.most_links,
                graph.links.len()
            ));
        }
        graph
            .links
            .iter()
            .enumerate()
            .find_map(|(index, &[from, to])| {
                if from == to {
                    Some(format!("an {noun} joins vertex {from} to itself"))
                } else {
                    let is_repeat = graph.link(from, to) != Some(index);
                    is_repeat.then(|| format!("the {noun} from {from} to {to} is there twice"))
                }
            })
    }
}

impl Graph {
    pub fn vertices(&self) -> usize {
        self.links.iter().flatten().max().map_or(0, |last| last + 1)
    }

    /// The place of the link that leads from one vertex to another.
    pub fn link(&self, from: usize, to: usize) -> Option<usize> {
        (self.links.iter()).position(|&it| it == [from, to] || (!self.directed && it == [to, from]))
    }

    /// A vertex with a heap on it goes by the heap's letter.
    pub fn vertex_name(&self, vertex: usize) -> String {
        if self.directed {
            heap_name(vertex)
        } else {
            vertex.to_string()
        }
    }
}
