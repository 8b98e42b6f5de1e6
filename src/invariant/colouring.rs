//! The mod-3 colourings.
//!
//! The three cells of a jump have three different colours, so a jump flips the parity of all three
//! colour counts. Which colour is the odd one out, if any, therefore never changes.

use itertools::Itertools;

use crate::game::{Cell, Goal, Lattice, Problem, Question};

/// Colours a cell by its coordinates, added or subtracted as `signs` says, mod 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colouring {
    pub signs: Cell,
}

impl Colouring {
    pub fn all(problem: &Problem) -> Vec<Self> {
        let dimensions = problem.dimensions();
        let count = match problem.lattice() {
            Lattice::Square => 1 << (dimensions - 1),
            Lattice::Triangular => 1,
            // Every such colouring gives one colour to all three cells of some diagonal jump.
            Lattice::Diagonal | Lattice::Listed => 0,
        };
        let signs =
            |minus: u32| Cell::from_fn(dimensions, |axis| [1, -1][(minus >> axis) as usize & 1]);
        (0..count).map(|choice| Self { signs: signs(choice << 1) }).collect()
    }

    pub fn colour(self, cell: Cell) -> usize {
        let terms = self.signs.coordinates().iter().zip(cell.coordinates());
        terms
            .map(|(sign, value)| (sign * value).rem_euclid(3).unsigned_abs() as usize)
            .sum::<usize>()
            % 3
    }

    pub fn counts(self, pegs: &[Cell]) -> [usize; 3] {
        let mut counts = [0; 3];
        pegs.iter().for_each(|&peg| counts[self.colour(peg)] += 1);
        counts
    }

    /// The colour whose count differs in parity from both others.
    pub fn odd_one_out(self, pegs: &[Cell]) -> Option<usize> {
        let parity = self.counts(pegs).map(|count| count % 2);
        (0..3).find(|&colour| parity.iter().filter(|&&other| other == parity[colour]).count() == 1)
    }
}

/// The odd colour out in every colouring, which every later position shares.
pub struct Class(Vec<(Colouring, Option<usize>)>);

impl Class {
    pub fn of_start(problem: &Problem) -> Self {
        let with_odd = |colouring: Colouring| (colouring, colouring.odd_one_out(problem.pegs()));
        Self(Colouring::all(problem).into_iter().map(with_odd).collect())
    }

    pub fn contains(&self, pegs: &[Cell]) -> bool {
        self.0.iter().all(|&(colouring, odd)| colouring.odd_one_out(pegs) == odd)
    }
}

/// Whether the goal is one given position or one peg, and none of those is in the start's class.
pub fn refutes(question: &Question) -> bool {
    let problem = question.problem();
    if question.free_start().is_some() || Colouring::all(problem).is_empty() {
        return false;
    }
    let class = Class::of_start(problem);
    match (problem.goal(), question.listed_finishes()) {
        (Goal::Exactly(cells), _) => !class.contains(cells),
        (Goal::AtMost(1), Some(cells)) => {
            !cells.iter().any(|&cell| class.contains(&[cell]) && question.may_end_on(cell))
        }
        (Goal::AtMost(1), None) => {
            let mut residues = (0..problem.dimensions()).map(|_| 0..3).multi_cartesian_product();
            !residues.any(|at| class.contains(&[Cell::from_fn(at.len(), |axis| at[axis])]))
        }
        _ => false,
    }
}
