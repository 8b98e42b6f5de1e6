//! Pegs in one row, in linear time.

pub mod automata;
mod explanation;
mod pieces;
#[cfg(test)]
mod tests;
mod zipper;

use std::sync::LazyLock;

use super::Outcome;
use crate::certificate::rules::automaton::as_word;
use crate::certificate::rules::last_jump;
use crate::certificate::{Automaton, End, LastJump};
use crate::error::{Error, Result};
use crate::game::{Cell, Goal, Jump, Position, Problem, Question};
use crate::limits::Limits;
pub use explanation::explain;
use pieces::Piece;

/// The words that reduce to one peg, after Moore and Eppstein. `pegsat theorems` proves it.
pub static WINNABLE: LazyLock<Automaton> = LazyLock::new(|| {
    automata::from_pattern(
        "O*(X|XX|XX(OX)*(OO|OO(XX)+|(XX)+OO|(XX)*XOXX|XXOX(XX)*)(XO)*XX\
         |XX(OX)*(XX)*OX|XO(XX)*(XO)*XX)O*",
    )
});

/// The same words, with a bar `I` between the cells of the last two pegs.
pub static LAST_JUMP: LazyLock<LastJump> = LazyLock::new(|| {
    automata::with_bar_from_pattern(
        "O*(XIX|XX(OX)*OIX|XIO(XO)*XX|XO(XX)*XIX(XO)*XX|XX(OX)*XIX(XX)*OX\
         |XX(OX)*(OIO|OO(XX)*XIX|XIX(XX)*OO|XXOIX|XIOXX|XXOX(XX)*XIX|XIX(XX)*XOXX)(XO)*XX)O*",
    )
});

/// Whether the pegs lie in one row of the unbounded board.
pub fn applies(problem: &Problem) -> bool {
    problem.holes().is_none() && as_word(problem).is_some()
}

/// `None` unless the pegs lie in one row and the unbounded row's answer settles the question.
pub fn decide(question: &Question, limits: &Limits) -> Result<Option<Outcome>> {
    let problem = question.problem();
    let Some((axis, gaps)) = as_word(problem) else { return Ok(None) };
    let pieces = pieces::fewest(&gaps);
    limits.spend(gaps.len() / 20)?;
    if pieces.len() > *question.final_pegs().end() {
        return Ok(Some(Outcome::Loss(End::Automaton(WINNABLE.clone()).into())));
    }
    if question.openings().is_some() {
        return Ok(None);
    }
    let may_stay = |cell: Cell| match problem.goal() {
        Goal::AtMost(_) => question.may_end_on(cell),
        goal => goal.cells().binary_search(&cell).is_ok(),
    };
    let mut game = Fitting::start(problem, Position::meets_goal, limits)?;
    game.reduce(axis, &gaps, &pieces, may_stay)?;
    let is_won = game.position.meets_goal()
        && game.position.pegs().into_iter().all(|peg| question.may_end_on(peg));
    if is_won {
        return Ok(Some(Outcome::Win(game.jumps)));
    }
    match last_jump::check(question, &LAST_JUMP, limits) {
        Err(Error::Rejected(_)) => Ok(None),
        checked => checked.map(|()| Some(Outcome::Loss(End::LastJump(LAST_JUMP.clone()).into()))),
    }
}

/// A game that leaves as few pegs as the automaton allows, whatever the goal.
pub fn fewest(problem: &Problem, limits: &Limits) -> Result<Option<Vec<Jump>>> {
    let Some((axis, gaps)) = as_word(problem) else { return Ok(None) };
    let pieces = pieces::fewest(&gaps);
    let mut game = Fitting::start(problem, |_| false, limits)?;
    game.reduce(axis, &gaps, &pieces, |_| true)?;
    Ok((game.position.peg_count() == pieces.len()).then_some(game.jumps))
}

/// The unbounded row's solution, as far as the real board allows it.
struct Fitting<'a> {
    problem: &'a Problem,
    position: Position<'a>,
    jumps: Vec<Jump>,
    is_over: fn(&Position<'a>) -> bool,
    limits: &'a Limits,
}

impl<'a> Fitting<'a> {
    fn start(
        problem: &'a Problem,
        is_over: fn(&Position<'a>) -> bool,
        limits: &'a Limits,
    ) -> Result<Self> {
        limits.reserve(problem.pegs().len() * 3 * size_of::<Jump>())?;
        let jumps = Vec::with_capacity(problem.pegs().len());
        Ok(Self { problem, position: Position::start(problem), jumps, is_over, limits })
    }

    /// Brings each piece down to a pair inside its own span, and then each pair down to a peg.
    ///
    /// No pair is ever hemmed in by pegs: `X XX X` could be cut into fewer pieces.
    fn reduce(
        &mut self,
        axis: Cell,
        gaps: &[u64],
        pieces: &[Piece],
        may_stay: impl Fn(Cell) -> bool,
    ) -> Result<()> {
        let mut pairs = Vec::new();
        for piece in pieces.iter().filter(|piece| piece.len() > 1) {
            let first = self.problem.pegs()[piece.start];
            let cell = |offset: usize| first.plus(axis.times(offset as i32));
            let reduction =
                zipper::reduce_to_pair(pieces::word(&gaps[piece.clone()]), self.limits)?;
            for (from, to) in reduction.jumps {
                self.attempt(Jump::new(cell(from), cell(to)))?;
            }
            pairs.push(cell(reduction.pair));
        }
        // At the edge of a board, a pair may have to wait until its right neighbour has made room.
        for &left in pairs.iter().chain(pairs.iter().rev()) {
            let choices =
                [Jump::towards(left.plus(axis), axis.times(-1)), Jump::towards(left, axis)];
            for jump in choices.into_iter().filter(|jump| may_stay(jump.to)) {
                self.attempt(jump)?;
            }
        }
        Ok(())
    }

    /// Plays the jump if it is legal and still needed.
    fn attempt(&mut self, jump: Jump) -> Result<()> {
        if !(self.is_over)(&self.position) && self.position.play(jump).is_ok() {
            self.jumps.push(jump);
            if self.jumps.len().is_multiple_of(1024) {
                self.limits.spend(300)?;
            }
        }
        Ok(())
    }
}
