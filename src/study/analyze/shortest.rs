//! A solution in the fewest moves.

use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{searchable, unless_stopped};
use crate::certificate::Certificate;
use crate::error::{Result, Stop};
use crate::finder::search;
use crate::game::{Jump, Position, Problem};
use crate::job::Job;
use crate::notation;

/// That no game is shorter rests on exhaustive search, and has no certificate.
pub struct Shortest {
    /// The checked win of the best game found.
    pub certificate: Option<Certificate>,
    /// What ended the search while a shorter game was still possible.
    pub stop: Option<Stop>,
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
    certificate.iter().try_for_each(|win| win.verify(&Job::default(), None))?;
    Ok(Shortest { certificate, stop })
}

impl Shortest {
    pub fn jumps(&self) -> Option<&[Jump]> {
        self.certificate.as_ref()?.proof.solutions.first().map(Vec::as_slice)
    }

    pub fn moves(&self) -> Option<usize> {
        self.jumps().map(|jumps| notation::runs(jumps).count())
    }
}

impl Serialize for Shortest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if self.stop.is_none() {
            map.serialize_entry("moves", &self.moves())?;
        } else if let Some(moves) = self.moves() {
            map.serialize_entry("at_most", &moves)?;
        }
        if let Some(jumps) = self.jumps() {
            map.serialize_entry("jumps", jumps)?;
            map.serialize_entry("game_checked", &true)?;
        }
        map.serialize_entry("complete", &self.stop.is_none())?;
        map.serialize_entry("checked", &false)?;
        if let Some(stop) = &self.stop {
            map.serialize_entry("reason", &stop.to_string())?;
        }
        map.end()
    }
}
