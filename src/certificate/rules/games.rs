//! Plays every game by the rules alone. It is slow, but it knows every kind of goal.

use rustc_hash::FxHashSet;

use crate::certificate::messages::Flaw;
use crate::error::{Error, Result, require};
use crate::game::{Cell, Jump, Position, Question, Standing};
use crate::limits::Limits;

pub fn check(question: &Question, limits: &Limits) -> Result<()> {
    require!(first_win(question, limits)?.is_none(), Flaw::GameWins);
    Ok(())
}

/// It takes no notice of postponed jumps and of fates, which only admits more games.
pub fn first_win(question: &Question, limits: &Limits) -> Result<Option<Vec<Jump>>> {
    require!(question.free_start().is_none(), Flaw::SearchNeedsFixedStart);
    if question.is_won_at_start() {
        return Ok(Some(Vec::new()));
    }
    let start = Position::start(question.problem());
    let openings = match question.openings() {
        Some(jumps) => jumps.to_vec(),
        None => start.legal_jumps(),
    };
    let (mut seen, mut game) = (FxHashSet::<Standing>::default(), Vec::new());
    let mut untried = vec![(start, openings)];
    while let Some((position, jumps)) = untried.last_mut() {
        limits.spend(position.peg_count().div_ceil(16))?;
        let Some(jump) = jumps.pop() else {
            untried.pop();
            game.pop();
            continue;
        };
        let mut next = position.clone();
        next.play(jump).map_err(Error::rejected)?;
        if seen.len() == seen.capacity() {
            let each = size_of::<Standing>() + next.peg_count() * size_of::<Cell>();
            limits.reserve_items(seen.len(), 2 * each)?;
        }
        if seen.insert(next.standing()) {
            game.push(jump);
            if next.meets_goal() && next.pegs().into_iter().all(|peg| question.may_end_on(peg)) {
                return Ok(Some(game));
            }
            let jumps = next.legal_jumps();
            untried.push((next, jumps));
        }
    }
    Ok(None)
}
