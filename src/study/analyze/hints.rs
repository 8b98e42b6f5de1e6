//! The first jumps after which the goal can still be met.
//!
//! The prover is asked for a win that begins with any jump not yet found. So the losing jumps
//! share one search, and one solution vouches for every jump that can be moved to its front.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Survey, certified, image};
use crate::certificate::{Claim, Loss};
use crate::error::Result;
use crate::finder::{Outcome, symmetry};
use crate::game::{Condition, Jump, Problem, Question};
use crate::job::Job;
use crate::prover::{Settings, decide_given};

type Games = BTreeMap<Jump, Vec<Jump>>;

pub fn hints(problem: &Arc<Problem>, settings: &Settings, job: &Job) -> Result<Survey<Jump>> {
    let whole = Question::new(problem.clone());
    let (mut games, mut open) = (Games::new(), whole.first_jumps());
    let no_side = collect(&whole, &mut games, &mut open, settings, job);
    let (found, solutions): (Vec<_>, _) = games.into_iter().unzip();
    let claim = Claim::WinningJumps(found.clone());
    let certificate = certified(problem, claim, solutions, no_side.map(Some), job)?;
    let undecided = Some(if certificate.is_ok() { Vec::new() } else { open });
    Ok(Survey { found, undecided, certificate, problem: problem.clone() })
}

fn collect(
    whole: &Question,
    games: &mut Games,
    open: &mut Vec<Jump>,
    settings: &Settings,
    job: &Job,
) -> Result<Loss> {
    let symmetries = symmetry::of_problem(whole.problem());
    loop {
        let given = [Condition::Opening(open.clone())];
        let game = match decide_given(whole, &given, settings, job)?.outcome {
            Outcome::Win(game) => game,
            Outcome::Loss(loss) => return Ok(loss),
        };
        for front in independent_of_earlier(&game) {
            job.check()?;
            let mut reordered = game.clone();
            reordered[..=front].rotate_right(1);
            // Another order may take more moves, or break up the final sweep.
            if whole.problem().counts_moves() && !whole.is_solved_by(&reordered) {
                continue;
            }
            for game in symmetries.iter().filter_map(|map| image(&reordered, map)) {
                open.retain(|&jump| jump != game[0]);
                games.entry(game[0]).or_insert(game);
            }
        }
    }
}

/// The places of the jumps that share no cell with any jump before them.
fn independent_of_earlier(game: &[Jump]) -> Vec<usize> {
    let mut touched = FxHashSet::default();
    game.iter()
        .positions(|jump| jump.cells().map(|cell| touched.insert(cell)) == [true; 3])
        .collect()
}
