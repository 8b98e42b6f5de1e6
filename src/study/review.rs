//! Replays a person's game and finds the jump that threw the win away.

use std::sync::Arc;

use crate::error::{Error, Result, Stop};
use crate::game::{Jump, Position, Problem};
use crate::job::Job;
use crate::prover::{Settings, prove};

/// What became of the win in a game. Each number counts jumps from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// The game meets the goal.
    #[non_exhaustive]
    Won {
        /// When it first does.
        after: usize,
    },
    /// The goal can still be met.
    #[non_exhaustive]
    StillWinnable {
        /// A win from the game's last position.
        continuation: Vec<Jump>,
    },
    /// No move is to blame.
    LostFromTheStart,
    /// One jump turned a win into a loss.
    #[non_exhaustive]
    ThrownAway {
        /// The jumps before it.
        sound: usize,
        /// A win from the position in which it was played.
        instead: Vec<Jump>,
    },
    /// A limit ran out.
    #[non_exhaustive]
    Unknown {
        /// The last position that is known to be winnable.
        winnable_after: Option<usize>,
        /// The first that is known to be lost.
        lost_after: Option<usize>,
        /// Which limit.
        stop: Stop,
    },
}

/// A lost position stays lost, so bisection finds the first. Each verdict on the way is checked.
pub fn review(
    problem: &Problem,
    game: &[Jump],
    settings: &Settings,
    job: &Job,
) -> Result<Judgement> {
    let after = |jumps: usize| Position::after(problem, &game[..jumps]).map_err(Error::input);
    after(game.len())?;
    let mut position = Position::start(problem);
    for played in 0..=game.len() {
        if position.meets_goal() {
            return Ok(Judgement::Won { after: played });
        }
        game.get(played).map_or(Ok(()), |&jump| position.play(jump)).map_err(Error::input)?;
    }
    let (mut winnable, mut lost_after): (Option<(usize, Vec<Jump>)>, _) = (None, None);
    loop {
        let winnable_after = winnable.as_ref().map(|(played, _)| *played);
        let open =
            winnable_after.map_or(0, |played| played + 1)..lost_after.unwrap_or(game.len() + 1);
        if open.is_empty() {
            return Ok(match (winnable, lost_after) {
                (None, _) => Judgement::LostFromTheStart,
                (Some((_, continuation)), None) => Judgement::StillWinnable { continuation },
                (Some((sound, instead)), Some(_)) => Judgement::ThrownAway { sound, instead },
            });
        }
        // The end comes first: if it is winnable, so is everything before it.
        let played =
            if lost_after.is_none() { game.len() } else { open.start.midpoint(open.end - 1) };
        let answer = prove(Arc::new(after(played)?.remaining_problem()), settings, true, job)?;
        match (answer.stopped_by(), answer.jumps()) {
            (Some(stop), _) => {
                return Ok(Judgement::Unknown { winnable_after, lost_after, stop: stop.clone() });
            }
            (None, Some(jumps)) => winnable = Some((played, jumps.to_vec())),
            (None, None) => lost_after = Some(played),
        }
    }
}
