//! One attempt at one row: from the folder, from the win of its reverse, or by the prover.

use std::sync::Arc;
use std::time::Duration;

use super::classes::Classes;
use super::{Board, Folder, Pair, Row};
use crate::certificate::{Certificate, Verdict};
use crate::error::Result;
use crate::game::Jump;
use crate::job::Job;
use crate::prover::{Settings, prove};

pub struct Settler<'a> {
    pub board: &'a Board,
    pub classes: &'a Classes,
    pub settings: &'a Settings,
    pub folder: Option<&'a Folder>,
}

impl Settler<'_> {
    /// The row with its verdict. `reverse` is the row of the reversed pair's class.
    pub fn settle(
        &self,
        row: &Row,
        reverse: &Row,
        allowance: Option<Duration>,
        job: &Job,
    ) -> Result<Row> {
        let (problem, turn) = (Arc::new(self.board.problem(row.pair)?), job.within(allowance));
        if let Some(folder) = self.folder
            && let Some((name, certificate)) = folder.resume(row.pair, &problem, &turn)?
        {
            return Ok(Row { resumed: true, certificate: Some(name), ..proved(row, &certificate) });
        }
        let (certificate, decided_by) = match self.played_backwards(reverse, row.pair) {
            Some(game) => (Certificate::win(problem, game), reverse.decided_by),
            None => {
                let (certificate, method) = prove(problem, self.settings, false, &turn)?.result?;
                (certificate, Some(method))
            }
        };
        // Outside the allowance, so that a proof is not thrown away just after it was found.
        certificate.verify(job, None)?;
        let name = self.folder.map(|folder| folder.store(row.pair, &certificate)).transpose()?;
        Ok(Row { decided_by, certificate: name, ..proved(row, &certificate) })
    }

    /// The jumps of a win in reverse order take the complement of its end to that of its start.
    fn played_backwards(&self, reverse: &Row, pair: Pair) -> Option<Vec<Jump>> {
        let game = self.classes.carry(reverse.jumps.as_ref()?, pair.reversed())?;
        Some(game.into_iter().rev().collect())
    }
}

fn proved(row: &Row, certificate: &Certificate) -> Row {
    let verdict = certificate.verdict().unwrap_or(Verdict::Unknown);
    let jumps = certificate.proof.solutions.first().filter(|_| verdict == Verdict::Winnable);
    Row { verdict, jumps: jumps.cloned(), ..Row::new(row.pair, row.alike.clone()) }
}
