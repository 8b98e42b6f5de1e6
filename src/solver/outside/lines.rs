//! The lines of a solver's text file, in UTF-8 or UTF-16 and with any line ending.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::message::{Message, Numbered, Voice, Words};
use crate::platform::stop_behind;
use crate::solver::messages::{Document, Solving};

const MAX_LINE_BYTES: usize = 1 << 28;

/// Trimmed lines, with their numbers for error messages.
pub struct Lines<'a, R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    document: Document,
    limits: &'a Limits,
    line: Vec<u8>,
    number: usize,
}

impl<'a, R: Read> Lines<'a, R> {
    pub fn new(input: R, document: Document, limits: &'a Limits) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { input: BufReader::new(text), document, limits, line: Vec::new(), number: 0 }
    }

    pub fn next(&mut self) -> Result<Option<&str>> {
        self.limits.check()?;
        self.read_line().map_err(|cause| unreadable(&self.document, cause))?;
        self.number += usize::from(!self.line.is_empty());
        if self.line.len() >= MAX_LINE_BYTES {
            return Err(self.fault(Solving::LongLine));
        }
        let text = str::from_utf8(&self.line).map_err(|_| self.fault(Solving::NotText))?;
        Ok((!text.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim()))
    }

    pub fn fault(&self, cause: impl Into<Message>) -> Error {
        let (document, line) = (self.document.clone(), Numbered(self.number));
        Error::input(Solving::OnLine { document, line, cause: cause.into() })
    }

    /// Reads up to the next `\r` or `\n`, less a `\n` that only completes the ending before it.
    fn read_line(&mut self) -> io::Result<()> {
        if self.line.ends_with(b"\r") && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        self.line.clear();
        loop {
            let buffered = self.input.fill_buf()?;
            let end = buffered.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let length = end.map_or(buffered.len(), |end| end + 1);
            self.line.extend_from_slice(&buffered[..length]);
            self.input.consume(length);
            if end.is_some() || length == 0 || self.line.len() >= MAX_LINE_BYTES {
                return Ok(());
            }
        }
    }
}

/// The read of a pipe fails if a limit runs out while it waits.
pub fn unreadable(document: &Document, cause: io::Error) -> Error {
    let action = format!("read {}", document.words(Voice::default()));
    stop_behind(&cause).unwrap_or_else(|| Error::io(action, cause))
}
