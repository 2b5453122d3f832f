//! Where a graph's vertices and heaps go, within a square from 0 to 1.

use std::f32::consts::{PI, TAU};

use crate::rules::Graph;

type Point = [f32; 2];

/// The radius of an inner ring, where the outer one's is 1.
const INNER: f32 = 0.46;

#[derive(Clone, Debug)]
pub struct GraphDrawing {
    pub graph: Graph,
    pub vertices: Vec<Point>,
    pub heaps: Vec<Point>,
    pub marker: Option<usize>,
}

impl GraphDrawing {
    /// A ring, a ring round a hub, or a ring within a ring: whichever leaves the heaps most room.
    pub fn new(graph: &Graph, marker: Option<usize>) -> Self {
        let count = graph.vertices();
        let mut ways = vec![ring(count, 1.0)];
        if count >= 4 {
            ways.push([ring(count - 1, 1.0), vec![[0.0; 2]]].concat());
        }
        if count >= 6 && count.is_multiple_of(2) {
            ways.push([ring(count / 2, 1.0), ring(count / 2, INNER)].concat());
        }
        let drawn = |vertices: Vec<Point>| Self::on(graph, filling(vertices), marker);
        let better = |best: Self, other: Self| {
            if other.merit() > best.merit() {
                other
            } else {
                best
            }
        };
        ways.into_iter()
            .map(drawn)
            .reduce(better)
            .unwrap_or_else(|| drawn(Vec::new()))
    }

    fn on(graph: &Graph, vertices: Vec<Point>, marker: Option<usize>) -> Self {
        let mut heaps = if graph.directed {
            vertices.clone()
        } else {
            Vec::new()
        };
        for ends in graph.links.iter().filter(|_| !graph.directed) {
            let [from, to] = ends.map(|end| vertices[end]);
            let along =
                |share: f32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            // A heap stands at the middle of its edge, unless another is there already.
            let mut places = [0.5, 0.27, 0.73].map(along).into_iter();
            let is_free = |place: &Point| {
                heaps
                    .iter()
                    .chain(&vertices)
                    .all(|it| apart(*it, *place) > 0.11)
            };
            heaps.push(places.find(is_free).unwrap_or(along(0.38)));
        }
        Self {
            graph: graph.clone(),
            vertices,
            heaps,
            marker,
        }
    }

    fn merit(&self) -> f32 {
        let lines = || (self.graph.links.iter()).map(|ends| ends.map(|end| self.vertices[end]));
        let crossings = lines().flat_map(|a| lines().filter(move |&b| parts(a, b) && parts(b, a)));
        let heaps = self.heaps.iter().enumerate();
        let gaps = heaps.flat_map(|(index, a)| self.heaps[..index].iter().map(|b| apart(*a, *b)));
        gaps.fold(1.0, f32::min) / (1.0 + crossings.count() as f32)
    }
}

/// Points clockwise round a circle, with a flat side at the bottom.
fn ring(count: usize, radius: f32) -> Vec<Point> {
    let first = if count.is_multiple_of(2) {
        -PI / count as f32
    } else {
        0.0
    };
    let point = |index: usize| {
        let (across, up) = (first + TAU * index as f32 / count as f32).sin_cos();
        [across * radius, -up * radius]
    };
    (0..count).map(point).collect()
}

/// The points, stretched to reach the square's edges.
fn filling(mut points: Vec<Point>) -> Vec<Point> {
    for axis in 0..2 {
        let (low, high) = (points.iter()).fold((1.0, -1.0), |(low, high), it| {
            (it[axis].min(low), it[axis].max(high))
        });
        for point in &mut points {
            point[axis] = if high - low > 0.01 {
                (point[axis] - low) / (high - low)
            } else {
                0.5
            };
        }
    }
    points
}

fn apart([x, y]: Point, [other_x, other_y]: Point) -> f32 {
    (x - other_x).abs().max((y - other_y).abs())
}

/// Whether the line through the first two points has the other two on different sides.
fn parts([from, to]: [Point; 2], ends: [Point; 2]) -> bool {
    let [a, b] =
        ends.map(|[x, y]| (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]));
    a * b < -1e-6
}
