//! `army`.

use super::Report;
use super::report::displayed;
use crate::certificate::Certificate;
use crate::error::Result;
use crate::game::Lattice;
use crate::prover::Options;
use crate::render::reports;
use crate::study::army::{Army, least_army};

/// Conway's soldiers: the least army on the cells with y >= 0 that gets a peg to `[0, -row]`.
///
/// # Errors
/// [`Error::Input`](crate::Error) for row 0 or a listed lattice, and `Error::Stopped` if a limit
/// runs out.
pub fn army(lattice: Lattice, row: u32, options: &Options) -> Result<Army> {
    least_army(lattice, row, &options.start())
}

displayed!(Army, reports::army);

impl Report for Army {
    fn certificate(&self) -> Option<&Certificate> {
        Some(&self.certificate)
    }
}
