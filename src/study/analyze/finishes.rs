//! Every cell on which a last peg can stand.
//!
//! The prover is asked for a finish on any cell not yet found. So there is only one proof of loss,
//! which covers all the other cells at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::{Survey, certified, image};
use crate::certificate::{Claim, Loss};
use crate::error::Result;
use crate::finder::{Draft, Outcome, symmetry};
use crate::game::{Cell, Goal, Jump, Position, Problem, Question};
use crate::job::Job;
use crate::prover::{Settings, decide};

type Games = BTreeMap<Cell, Vec<Jump>>;

pub fn finishes(problem: &Arc<Problem>, settings: &Settings, job: &Job) -> Result<Survey<Cell>> {
    let one_peg = Problem::clone(problem).with_goal(Goal::AtMost(1))?;
    let (mut games, mut candidates) = (Games::new(), None);
    let no_side = collect(&one_peg, &mut games, &mut candidates, settings, job);
    let (found, solutions): (Vec<_>, _) = games.into_iter().unzip();
    let certificate =
        certified(problem, Claim::Finishes(found.clone()), solutions, no_side.map(Some), job)?;
    let mut undecided = if certificate.is_ok() { Some(Vec::new()) } else { candidates };
    undecided.iter_mut().for_each(|cells| cells.retain(|cell| !found.contains(cell)));
    Ok(Survey { found, undecided, certificate, problem: problem.clone() })
}

fn collect(
    problem: &Problem,
    games: &mut Games,
    candidates: &mut Option<Vec<Cell>>,
    settings: &Settings,
    job: &Job,
) -> Result<Loss> {
    const MOST_PEGS_TO_LIST_CANDIDATES: usize = 2_000;
    if problem.pegs().len() <= MOST_PEGS_TO_LIST_CANDIDATES {
        let instance = Draft::new(&Question::new(problem.clone()), job)?.coloured(job)?.instance;
        *candidates =
            Some(instance.goal.optional.iter().map(|&cell| instance.cells[cell]).collect());
    }
    let symmetries = symmetry::of_problem(problem);
    loop {
        let question =
            Question::finishing_elsewhere(problem, &games.keys().copied().collect_vec())?;
        let game = match decide(&question, settings, job)?.outcome {
            Outcome::Win(game) => game,
            Outcome::Loss(loss) => return Ok(loss),
        };
        let other_ending = with_last_jump_reversed(problem, &game)
            .filter(|other| Position::after(problem, other).is_ok_and(|end| end.meets_goal()));
        for game in [Some(game), other_ending].into_iter().flatten() {
            for game in symmetries.iter().filter_map(|map| image(&game, map)) {
                let finish = game.last().map_or(problem.pegs()[0], |jump| jump.to);
                games.entry(finish).or_insert(game);
            }
        }
    }
}

/// Either of the last two pegs can jump the other, if it has somewhere to land and a move to spare.
fn with_last_jump_reversed(problem: &Problem, game: &[Jump]) -> Option<Vec<Jump>> {
    let (last, earlier) = game.split_last()?;
    let back = |jump: &Jump| jump.over() == last.from && problem.has_hole(jump.to);
    problem.jumps_from([last.over()]).find(back).map(|jump| [earlier, &[jump]].concat())
}
