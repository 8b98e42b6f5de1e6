//! Numbered vertices and edges, on their way to becoming a board.

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::game::{Cell, MAX_CELLS, Problem};

#[derive(Default)]
pub struct Network {
    /// Besides the ends of the edges.
    pub vertices: Vec<i32>,
    pub edges: Vec<[i32; 2]>,
}

impl Network {
    /// Fails once there is far more than a board may have, before it fills the memory.
    pub fn check_size(&self) -> Result<(), String> {
        match self.vertices.len().max(self.edges.len()) > MAX_CELLS {
            true => Err(format!("the graph is over the limit of {MAX_CELLS} vertices or edges")),
            false => Ok(()),
        }
    }

    /// Each vertex once, in order.
    pub fn all_vertices(&self) -> Vec<i32> {
        let ends = self.edges.iter().flatten();
        ends.chain(&self.vertices).copied().sorted_unstable().dedup().collect()
    }

    /// The board with a peg on every vertex. `place` says where the text gave it.
    pub fn full_board(&self, place: &str) -> Result<Problem> {
        let cell = |vertex: i32| Cell::from_fn(1, |_| vertex);
        let holes = self.all_vertices().into_iter().map(cell).collect_vec();
        if holes.is_empty() {
            return Err(Error::input(format!("{place}: the graph has no vertex")));
        }
        let edges = self.edges.iter().map(|edge| edge.map(cell)).collect_vec();
        Problem::on_graph(holes.clone(), &edges, holes)
            .map_err(|cause| Error::input(format!("{place}: {cause}")))
    }
}
