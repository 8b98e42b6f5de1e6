//! Lays out a connected graph so that distances on the page follow distances along its edges.
//!
//! The stress of a layout is the sum of the squared relative errors of those distances (Kamada and
//! Kawai). Majorisation lowers it step by step. It runs from several starts, and the clearest wins.

use itertools::Itertools;

use super::graph::Graph;
use super::shapes::{self, Spot, bounds, cross, distance, distance_to_segment, nearest_on};

/// Visits to a pair of vertices, in all: about a second.
const WORK: usize = 40_000_000;
const MOST_SWEEPS: usize = 150;
const MOST_RANDOM_STARTS: usize = 20;
/// The least distance between two vertices, and between a vertex and an edge that passes it.
const SPACING: f64 = 0.9;
const CLEARANCE: f64 = 0.33;
/// To part its closest vertices a layout grows this much at most. Then they are pushed apart.
const MOST_GROWTH: f64 = 2.5;
/// Past this, no effort goes into keeping edges off vertices and off each other.
const MOST_EDGES_UNTANGLED: usize = 200;

/// `whole` is the number of vertices in this and all other components, which share the work.
pub fn best_layout(graph: &Graph, whole: usize) -> Vec<Spot> {
    if let Some(path) = shapes::rows(graph) {
        return path;
    }
    if let Some(circles) = shapes::two_circles(graph) {
        return scaled(&circles, 1.0 / closest(&circles));
    }
    let (size, circle) = (graph.size(), shapes::circle(graph));
    let is_cycle = graph.neighbours.iter().all(|near| near.len() == 2);
    // With two thirds of all possible edges, only a circle keeps them off the other vertices.
    if is_cycle || size > 4 && 3 * graph.edges.len() >= size * (size - 1) {
        return scaled(&circle, 1.0 / closest(&circle));
    }
    let distances = graph.distances();
    let reach = |vertex: &usize| distances[*vertex].iter().copied().fold(0.0, f64::max) as usize;
    let rings = shapes::rings(graph, (0..size).min_by_key(reach).unwrap_or(0));

    let sweeps = WORK / (size * whole);
    let mut random = fastrand::Rng::with_seed(1);
    let scattered = (0..MOST_RANDOM_STARTS)
        .map(|_| (0..size).map(|_| [random.f64(), random.f64()]).collect_vec());
    let starts = [rings.clone(), circle.clone()].into_iter().chain(scattered);
    let starts = starts.take((sweeps / MOST_SWEEPS).max(1));
    let relaxed = starts.map(|start| relax(start, &distances, sweeps.min(MOST_SWEEPS)));
    let layouts = relaxed.chain([rings, circle]).map(|layout| spaced(&layout, graph));
    let judged = layouts.map(|layout| (blemish(&layout, graph, &distances), layout));
    let best = judged.min_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    shapes::upright(&best.map(|(_, layout)| layout).unwrap_or_default())
}

/// Moves each vertex in turn to the weighted mean of where the others would have it.
fn relax(mut spots: Vec<Spot>, distances: &[Vec<f64>], sweeps: usize) -> Vec<Spot> {
    for (vertex, wanted) in (0..sweeps).flat_map(|_| distances.iter().enumerate()) {
        let (own, mut sum, mut total) = (spots[vertex], [0.0; 2], 0.0);
        for (&other, &wanted) in spots.iter().zip(wanted).filter(|(_, wanted)| **wanted > 0.0) {
            let (weight, stretch) = (wanted.powi(-2), wanted / distance(own, other).max(1e-9));
            sum[0] += weight * (other[0] + stretch * (own[0] - other[0]));
            sum[1] += weight * (other[1] + stretch * (own[1] - other[1]));
            total += weight;
        }
        spots[vertex] = sum.map(|it| it / total);
    }
    spots
}

/// With room for a peg on each vertex, and as far as possible clear of the edges that pass it.
fn spaced(spots: &[Spot], graph: &Graph) -> Vec<Spot> {
    const PUSHES: usize = 20;
    let lengths = graph.edges.iter().map(|&[a, b]| distance(spots[a], spots[b]));
    let unit = graph.edges.len() as f64 / lengths.sum::<f64>();
    // Where all vertices are a few edges apart, it is their number that calls for room.
    let [low, high] = bounds(spots);
    let least = unit.max(2.5 * ((spots.len() as f64).sqrt() - 2.0) / distance(low, high));
    let mut spots = scaled(spots, (SPACING / closest(spots)).min(MOST_GROWTH * unit).max(least));
    for _ in 0..PUSHES {
        for (a, b) in (0..spots.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            (spots[a], spots[b]) =
                (pushed(spots[a], spots[b], SPACING), pushed(spots[b], spots[a], SPACING));
        }
        let edges = graph.edges.iter().filter(|_| graph.edges.len() <= MOST_EDGES_UNTANGLED);
        for (edge, vertex) in edges.cartesian_product(0..spots.len()) {
            if !edge.contains(&vertex) {
                let nearest = nearest_on(edge.map(|end| spots[end]), spots[vertex]);
                spots[vertex] = pushed(spots[vertex], nearest, 1.2 * CLEARANCE);
            }
        }
    }
    scaled(&spots, (SPACING / closest(&spots)).clamp(1.0, MOST_GROWTH))
}

/// Half of the way to being `wanted` away from `other`, if it is closer.
fn pushed(spot: Spot, other: Spot, wanted: f64) -> Spot {
    let gap = distance(spot, other).max(1e-9);
    let share = (wanted - gap).max(0.0) / gap / 2.0;
    [0, 1].map(|axis| spot[axis] + share * (spot[axis] - other[axis]))
}

/// How often an edge runs into a vertex, and the stress at the best scale, made worse by crossings.
fn blemish(spots: &[Spot], graph: &Graph, distances: &[Vec<f64>]) -> (usize, f64) {
    let pairs = (0..spots.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let ratios = pairs.map(|(a, b)| distance(spots[a], spots[b]) / distances[a][b]).collect_vec();
    let (sum, squares) = (ratios.iter().sum::<f64>(), ratios.iter().map(|it| it * it).sum::<f64>());
    let stress = 1.0 - sum * sum / squares / ratios.len() as f64;
    if graph.edges.len() > MOST_EDGES_UNTANGLED {
        return (0, stress);
    }
    let segments = graph.edges.iter().map(|edge| edge.map(|end| spots[end])).collect_vec();
    let crossings = segments.iter().array_combinations().filter(|&[&a, &b]| cross(a, b)).count();
    let grazes = segments.iter().cartesian_product(spots).filter(|&(&segment, spot)| {
        !segment.contains(spot) && distance_to_segment(*spot, segment) < CLEARANCE
    });
    (grazes.count(), stress * (1.0 + 3.0 * crossings as f64 / segments.len() as f64))
}

fn closest(spots: &[Spot]) -> f64 {
    let gaps = spots.iter().array_combinations().map(|[&a, &b]| distance(a, b));
    gaps.fold(f64::INFINITY, f64::min)
}

fn scaled(spots: &[Spot], factor: f64) -> Vec<Spot> {
    spots.iter().map(|spot| spot.map(|value| value * factor)).collect()
}
