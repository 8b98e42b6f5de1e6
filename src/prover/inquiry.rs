//! One question while it is being decided: what its methods are given, and what they share.

use super::row::Shape;
use super::{Prover, Settings};
use crate::error::Result;
use crate::finder::{Draft, Record, Stage};
use crate::game::Question;
use crate::job::{Job, Once};

/// A window takes time with the square of the pegs, so from this many the race does not wait for it.
/// No confined board holds as many.
const FEWEST_PEGS_OF_A_LARGE_POSITION: usize = 65;
const MOST_OF_FEW_PEGS_ON_A_BOARD: usize = 30;
const MOST_OF_FEW_PEGS_IN_THE_OPEN: usize = 24;

pub struct Inquiry<'a> {
    pub question: &'a Question,
    pub settings: &'a Settings,
    pub record: &'a Record,
    plain: Once<Draft>,
    coloured: Once<Draft>,
}

impl<'a> Inquiry<'a> {
    pub fn new(Prover { settings, record }: Prover<'a>, question: &'a Question) -> Self {
        Self { question, settings, record, plain: Once::default(), coloured: Once::default() }
    }

    pub fn prover(&self) -> Prover<'a> {
        Prover { settings: self.settings, record: self.record }
    }

    /// The question on its window, with no facts.
    pub fn plain(&self, job: &Job) -> Result<&Draft> {
        self.plain.get(job, || {
            let _activity = job.announce(Stage::Window);
            Draft::new(self.question, job)
        })
    }

    /// The same, narrowed by the colourings if invariants may help. The two share their notebook.
    pub fn draft(&self, job: &Job) -> Result<&Draft> {
        let plain = self.plain(job)?;
        match self.settings.invariants {
            true => self.coloured.get(job, || plain.clone().coloured(job)),
            false => Ok(plain),
        }
    }

    pub fn is_large(&self) -> bool {
        self.question.starting_pegs() >= FEWEST_PEGS_OF_A_LARGE_POSITION
    }

    pub(super) fn shape(&self, job: &Job) -> Result<Shape> {
        let is_open = self.question.problem().geometry().is_some()
            && (self.is_large() || !self.plain(job)?.is_confined());
        Ok(match (is_open, self.question.starting_pegs()) {
            (false, ..=MOST_OF_FEW_PEGS_ON_A_BOARD) => Shape::FewOnBoard,
            (false, _) => Shape::ManyOnBoard,
            (true, ..=MOST_OF_FEW_PEGS_IN_THE_OPEN) => Shape::FewInOpen,
            (true, _) => Shape::ManyInOpen,
        })
    }
}
