//! Drops the final sweep and the marks, or else the bound on moves. A loss without a rule is a loss
//! with it, and a win may keep to it anyway.

use super::{Decision, Inquiry, Prover, until_goal};
use crate::certificate::End;
use crate::error::Result;
use crate::finder::{Outcome, Record};
use crate::job::Job;

pub fn decide(inquiry: &Inquiry<'_>, job: &Job) -> Result<Option<Decision>> {
    let Inquiry { question, settings, .. } = *inquiry;
    if question.problem().is_positional() {
        return Ok(None);
    }
    // Its near misses may break that rule, so they go to no record.
    let (relaxed, record) = (question.relaxed(), &Record::default());
    Ok(match Inquiry::new(Prover { settings, record }, &relaxed).decide(job)? {
        Some(Decision { outcome: Outcome::Loss(loss), .. }) => {
            Some(Decision::loss(End::Relaxed(loss.into())))
        }
        Some(Decision { outcome: Outcome::Win(game), method }) => {
            let game = until_goal(relaxed.problem(), game);
            question.is_solved_by(&game).then(|| Decision::by(method, Outcome::Win(game)))
        }
        None => None,
    })
}
