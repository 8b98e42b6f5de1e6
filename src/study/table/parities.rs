//! Which pairs parity allows: the colourings, or the parity sets of a board that has none.

use super::Pair;
use crate::error::Result;
use crate::finder::parity;
use crate::game::{Cell, Instance, Problem, Question};
use crate::invariant::colouring::Colouring;
use crate::job::Job;

/// Sorted sets of holes, in each of which the number of pegs stays odd or stays even.
pub struct Parities(Vec<Vec<Cell>>);

impl Parities {
    pub fn new(board: &Problem, job: &Job) -> Result<Self> {
        let holes = board.holes().unwrap_or_default();
        if parity::applies(board) {
            let instance = Instance::new(&Question::new(board.clone()), holes.to_vec(), job)?;
            return parity::sets(&instance, job).map(Self);
        }
        // A jump changes two cells of any two colours.
        let without = |(colouring, colour): (Colouring, usize)| {
            holes.iter().copied().filter(|&hole| colouring.colour(hole) != colour).collect()
        };
        Ok(Self(itertools::iproduct!(Colouring::all(board), 0..2).map(without).collect()))
    }

    pub fn allow(&self, Pair { vacate, finish }: Pair) -> bool {
        self.0.iter().all(|set| {
            let inside = |cell| usize::from(set.binary_search(&cell).is_ok());
            (set.len() - inside(vacate)) % 2 == inside(finish)
        })
    }
}
