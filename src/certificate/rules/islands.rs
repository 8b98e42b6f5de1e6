//! Islands: groups of pegs whose windows do not touch, so that each plays a game of its own.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::certificate::messages::Flaw;
use crate::certificate::{Island, Loss};
use crate::error::{Error, Result, require};
use crate::game::{Cell, Goal, Question};
use crate::invariant::window::Reach;
use crate::limits::Limits;

/// Returns the islands' own proofs of loss, with the questions that they must refute.
pub fn check<'a>(
    question: &Question,
    islands: &'a [Island],
    limits: &Limits,
) -> Result<Vec<(Question, &'a Loss)>> {
    require!(question.free_start().is_none(), Flaw::IslandsNeedFixedStart);
    let owners = require_apart(question, islands, limits)?;
    let goal = question.problem().goal();
    let (mut parts, mut kept) = (Vec::new(), 0_u128);
    for island in islands {
        match (part(question, &island.window, island.keeps), &island.loss) {
            (Some(part), Some(loss)) => parts.push((part, loss)),
            (None, Some(_)) => return Err(Error::rejected(Flaw::IslandProofInVain)),
            (_, None) => require!(island.keeps == 1, Flaw::IslandUnproved),
        }
        require!(island.keeps == 1 || goal.cells().is_empty(), Flaw::IslandCountsInVain);
        kept += island.keeps as u128;
    }
    let served = goal.cells().iter().map(|cell| owners.get(cell)).unique().collect_vec();
    let is_lost = match goal {
        Goal::Stuck(_) => false,
        Goal::AtMost(most) => kept > *most as u128,
        _ if !parts.is_empty() || served.contains(&None) => true,
        Goal::Exactly(_) => served.len() < islands.len(),
        Goal::Cover(_) => false,
    };
    require!(is_lost, Flaw::IslandsMayWin);
    Ok(parts)
}

/// Can the pegs in `window` come down to fewer than `keeps` or, if the goal names cells, fill the
/// ones there? `None` where that asks for no peg at all.
pub fn part(question: &Question, window: &[Cell], keeps: usize) -> Option<Question> {
    let among = |cells: &[Cell]| {
        let inside = window.iter().copied().filter(|cell| cells.binary_search(cell).is_ok());
        Some(inside.collect_vec()).filter(|inside| !inside.is_empty())
    };
    let goal = match question.problem().goal() {
        Goal::AtMost(_) => (keeps > 1).then(|| Goal::AtMost(keeps - 1))?,
        Goal::Exactly(cells) => Goal::Exactly(among(cells)?),
        Goal::Cover(cells) => Goal::Cover(among(cells)?),
        Goal::Stuck(_) => return None,
    };
    Some(question.confined_to(window, goal))
}

/// Returns the number of the island that each cell belongs to.
fn require_apart(
    question: &Question,
    islands: &[Island],
    limits: &Limits,
) -> Result<FxHashMap<Cell, usize>> {
    let (problem, mut owners) = (question.problem(), FxHashMap::default());
    let directions = problem.required_geometry()?.directions(problem.dimensions());
    for (number, Island { window, .. }) in islands.iter().enumerate() {
        limits.check()?;
        let pegs = window.iter().copied().filter(|&cell| problem.has_peg(cell)).collect_vec();
        require!(!pegs.is_empty(), Flaw::IslandEmpty);
        Reach::among(problem, &pegs)?.verify(window, limits)?;
        for &cell in window {
            let mut around = directions.iter().map(|&step| cell.plus(step)).chain([cell]);
            let touches = around.any(|near| owners.get(&near).is_some_and(|&it| it != number));
            require!(!touches, Flaw::IslandsTouch { cell });
            owners.insert(cell, number);
        }
    }
    for peg in problem.pegs() {
        require!(owners.contains_key(peg), Flaw::PegOnNoIsland { peg: *peg });
    }
    Ok(owners)
}
