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
    let mut out = AttachmentWriter::default();
    for layer in layers {
        let mut previous = Bits::EMPTY;
        let positions = layer.piles.iter().flat_map(|pile| pile.positions(wheel));
        for (index, (position, _)) in positions.enumerate() {
            if index % POSITIONS_PER_REPORT == 0 {
                job.spend(index.min(POSITIONS_PER_REPORT) / 40)?;
            }
            let changes = position ^ std::mem::replace(&mut previous, position);
            out.write(changes.count())?;
            changes.for_each(|cell| out.push(cell));
        }
    }
    out.finish()
}
