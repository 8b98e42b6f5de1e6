//! `theorems`.

use serde::Serialize;

use super::Report;
use super::report::displayed;
use crate::error::Result;
use crate::prover::Options;
use crate::render::reports;
use crate::study::theorems::{Theorem, establish};

/// The statements of the article, each put to the test.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Theorems {
    /// In the article's order.
    pub statements: Vec<Theorem>,
}

/// Proves, checks or corrects each statement of Josse and Letellier's article.
///
/// # Errors
/// [`Error::Stopped`](crate::Error) if a limit runs out.
pub fn theorems(options: &Options) -> Result<Theorems> {
    establish(&options.start()).map(|statements| Theorems { statements })
}

displayed!(Theorems, |it| reports::theorems(&it.statements));

impl Report for Theorems {}
