//! Numbered vertices and edges, on their way to becoming a board.

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::game::{Cell, MAX_CELLS, Problem};
use crate::notation::messages::BadGraph;

#[derive(Default)]
pub struct Network {
    /// Besides the ends of the edges.
    pub vertices: Vec<i32>,
    pub edges: Vec<[i32; 2]>,
}

impl Network {
    /// Fails once there is far more than a board may have, before it fills the memory.
    pub fn check_size(&self) -> Result<(), BadGraph> {
        match self.vertices.len().max(self.edges.len()) > MAX_CELLS {
            true => Err(BadGraph::TooLarge { most: MAX_CELLS }),
            false => Ok(()),
        }
    }

    /// The board with a peg on every vertex.
    pub fn full_board(&self) -> Result<Problem> {
        let cell = |vertex: i32| Cell::from_fn(1, |_| vertex);
        let holes = self
            .edges
            .iter()
            .flatten()
            .chain(&self.vertices)
            .copied()
            .sorted_unstable()
            .dedup()
            .map(cell)
            .collect_vec();
        if holes.is_empty() {
            return Err(Error::input(BadGraph::NoGraph));
        }
        let edges = self.edges.iter().map(|edge| edge.map(cell)).collect_vec();
        Problem::on_graph(holes.clone(), &edges, holes)
    }
}
