//! One attempt at one row: from the folder, from the win of its reverse, or by the prover.

use std::sync::Arc;
use std::time::Duration;

use super::classes::Classes;
use super::{Board, Folder, Pair, Row};
use crate::certificate::{Certificate, Claim, Verdict};
use crate::error::Result;
use crate::game::{Jump, Problem};
use crate::job::Job;
use crate::prover::{Method, Settings, prove};
use crate::study::analyze::{Shortest, shortest};

pub struct Settler<'a> {
    pub board: &'a Board,
    pub classes: &'a Classes,
    pub settings: &'a Settings,
    pub folder: Option<&'a Folder>,
}

impl Settler<'_> {
    /// Gives the row its answer. `reverse` is the row of the reversed pair's class.
    pub fn settle(
        &self,
        row: &mut Row,
        reverse: &Row,
        allowance: Option<Duration>,
        job: &Job,
    ) -> Result<()> {
        let (problem, turn) = (Arc::new(self.board.problem(row.pair)?), job.within(allowance));
        if let Some(folder) = self.folder
            && let Some((name, certificate)) = folder.resume(row.pair, &turn)?
        {
            *row = Row { resumed: true, certificate: Some(name), ..proved(row, &certificate) };
            return Ok(());
        }
        let (certificate, decided_by) = if self.board.wants_shortest {
            let found = shortest(&problem, self.settings, &turn)?;
            if let Some(stop) = found.stop.clone() {
                keep_bounds(row, &found);
                return Err(stop.into());
            }
            (found.certificate, None)
        } else {
            let (certificate, decided_by) = self.decide(problem, row.pair, reverse, &turn)?;
            // Outside the allowance, so that a proof is not thrown away just after it was found.
            certificate.verify(job, None)?;
            (certificate, decided_by)
        };
        let name = self.folder.map(|folder| folder.store(row.pair, &certificate)).transpose()?;
        *row = Row { decided_by, certificate: name, ..proved(row, &certificate) };
        Ok(())
    }

    /// The certificate of the verdict, which is yet to be checked.
    fn decide(
        &self,
        problem: Arc<Problem>,
        pair: Pair,
        reverse: &Row,
        job: &Job,
    ) -> Result<(Certificate, Option<Method>)> {
        if let Some(game) = self.played_backwards(reverse, pair) {
            return Ok((Certificate::win(problem, game), reverse.decided_by));
        }
        let (certificate, method) = prove(problem, self.settings, false, job)?.result?;
        Ok((certificate, Some(method)))
    }

    /// The jumps of a win in reverse order take the complement of its end to that of its start.
    fn played_backwards(&self, reverse: &Row, pair: Pair) -> Option<Vec<Jump>> {
        let game = self.classes.carry(reverse.jumps.as_ref()?, pair.reversed())?;
        Some(game.into_iter().rev().collect())
    }
}

fn proved(row: &Row, certificate: &Certificate) -> Row {
    let jumps = certificate.proof.solutions.first().cloned();
    let verdict = if jumps.is_some() { Verdict::Winnable } else { Verdict::Unwinnable };
    let moves =
        if let Some(&Claim::Shortest(moves)) = certificate.claim() { Some(moves) } else { None };
    Row { verdict, jumps, moves, ..Row::new(row.pair, row.alike.clone()) }
}

/// Of the attempts so far, the best game and the best lower bound.
fn keep_bounds(row: &mut Row, found: &Shortest) {
    let Some(moves) = found.moves() else { return };
    (row.verdict, row.at_least) = (Verdict::Winnable, row.at_least.max(found.at_least()));
    if row.at_most.is_none_or(|best| moves < best) {
        (row.at_most, row.jumps) = (Some(moves), found.jumps().map(<[_]>::to_vec));
    }
}
