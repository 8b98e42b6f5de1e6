//! Puts certificates together and writes them. The checker only reads, so this needs no trust.

use std::borrow::Cow;
use std::io::{self, Seek, Write};
use std::sync::{Arc, Mutex, OnceLock};

use lz4_flex::frame::{BlockSize, FrameEncoder, FrameInfo};

use super::attachment::{Attachment, BLOCK_BYTES, Store, unwritable};
use super::file::{FORMAT, FirstLine, Format};
use super::lrat::{DELETION, LEMMA, code};
use super::{Certificate, Loss, Proof, Statement, Verdict};
use crate::error::Result;
use crate::game::{Jump, Problem};
use crate::platform::{ScratchFile, scratch_file};

impl Certificate {
    /// Writes the certificate in the form that `pegsat check` reads.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let (verdict, claim) = match &self.statement {
            Statement::Verdict(verdict) => (Some(*verdict), None),
            Statement::Claim(claim) => (None, Some(claim.clone())),
        };
        let (problem, proof) = (Cow::Borrowed(self.problem()), Cow::Borrowed(&self.proof));
        let line = FirstLine { format: Format(FORMAT), problem, verdict, claim, proof };
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        serde_json::to_writer(&mut out, &line)?;
        out.write_all(b"\n")?;
        for attachment in self.attachments() {
            io::copy(&mut attachment.compressed(), &mut out)?;
        }
        out.flush()
    }

    /// Every certificate that is not read from a file is put together here.
    pub(crate) fn new(
        problem: Arc<Problem>,
        statement: Statement,
        solutions: Vec<Vec<Jump>>,
        loss: Option<Loss>,
    ) -> Self {
        Self { problem, statement, proof: Proof { solutions, loss, smaller_armies: None } }
    }

    pub(crate) fn win(problem: Arc<Problem>, jumps: Vec<Jump>) -> Self {
        Self::new(problem, Statement::Verdict(Verdict::Winnable), vec![jumps], None)
    }

    pub(crate) fn loss(problem: Arc<Problem>, loss: Loss) -> Self {
        Self::new(problem, Statement::Verdict(Verdict::Unwinnable), Vec::new(), Some(loss))
    }
}

pub struct AttachmentWriter {
    /// Numbers in LEB128.
    pending: Vec<u8>,
    encoder: FrameEncoder<ScratchFile>,
}

impl Default for AttachmentWriter {
    fn default() -> Self {
        let format = FrameInfo::new().block_size(BlockSize::Max64KB);
        Self { pending: Vec::new(), encoder: FrameEncoder::with_frame_info(format, scratch_file()) }
    }
}

impl AttachmentWriter {
    #[inline]
    pub fn write(&mut self, number: usize) -> Result<()> {
        self.push(number);
        if self.pending.len() >= BLOCK_BYTES { self.flush() } else { Ok(()) }
    }

    /// For a few numbers at a time. They stay in memory until the next [`Self::write`].
    #[inline]
    pub fn push(&mut self, number: usize) {
        match u8::try_from(number) {
            Ok(byte @ ..0x80) => self.pending.push(byte),
            // Writing to memory cannot fail.
            _ => drop(leb128::write::unsigned(&mut self.pending, number as u64)),
        }
    }

    pub fn finish(mut self) -> Result<Attachment> {
        self.flush()?;
        let mut file = self.encoder.finish().map_err(unwritable)?;
        let bytes = file.stream_position().map_err(unwritable)?;
        let store: Store = Arc::new(Mutex::new(file));
        Ok(Attachment { bytes, place: OnceLock::from((store, 0)) })
    }

    fn flush(&mut self) -> Result<()> {
        self.encoder.write_all(&self.pending).map_err(unwritable)?;
        self.pending.clear();
        Ok(())
    }
}

/// The steps of a proof, in the form that `lrat.rs` describes.
pub struct LratWriter {
    out: AttachmentWriter,
    next_number: usize,
}

impl LratWriter {
    pub fn new(formula_clauses: usize) -> Self {
        Self { out: AttachmentWriter::default(), next_number: formula_clauses + 1 }
    }

    /// Returns the lemma's number.
    pub fn lemma(&mut self, literals: &[i32], hints: &[usize]) -> Result<usize> {
        self.out.write(LEMMA)?;
        self.out.write(literals.len())?;
        literals.iter().try_for_each(|&literal| self.out.write(code(literal)))?;
        self.out.write(hints.len())?;
        hints.iter().try_for_each(|&hint| self.out.write(self.next_number.saturating_sub(hint)))?;
        self.next_number += 1;
        Ok(self.next_number - 1)
    }

    pub fn deletion(&mut self, clause: usize) -> Result<()> {
        self.out.write(DELETION)?;
        self.out.write(self.next_number.saturating_sub(clause))
    }

    pub fn finish(self) -> Result<Attachment> {
        self.out.finish()
    }
}
