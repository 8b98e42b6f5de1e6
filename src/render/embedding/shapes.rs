//! Points in the plane, and the plain layouts of a connected graph: rows, circles and rings.

use std::f64::consts::TAU;

use itertools::Itertools;

use super::graph::Graph;

pub type Spot = [f64; 2];

/// A longer path turns back, row after row.
const SHORTEST_ROW: usize = 12;

pub fn distance(a: Spot, b: Spot) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

pub fn distance_to_segment(spot: Spot, segment: [Spot; 2]) -> f64 {
    distance(spot, nearest_on(segment, spot))
}

pub fn nearest_on([a, b]: [Spot; 2], spot: Spot) -> Spot {
    let along = (spot[0] - a[0]) * (b[0] - a[0]) + (spot[1] - a[1]) * (b[1] - a[1]);
    let share = (along / distance(a, b).powi(2)).clamp(0.0, 1.0);
    [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis]))
}

pub fn cross(first: [Spot; 2], second: [Spot; 2]) -> bool {
    let side =
        |[a, b]: [Spot; 2], c: Spot| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    let separates = |line, [a, b]: [Spot; 2]| side(line, a) * side(line, b) < 0.0;
    separates(first, second) && separates(second, first)
}

/// The top left and the bottom right.
pub fn bounds(spots: &[Spot]) -> [Spot; 2] {
    [f64::min, f64::max]
        .map(|pick| [0, 1].map(|axis| spots.iter().map(|it| it[axis]).reduce(pick).unwrap_or(0.0)))
}

/// `None` unless the graph is a path.
pub fn rows(graph: &Graph) -> Option<Vec<Spot>> {
    let end = graph.neighbours.iter().position(|near| near.len() < 2)?;
    let across = SHORTEST_ROW.max((2 * graph.size()).isqrt());
    let spot = |place: usize| {
        let (row, column) = (place / across, place % across);
        [if row % 2 == 0 { column } else { across - 1 - column } as f64, 1.2 * row as f64]
    };
    graph.neighbours.iter().all(|near| near.len() <= 2).then(|| along(&graph.tour(end), spot))
}

pub fn circle(graph: &Graph) -> Vec<Spot> {
    along(&graph.tour(0), |place| polar(1.0, place as f64 / graph.size() as f64))
}

/// A cycle around the other half of the vertices, with a spoke to each: the usual picture of
/// Petersen's graph, the cube and the prisms. `None` for a graph of any other kind.
pub fn two_circles(graph: &Graph) -> Option<Vec<Spot>> {
    const SIZES: std::ops::RangeInclusive<usize> = 6..=16;
    let (near, half) = (&graph.neighbours, graph.size() / 2);
    if !SIZES.contains(&graph.size()) || near.iter().any(|it| it.len() != 3) {
        return None;
    }
    let longer = |path: Vec<usize>| {
        let onwards = near[path[path.len() - 1]].iter().filter(|it| !path.contains(it));
        onwards.map(|&next| [&path[..], &[next]].concat()).collect_vec()
    };
    let paths =
        (1..half).fold(vec![vec![0]], |paths, _| paths.into_iter().flat_map(longer).collect());
    let order = paths.into_iter().find_map(|cycle| {
        let spoke = |&vertex: &usize| {
            near[vertex].iter().filter(|it| !cycle.contains(it)).exactly_one().ok()
        };
        let inner: Vec<usize> = cycle.iter().map(|it| spoke(it).copied()).collect::<Option<_>>()?;
        inner.iter().all_unique().then(|| [cycle, inner].concat())
    })?;
    let radius = |place| if place < half { 2.0 } else { 1.0 };
    Some(along(&order, |place| polar(radius(place), place as f64 / half as f64)))
}

/// A ring for each distance from `centre`. Each branch gets an angle in proportion to its leaves.
pub fn rings(graph: &Graph, centre: usize) -> Vec<Spot> {
    let (visits, mut leaves) = (graph.search(centre), vec![0.0_f64; graph.size()]);
    for visit in visits[1..].iter().rev() {
        leaves[visit.vertex] = leaves[visit.vertex].max(1.0);
        leaves[visit.parent] += leaves[visit.vertex];
    }
    let (mut spots, mut used) = (vec![[0.0; 2]; graph.size()], vec![0.0; graph.size()]);
    for visit in &visits[1..] {
        let (first, own) = (used[visit.parent], leaves[visit.vertex]);
        (used[visit.vertex], used[visit.parent]) = (first, first + own);
        spots[visit.vertex] = polar(visit.depth as f64, (first + own / 2.0) / leaves[centre]);
    }
    spots
}

/// Turned so that it is widest across, with its first vertex to the left. A round one gets that
/// vertex, or the first that is off centre, on top.
pub fn upright(spots: &[Spot]) -> Vec<Spot> {
    let mean = |axis: usize| spots.iter().map(|it| it[axis]).sum::<f64>() / spots.len() as f64;
    let centre = [mean(0), mean(1)];
    let centred = spots.iter().map(|it| [it[0] - centre[0], it[1] - centre[1]]).collect_vec();
    let moment = |a: usize, b: usize| centred.iter().map(|it| it[a] * it[b]).sum::<f64>();
    let (stretch, shear) = (moment(0, 0) - moment(1, 1), 2.0 * moment(0, 1));
    let is_round = stretch.hypot(shear) < 0.03 * (moment(0, 0) + moment(1, 1));
    let [x, y] = *centred.iter().find(|it| it[0].hypot(it[1]) > 0.3).unwrap_or(&centred[0]);
    let angle = if is_round { y.atan2(x) + TAU / 4.0 } else { shear.atan2(stretch) / 2.0 };
    let (sin, cos) = angle.sin_cos();
    let flip = if !is_round && x * cos + y * sin > 0.0 { -1.0 } else { 1.0 };
    centred.iter().map(|[x, y]| [flip * (x * cos + y * sin), y * cos - x * sin]).collect()
}

/// Clockwise from the top.
fn polar(radius: f64, turns: f64) -> Spot {
    let (sin, cos) = (turns * TAU).sin_cos();
    [radius * sin, -radius * cos]
}

fn along(order: &[usize], spot: impl Fn(usize) -> Spot) -> Vec<Spot> {
    (0..order.len()).sorted_by_key(|&place| order[place]).map(spot).collect()
}
