//! Certificates: what they claim, how they are stored, and the checker.
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::float_arithmetic))]
#![deny(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]

mod attachment;
mod claim;
mod file;
pub mod lrat;
mod messages;
mod nesting;
mod proof;
pub mod rules;
#[cfg(test)]
mod tests;
#[allow(clippy::disallowed_methods, reason = "it is not trusted")]
mod writer;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::{Jump, Problem};
pub use attachment::{Attachment, unwritable};
pub use claim::Claim;
pub use proof::{
    Automaton, Branch, Closing, Count, End, Fact, Island, LastJump, Loss, MoveGuard, MoveSearch,
    Proof, Refutation, Search, Side, SmallerArmies, Sweep, Trees,
};
pub use writer::AttachmentWriter;

/// The answer to a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The goal can be met.
    Winnable,
    /// The goal cannot be met.
    Unwinnable,
    /// One part of a split has no solution, which says nothing of the whole problem. Its
    /// certificate states a claim.
    PartLost,
    /// A limit ran out first. No certificate states this.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}

/// A statement about a problem, with its proof. It means nothing until it has been checked.
#[derive(Clone, Debug)]
pub struct Certificate {
    pub(crate) problem: Arc<Problem>,
    pub(crate) statement: Statement,
    pub(crate) proof: Proof,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Verdict(Verdict),
    Claim(Claim),
}

impl Certificate {
    /// The problem that it is about.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The verdict that it states; `None` if it states another kind of claim.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.statement {
            Statement::Verdict(verdict) => Some(verdict),
            Statement::Claim(_) => None,
        }
    }

    /// The claim that it states; `None` if it states a verdict.
    pub fn claim(&self) -> Option<&Claim> {
        match &self.statement {
            Statement::Verdict(_) => None,
            Statement::Claim(claim) => Some(claim),
        }
    }

    /// Its games: one for a win, and one for each item of a claim that lists finishes or jumps.
    pub fn games(&self) -> &[Vec<Jump>] {
        &self.proof.solutions
    }
}
