//! Choosing a ready graph, or switching the arcs or edges of one's own. Each change shows at once.

use super::{ParameterAction, changed};
use crate::rules::{GraphKind, Parameter, Rules, Value};
use crate::view::{Block, Choices};

pub(super) fn blocks(
    rules: &Rules,
    parameter: &Parameter,
    kind: &GraphKind,
    list: &[u64],
    is_unfolded: bool,
) -> Vec<Block<ParameterAction>> {
    let set = |list: Vec<u64>| ParameterAction::Rules(changed(rules, parameter, Value::List(list)));
    let ready = kind
        .ready
        .iter()
        .map(|&(name, ready)| (name, (ready == list, set(ready.to_vec()))));
    let own = (
        "My own",
        (is_unfolded, ParameterAction::Unfold(!is_unfolded)),
    );
    let choices = Choices::several(
        "graph",
        parameter.label,
        ready.chain([own]),
        |it| it.0,
        |it| it.1,
    );

    // One vertex more than the graph has is on offer, so that it can grow.
    let graph = kind.graph(list);
    let vertices = (graph.vertices() + 1).min(kind.most_vertices);
    let row = |from: usize| {
        let switch = |to: usize| {
            let (mut links, place) = (graph.links.clone(), graph.link(from, to));
            match place {
                Some(place) => _ = links.remove(place),
                None => links.push([from, to]),
            }
            let list = links
                .into_iter()
                .flatten()
                .map(|vertex| vertex as u64)
                .collect();
            (graph.vertex_name(to), (place.is_some(), set(list)))
        };
        let others = (0..vertices).filter(|&to| to > from || (kind.directed && to < from));
        let label = format!(
            "{} {} to",
            if kind.directed { "From" } else { "Join" },
            graph.vertex_name(from)
        );
        Choices::several(
            &format!("graph-from-{from}"),
            label,
            others.map(switch),
            |it| it.0,
            |it| it.1,
        )
    };
    let rows = (0..vertices - usize::from(!kind.directed)).filter(|_| is_unfolded);
    [choices]
        .into_iter()
        .chain(rows.map(row))
        .map(Block::from)
        .collect()
}
