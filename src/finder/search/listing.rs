//! Writes a search's layers for its certificate: each position as its changes from the one before.

use super::bits::Bits;
use super::layer::Layer;
use crate::certificate::{Attachment, AttachmentWriter, Batch};
use crate::error::Result;
use crate::job::Job;

const POSITIONS_PER_BATCH: usize = 1 << 14;
/// Bounds the data that waits for the compressor.
const BATCHES_AT_A_TIME: usize = 256;
/// For fewer, starting threads costs more than it saves.
const FEWEST_POSITIONS_TO_SHARE: usize = 1 << 16;

pub fn write<const W: usize>(layers: &[Layer<W, ()>], job: &Job) -> Result<Attachment> {
    let mut runs = Vec::new();
    for layer in layers {
        let mut previous = Bits::EMPTY;
        for run in layer.chunks(POSITIONS_PER_BATCH) {
            runs.push((previous, run));
            previous = run[run.len() - 1].0;
        }
    }
    let is_short = layers.iter().map(Vec::len).sum::<usize>() < FEWEST_POSITIONS_TO_SHARE;
    let mut out = AttachmentWriter::default();
    for runs in runs.chunks(if is_short { 1 } else { BATCHES_AT_A_TIME }) {
        let batches = job.map_parallel(runs.len(), |index, job| {
            let (previous, run) = runs[index];
            job.spend(run.len() / 40)?;
            changes(previous, run)
        })?;
        batches.iter().try_for_each(|batch| out.append(batch))?;
    }
    out.finish()
}

fn changes<const W: usize>(mut previous: Bits<W>, run: &[(Bits<W>, ())]) -> Result<Batch> {
    let (mut batch, mut cells) = (Batch::default(), Vec::new());
    for &(pegs, ()) in run {
        cells.clear();
        (pegs ^ previous).for_each(|cell| cells.push(cell));
        batch.push(cells.len())?;
        cells.iter().try_for_each(|&cell| batch.push(cell))?;
        previous = pegs;
    }
    Ok(batch)
}
