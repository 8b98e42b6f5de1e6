//! A solution in the fewest moves.

use std::sync::Arc;

use super::{searchable, unless_stopped};
use crate::certificate::Certificate;
use crate::error::{Result, Stop};
use crate::finder::search;
use crate::game::{Jump, Position, Problem};
use crate::job::Job;
use crate::limits::Limits;
use crate::notation;

/// A solution in the fewest moves. That none is shorter rests on exhaustive search.
#[derive(Clone, Debug)]
pub struct Shortest {
    /// The checked win of the best game found.
    pub(crate) certificate: Option<Certificate>,
    /// What ended the search while a shorter game was still possible.
    pub(crate) stop: Option<Stop>,
}

pub fn shortest(problem: &Arc<Problem>, job: &Job) -> Result<Shortest> {
    let mut game = Position::start(problem).meets_goal().then(Vec::new);
    let mut stop = None;
    if game.is_none() {
        let searched = searchable(problem, job).and_then(|draft| {
            draft.map_or(Ok(()), |draft| search::shortest_solution(&draft, &mut game, job))
        });
        stop = unless_stopped(searched)?.err();
    }
    let certificate = game.map(|jumps| Certificate::win(problem.clone(), jumps));
    certificate.iter().try_for_each(|win| win.verify(&Limits::default(), None))?;
    Ok(Shortest { certificate, stop })
}

impl Shortest {
    /// The best game found; `None` if there is none.
    pub fn jumps(&self) -> Option<&[Jump]> {
        self.certificate.as_ref()?.proof.solutions.first().map(Vec::as_slice)
    }

    /// Its number of moves: runs of jumps by one peg.
    pub fn moves(&self) -> Option<usize> {
        self.jumps().map(|jumps| notation::runs(jumps).count())
    }
}
