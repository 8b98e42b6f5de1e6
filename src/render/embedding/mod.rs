//! Places the holes of a board whose coordinates say nothing of its shape, such as a graph.

mod graph;
mod shapes;
mod stress;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

use itertools::Itertools;

use crate::game::{Cell, Problem};
use graph::Graph;
pub use shapes::{Spot, bounds, distance_to_segment};

/// Past these a drawing is a blot, and the layout takes more than a moment.
const MOST_HOLES: usize = 1000;
const MOST_LINKS: usize = 8000;
/// Between the boxes of two components, in units of the shortest edge.
const GAP: f64 = 1.3;

/// The pairs of holes that follow each other on a line, or a graph's edges: each once, and sorted.
pub fn links(problem: &Problem) -> Vec<[Cell; 2]> {
    let Some(listing) = problem.listing() else { return Vec::new() };
    let halves = listing.jumps().iter().map(|jump| [jump.from, jump.over()]);
    let halves = halves.map(|[a, b]| [a.min(b), a.max(b)]).dedup();
    listing.edges().map_or_else(|| halves.sorted_unstable().dedup().collect(), <[_]>::to_vec)
}

/// A spot for each hole, with the top left at the origin and no two much closer than 1. `None`
/// if the board is too large. The same board always gets the same spots.
pub fn of(problem: &Problem) -> Option<Rc<[Spot]>> {
    // A proof draws one board hundreds of times.
    thread_local!(static LAST: RefCell<Option<(Graph, Rc<[Spot]>)>> = const { RefCell::new(None) });
    let holes = problem.holes().filter(|holes| holes.len() <= MOST_HOLES)?;
    let links = Some(links(problem)).filter(|links| links.len() <= MOST_LINKS)?;
    let number = |hole| holes.binary_search(hole).ok();
    let edges = links.iter().filter_map(|[a, b]| Some([number(a)?, number(b)?]));
    let graph = Graph::new(holes.len(), edges.collect());
    LAST.with_borrow_mut(|last| {
        last.take_if(|(known, _)| *known != graph);
        let (_, spots) = last.get_or_insert_with(|| (graph.clone(), place(&graph).into()));
        Some(spots.clone())
    })
}

/// Each component by itself, and then all of them in rows, the largest first.
fn place(graph: &Graph) -> Vec<Spot> {
    let laid_out = |members: Vec<usize>| {
        let spots = stress::best_layout(&graph.induced(&members), graph.size());
        (members, bounds(&spots), spots)
    };
    let parts = graph.components().into_iter().map(laid_out).collect_vec();
    let size = |[low, high]: &[Spot; 2]| [0, 1].map(|axis| high[axis] - low[axis] + GAP);
    let area: f64 = parts.iter().map(|(_, ends, _)| size(ends).iter().product::<f64>()).sum();
    let most_across = (1.6 * area.sqrt()).max(9.0);
    let (mut all, mut corner, mut row_height) = (vec![[0.0; 2]; graph.size()], [0.0; 2], 0.0);
    for (members, ends, spots) in parts {
        let [width, height] = size(&ends);
        if corner[0] > 0.0 && corner[0] + width > most_across {
            (corner, row_height) = ([0.0, corner[1] + row_height], 0.0);
        }
        for (member, spot) in members.into_iter().zip(spots) {
            all[member] = [0, 1].map(|axis| corner[axis] + spot[axis] - ends[0][axis]);
        }
        corner[0] += width;
        row_height = height.max(row_height);
    }
    all
}
