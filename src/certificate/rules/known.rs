//! The pairs of a start and a goal position that earlier cases have refuted on the same board.

use rustc_hash::FxHashSet;

use crate::certificate::messages::Flaw;
use crate::error::{Error, Result, require};
use crate::game::{Cell, Isometry, Question};

#[derive(Default)]
pub struct Known(FxHashSet<[Vec<Cell>; 2]>);

impl Known {
    /// Notes a refuted question, unless its refutation may rest on a further condition or bound.
    pub fn note(&mut self, question: &Question) {
        self.0.extend(question.bare_ends().map(|ends| ends.map(<[_]>::to_vec)));
    }

    /// Checks that `map` is a symmetry of the board that takes the question to a refuted one.
    pub fn check(&self, question: &Question, map: &Isometry) -> Result<()> {
        let problem = question.problem();
        require!(problem.board_is_kept_by(map), Flaw::MapNoSymmetry);
        let image = |cells: &[Cell]| map.apply_to_all(cells);
        let pair = image(problem.pegs()).zip(question.goal_position().and_then(image));
        let pair = pair.map(<[_; 2]>::from).filter(|pair| self.0.contains(pair));
        pair.map(drop).ok_or_else(|| Error::rejected(Flaw::CaseUnknown))
    }
}
