//! Plays each first jump that a condition allows, for the methods that know of no such condition.

use super::{Decision, Inquiry, decide_given};
use crate::certificate::{Branch, End};
use crate::error::Result;
use crate::finder::Outcome;
use crate::game::Condition;
use crate::job::Job;

pub fn one_by_one(inquiry: &Inquiry<'_>, job: &Job) -> Result<Option<Decision>> {
    let Inquiry { question, settings, .. } = inquiry;
    if question.openings().is_none() {
        return Ok(None);
    }
    let mut branches = Vec::new();
    for jump in question.first_jumps() {
        let given = Condition::Opening(vec![jump]);
        match decide_given(question, std::slice::from_ref(&given), settings, job)? {
            Decision { outcome: Outcome::Loss(loss), .. } => branches.push(Branch { given, loss }),
            win => return Ok(Some(win)),
        }
    }
    Ok(Some(Decision::loss(End::Cases(branches))))
}
