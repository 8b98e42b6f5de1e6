//! Replays a person's game and finds the jump that threw the win away.

use std::sync::Arc;

use crate::error::{Error, Result, Stop};
use crate::game::{Jump, Position, Problem};
use crate::job::Job;
use crate::prover::{Settings, prove};

/// Counts of jumps say how far into the game something holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Review {
    Won {
        after: usize,
    },
    StillWinnable {
        continuation: Vec<Jump>,
    },
    LostFromTheStart,
    /// The jump after the first `sound` ones loses, and `instead` wins from the same position.
    ThrownAway {
        sound: usize,
        instead: Vec<Jump>,
    },
    Unknown {
        winnable_after: Option<usize>,
        lost_after: Option<usize>,
        stop: Stop,
    },
}

/// A lost position stays lost, so bisection finds the first. Each verdict on the way is checked.
pub fn review(problem: &Problem, game: &[Jump], settings: &Settings, job: &Job) -> Result<Review> {
    let after = |jumps: usize| Position::after(problem, &game[..jumps]).map_err(Error::Input);
    after(game.len())?;
    let mut position = Position::start(problem);
    for played in 0..=game.len() {
        if position.meets_goal() {
            return Ok(Review::Won { after: played });
        }
        game.get(played).map_or(Ok(()), |&jump| position.play(jump)).map_err(Error::Input)?;
    }
    let (mut winnable, mut lost_after): (Option<(usize, Vec<Jump>)>, _) = (None, None);
    loop {
        let winnable_after = winnable.as_ref().map(|(played, _)| *played);
        let open =
            winnable_after.map_or(0, |played| played + 1)..lost_after.unwrap_or(game.len() + 1);
        if open.is_empty() {
            return Ok(match (winnable, lost_after) {
                (None, _) => Review::LostFromTheStart,
                (Some((_, continuation)), None) => Review::StillWinnable { continuation },
                (Some((sound, instead)), Some(_)) => Review::ThrownAway { sound, instead },
            });
        }
        // The end comes first: if it is winnable, so is everything before it.
        let played =
            if lost_after.is_none() { game.len() } else { open.start.midpoint(open.end - 1) };
        let answer = prove(Arc::new(after(played)?.remaining_problem()), settings, true, job)?;
        match (answer.stopped_by(), answer.jumps()) {
            (Some(stop), _) => {
                return Ok(Review::Unknown { winnable_after, lost_after, stop: stop.clone() });
            }
            (None, Some(jumps)) => winnable = Some((played, jumps.to_vec())),
            (None, None) => lost_after = Some(played),
        }
    }
}
