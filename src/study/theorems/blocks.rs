//! The law of blocks for every size and dimension. `docs/mathematics.md` has the induction, and this
//! checks each game that it rests on.

use std::sync::Arc;

use itertools::Itertools;

use super::finding::Trial;
use crate::error::Result;
use crate::game::{Cell, Goal, Jump, Lattice, Problem};
use crate::job::Job;
use crate::prover::{Settings, prove};

/// A game on a few cells. `x` is a peg that goes, `X` one that stays, `o` a vacancy that stays one, and
/// `O` a vacancy that gets a peg. It touches no other cell, so it can be played wherever these recur.
pub struct Step {
    pub name: &'static str,
    pub rows: &'static [&'static str],
}

pub const STEPS: [Step; 3] = [
    Step { name: "the purge of three", rows: &["o", "xxx", "X"] },
    Step { name: "the purge of six", rows: &[" ooo", "oxxxX", "oxxxX", " ooo"] },
    Step { name: "the fold", rows: &["Oxx"] },
];
/// Every rectangle shrinks to one of these.
pub const SMALL_SIDES: [i32; 3] = [2, 3, 4];

impl Step {
    pub fn problem(&self) -> Result<Problem> {
        let cells = |letters: &str| {
            let rows = (0..).zip(self.rows);
            let all =
                rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| ([x, y], it)));
            let chosen = all.filter(|(_, letter)| letters.contains(*letter));
            chosen.map(|(at, _)| Cell::from_fn(2, |axis| at[axis])).collect_vec()
        };
        Problem::new(Lattice::Square, Some(cells("xXoO")), cells("xX"))?
            .with_goal(Goal::Exactly(cells("XO")))
    }
}

/// The rectangle, with the goal of as few pegs as the law gives it.
pub fn small_case(sides: [i32; 2]) -> Result<Problem> {
    let fewest = if sides.iter().any(|side| side % 3 == 0) { 2 } else { 1 };
    super::plane::block(&sides)?.with_goal(Goal::AtMost(fewest))
}

/// A solution that the checker has accepted, if there is one.
pub fn game(problem: Problem, settings: &Settings, job: &Job) -> Result<Option<Vec<Jump>>> {
    let (certificate, _) = prove(Arc::new(problem), settings, true, &job.quiet())?.result?;
    Ok(certificate.proof.solutions.into_iter().next())
}

/// The half of the law that says how few pegs can remain. Its counterexamples are the games that fail.
pub fn induction(steps: &[Step], job: &Job) -> Result<Trial> {
    let small = SMALL_SIDES.into_iter().cartesian_product(SMALL_SIDES);
    let small = small.map(|(wide, high)| (format!("{wide} x {high}"), small_case([wide, high])));
    let mut counterexamples = Vec::new();
    for (name, problem) in steps.iter().map(|it| (it.name.to_owned(), it.problem())).chain(small) {
        let game = game(problem?, &Settings::default(), job)?;
        counterexamples.extend(game.is_none().then_some(name));
    }
    let method = format!(
        "for all sizes, by induction: {} and the rectangles with sides from 2 to 4 are each played and \
         checked, and those steps shrink any block to such a rectangle; the losses are Proposition 10",
        steps.iter().map(|step| step.name).join(", ")
    );
    Ok(Trial { method, is_complete: true, counterexamples })
}
