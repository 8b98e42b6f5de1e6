//! Familiar graphs look familiar, and any graph has room for its pegs.

use itertools::Itertools;

use super::graph::Graph;
use super::place;
use super::shapes::{bounds, cross, distance, distance_to_segment};

fn graph(size: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Graph {
    Graph::new(size, edges.into_iter().collect())
}

fn petersen() -> Graph {
    graph(10, (0..5).flat_map(|v| [[v, (v + 1) % 5], [v, v + 5], [v + 5, (v + 2) % 5 + 5]]))
}

#[test]
fn a_path_is_a_row_in_its_own_order() {
    let spots = place(&graph(4, [[0, 2], [2, 1], [1, 3]]));
    assert_eq!(spots, [[0.0, 0.0], [2.0, 0.0], [1.0, 0.0], [3.0, 0.0]]);
}

#[test]
fn trees_cycles_and_grids_have_no_crossing() {
    let grid = (0..12).flat_map(|v| [[v, v + 4], [v / 3 * 4 + v % 3, v / 3 * 4 + v % 3 + 1]]);
    let graphs = [
        graph(15, (1..15).map(|v| [(v - 1) / 2, v])),
        graph(13, (1..13).map(|v| [0, v])),
        graph(7, (0..7).map(|v| [v, (v + 3) % 7])),
        graph(16, grid),
    ];
    for graph in graphs {
        let spots = place(&graph);
        let segments = graph.edges.iter().map(|edge| edge.map(|end| spots[end]));
        assert!(!segments.array_combinations().any(|[a, b]| cross(a, b)), "{:?}", graph.edges);
    }
}

#[test]
fn no_peg_hides_another_or_an_edge() {
    let two_parts = graph(8, [[0, 1], [1, 2], [2, 0], [4, 5], [5, 6]]);
    for graph in [petersen(), graph(7, (0..7).array_combinations()), two_parts] {
        let spots = place(&graph);
        assert!(spots.iter().array_combinations().all(|[&a, &b]| distance(a, b) > 0.85));
        for (edge, vertex) in graph.edges.iter().cartesian_product(0..graph.size()) {
            let gap = distance_to_segment(spots[vertex], edge.map(|end| spots[end]));
            assert!(edge.contains(&vertex) || gap > 0.3, "{vertex} lies on {edge:?}");
        }
    }
}

#[test]
fn a_tangle_is_neither_crowded_nor_vast() {
    let mut random = fastrand::Rng::with_seed(1);
    let edges = (1..120).flat_map(|v| [(); 3].map(|()| [random.usize(..v), v])).unique();
    let spots = place(&graph(120, edges));
    assert!(spots.iter().array_combinations().all(|[&a, &b]| distance(a, b) > 0.85));
    assert!(bounds(&spots)[1].iter().all(|&side| side < 30.0), "{:?}", bounds(&spots));
}
