//! Heaps on a graph: on the vertices of a directed one, or on the edges that a marker walks along.

use super::prelude::*;

pub const DIGRAPH_CARD: Card = Card::new("Counters that travel along arcs", &[DIGRAPH]);
pub const GRAPH_CARD: Card = Card::new("A marker walks from heap to heap", &[GRAPH]);

const ARCS: GraphKind = GraphKind {
    directed: true,
    most_vertices: 6,
    most_links: 10,
    ready: &[
        ("Triangle", &[0, 1, 1, 2, 2, 0]),
        ("Two-cycle", &[0, 1, 1, 0]),
        ("Square", &[0, 1, 1, 2, 2, 3, 3, 0]),
        ("Fork", &[0, 1, 0, 2]),
    ],
};

const EDGES: GraphKind = GraphKind {
    directed: false,
    most_vertices: 8,
    most_links: 12,
    ready: &[
        ("Square", &[0, 1, 1, 2, 2, 3, 3, 0]),
        ("Path", &[0, 1, 1, 2, 2, 3]),
        ("Triangle", &[0, 1, 1, 2, 2, 0]),
        ("Pentagon", &[0, 1, 1, 2, 2, 3, 3, 4, 4, 0]),
        ("K4", &[0, 1, 1, 2, 2, 0, 0, 3, 1, 3, 2, 3]),
        (
            "Cube",
            &[
                0, 1, 1, 2, 2, 3, 3, 0, 4, 5, 5, 6, 6, 7, 7, 4, 0, 4, 1, 5, 2, 6, 3, 7,
            ],
        ),
    ],
};

const DIGRAPH: Variant = Variant::new("digraph-yama-nim", "Digraph Yama Nim", |values| {
    unsolved(Digraph(ARCS.graph(values.list(0))))
})
.arxiv("2510.03088")
.parameters(&[Parameter {
    name: "arcs",
    label: "Graph",
    kind: ParameterKind::Graph(ARCS),
    default: "0,1,1,2,2,0",
}]);

const GRAPH: Variant = Variant::new("graph-nim", "Graph Nim", |values| {
    unsolved(Walk(EDGES.graph(values.list(0))))
})
.arxiv("1208.5496")
.parameters(&[Parameter {
    name: "edges",
    label: "Graph",
    kind: ParameterKind::Graph(EDGES),
    default: "0,1,1,2,2,3,3,0",
}]);

fn shape(graph: &Graph, heaps: usize, sizes: [u64; 4]) -> Shape {
    let opening: Vec<u64> = sizes.into_iter().cycle().take(heaps).collect();
    Shape {
        order: Order::Row,
        leaves_counters: true,
        graph: Some(graph.clone()),
        ..Shape::fixed(MoveStyle::OneHeap, &opening)
    }
}

struct Digraph(Graph);

impl Ruleset for Digraph {
    fn shape(&self) -> Shape {
        Shape {
            bound: Bound::Average,
            ..shape(&self.0, self.0.vertices(), [6, 4, 5, 3])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let at = |vertex: usize| {
            let (mut gifted, mut least) = (from.clone(), 1);
            for &[_, head] in self.0.links.iter().filter(|arc| arc[0] == vertex) {
                gifted.set(head, from[head] + 1);
                least += 1;
            }
            leave(&gifted, vertex, 0..(from[vertex] + 1).saturating_sub(least))
        };
        Box::new(
            (0..from.len())
                .map(at)
                .collect::<Vec<_>>()
                .into_iter()
                .flatten(),
        )
    }

    /// A heap gains one counter for every two or more that its neighbours lose.
    fn most_positions(&self, heaps: usize, size: f64) -> Option<f64> {
        Some((1.7 * size + 1.0).powi(heaps as i32))
    }
}

impl Presentation for Digraph {
    fn rule(&self) -> String {
        let arcs = self
            .0
            .links
            .iter()
            .map(|&[from, to]| format!("{}→{}", heap_name(from), heap_name(to)));
        format!(
            "Take from one heap, more counters than it has arrows out. One counter goes along each arrow, and the rest leave. Arrows: {}.",
            joined(arcs, ", ")
        )
    }
}

struct Walk(Graph);

impl Walk {
    /// Where the marker comes to by crossing this edge, if it is at one end.
    fn across(&self, edge: usize, position: &[u64]) -> Option<u64> {
        let (ends, marker) = (
            self.0.links.get(edge)?.map(|end| end as u64),
            position.last()?,
        );
        ends.contains(marker).then(|| ends[0] + ends[1] - marker)
    }
}

impl Ruleset for Walk {
    fn shape(&self) -> Shape {
        Shape {
            state: State::new(&[0], ", one for each edge, then the marker’s vertex"),
            ..shape(&self.0, self.0.links.len(), [3, 2, 4, 4])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let edges = self.0.links.len();
        let along = |edge| {
            Some(leave(
                &from.with(edges, self.across(edge, from)?),
                edge,
                0..from[edge],
            ))
        };
        Box::new(
            (0..edges)
                .filter_map(along)
                .collect::<Vec<_>>()
                .into_iter()
                .flatten(),
        )
    }

    fn after(&self, from: &Position, heaps: &[u64]) -> Position {
        let edge = heaps
            .iter()
            .zip(from.iter())
            .position(|(new, old)| new != old);
        let marker = edge.and_then(|edge| self.across(edge, from));
        Position::joined(&[heaps, &[marker.unwrap_or(0)]])
    }

    fn opening(&self, sizes: &[u64]) -> Option<Position> {
        Some(Position::joined(&[
            sizes,
            &[self.0.links.first()?[0] as u64],
        ]))
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        let marker = position.last().copied().unwrap_or(0);
        in_range(
            "the marker’s vertex",
            0..=self.0.vertices() as u64 - 1,
            marker,
        )
    }

    fn most_moves(&self, _heaps: u32, size: f64) -> f64 {
        (2 * self.0.links.len()) as f64 / self.0.vertices() as f64 * size
    }

    fn most_positions(&self, _heaps: usize, size: f64) -> Option<f64> {
        Some((size + 1.0).powi(self.0.links.len() as i32) * self.0.vertices() as f64)
    }
}

impl Presentation for Walk {
    fn rule(&self) -> String {
        let edge =
            |(edge, [from, to]): (usize, &[usize; 2])| format!("{} {from}–{to}", heap_name(edge));
        format!(
            "Take any number from an edge that touches the marker. The marker then crosses that edge. Edges: {}.",
            joined(self.0.links.iter().enumerate().map(edge), ", ")
        )
    }

    fn size_name(&self, index: usize) -> Option<String> {
        let [from, to] = self.0.links.get(index)?;
        Some(format!("Edge {} ({from}–{to})", heap_name(index)))
    }

    fn note(&self, position: &Position) -> Option<String> {
        Some(format!("The marker is at {}", position.last()?))
    }
}
