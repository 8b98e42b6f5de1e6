//! The solver refutations of a certificate, for another checker.

use std::io::{self, Write};

use crate::certificate::Attachment;
use crate::encode::Cnf;
use crate::solver::outside::lrat_text;

/// A formula that the checker has built, and the proof that it has no model.
pub struct Refutation<'a> {
    pub(super) formula: &'a Cnf,
    pub(super) proof: &'a Attachment,
}

impl Refutation<'_> {
    /// Writes the formula as DIMACS.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn write_formula(&self, mut out: impl Write) -> io::Result<()> {
        self.formula.write_dimacs(&mut out)
    }

    /// Writes the proof as text LRAT.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn write_proof(&self, mut out: impl Write) -> io::Result<()> {
        lrat_text::write(self.formula, self.proof, &mut out)
    }
}
