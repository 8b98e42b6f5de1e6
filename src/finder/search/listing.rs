//! Writes a search's layers for its certificate: each position as its changes from the one before.

use super::bits::Bits;
use super::walk::{Layer, Wheel};
use crate::certificate::{Attachment, AttachmentWriter};
use crate::error::Result;
use crate::job::Job;

const POSITIONS_PER_REPORT: usize = 1 << 14;

pub fn write<const W: usize, P>(
    layers: &[Layer<W, P>],
    wheel: &Wheel<'_, W>,
    job: &Job,
) -> Result<Attachment> {
    let (mut out, mut cells) = (AttachmentWriter::default(), Vec::new());
    for layer in layers {
        let mut previous = Bits::EMPTY;
        let positions = layer.piles.iter().flat_map(|pile| pile.positions(wheel));
        for (index, (position, _)) in positions.enumerate() {
            if index % POSITIONS_PER_REPORT == 0 {
                job.spend(index.min(POSITIONS_PER_REPORT) / 40)?;
            }
            cells.clear();
            (position ^ previous).for_each(|cell| cells.push(cell));
            out.write(cells.len())?;
            cells.iter().try_for_each(|&cell| out.write(cell))?;
            previous = position;
        }
    }
    out.finish()
}
