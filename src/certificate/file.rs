//! The certificate file: a line of JSON, then the attachments in the order of the tree.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Deserializer, Serialize};

use super::attachment::{Seekable, Store, unwritable};
use super::{Attachment, Certificate, Claim, Loss, Proof, Statement, Verdict};
use crate::certificate::messages::FileFlaw;
use crate::error::{Error, Result, require};
use crate::game::{Problem, json};
use crate::limits::Limits;
use crate::platform::scratch_file;

pub const FORMAT: u64 = 1;
const MAX_FIRST_LINE_BYTES: u64 = 1 << 30;
/// An editor may leave this much white space after the first line's object, and at the end.
const MAX_PADDING_BYTES: u64 = 4096;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// No file has this much, and offsets within it cannot overflow.
const MAX_ATTACHED_BYTES: u128 = 1 << 62;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a certificate")]
pub struct FirstLine<'a> {
    pub format: Format,
    pub problem: Cow<'a, Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim: Option<Claim>,
    pub proof: Cow<'a, Proof>,
}

/// Fails as soon as it is read, so that a later format is named before its new fields are.
#[derive(Serialize)]
pub struct Format(pub u64);

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        match u64::deserialize(reader)? {
            FORMAT => Ok(Self(FORMAT)),
            format => {
                Err(json::raise(Error::input(FileFlaw::UnknownFormat { format, known: FORMAT })))
            }
        }
    }
}

impl Certificate {
    /// Reads a file. The attachments of a regular file stay where they are until they are checked.
    pub(crate) fn open(path: &Path, limits: &Limits) -> Result<Self> {
        let unopened = |cause| Error::file("read", path, cause);
        let file = File::open(path).map_err(unopened)?;
        let metadata = file.metadata().map_err(unopened)?;
        if metadata.is_dir() {
            Err(unopened(io::ErrorKind::IsADirectory.into()))
        } else if metadata.is_file() {
            Self::from_seekable(file, limits)
        } else {
            Self::from_stream(BufReader::new(file), limits)
        }
    }

    pub(crate) fn from_seekable(file: impl Seekable + 'static, limits: &Limits) -> Result<Self> {
        let mut input = BufReader::new(file);
        let (certificate, ending) = read_first_line(&mut input, limits)?;
        let offset = input.stream_position().map_err(unreadable)?;
        certificate.attach(input.into_inner(), offset, &ending)
    }

    pub(crate) fn from_stream(mut input: impl BufRead, limits: &Limits) -> Result<Self> {
        let (certificate, ending) = read_first_line(&mut input, limits)?;
        // One byte too many shows that there is more than the first line announces.
        let mut data = input.take(certificate.attached_bytes() + MAX_PADDING_BYTES + 1);
        let mut copy = scratch_file();
        while io::copy(&mut data.by_ref().take(1 << 20), &mut copy).map_err(unwritable)? > 0 {
            limits.check()?;
        }
        certificate.attach(copy, 0, &ending)
    }

    pub(super) fn attachments(&self) -> Vec<&Attachment> {
        self.proof.loss.iter().flat_map(Loss::attachments).collect()
    }

    pub(crate) fn attached_bytes(&self) -> u64 {
        self.attachments().iter().map(|data| data.bytes).sum()
    }

    /// `ending` is what ended the first line.
    fn attach(
        self,
        mut file: impl Seekable + 'static,
        mut offset: u64,
        ending: &[u8],
    ) -> Result<Self> {
        let announced = self.attached_bytes();
        let found = file.seek(SeekFrom::End(0)).map_err(unreadable)?.saturating_sub(offset);
        let is_whole = match found.checked_sub(announced) {
            Some(0..=MAX_PADDING_BYTES) => {
                is_blank_from(&mut file, offset + announced).map_err(unreadable)?
            }
            _ => false,
        };
        let cause = if found < announced {
            FileFlaw::CutShort
        } else if ending.contains(&b'\r') && announced > 0 {
            FileFlaw::Converted
        } else {
            FileFlaw::Extended
        };
        require!(is_whole, FileFlaw::WrongLength { announced, found, cause: cause.into() });
        let store: Store = Arc::new(Mutex::new(file));
        for attachment in self.attachments() {
            attachment.locate(store.clone(), offset);
            offset += attachment.bytes;
        }
        Ok(self)
    }
}

fn is_blank_from(file: &mut impl Seekable, offset: u64) -> io::Result<bool> {
    let mut rest = Vec::new();
    file.seek(SeekFrom::Start(offset))?;
    file.take(MAX_PADDING_BYTES).read_to_end(&mut rest)?;
    Ok(rest.trim_ascii().is_empty())
}

fn unreadable(cause: io::Error) -> Error {
    Error::io("read the certificate", cause)
}

/// Reads the JSON object, however it is indented, and also returns the rest of its last line.
fn read_first_line(input: &mut impl BufRead, limits: &Limits) -> Result<(Certificate, Vec<u8>)> {
    let mut lines = LineReader { input, limits, length: 0, failure: None };
    let mut ending = Vec::new();
    let parsed = parse_object(BufReader::new(&mut lines), &mut ending);
    let line = parsed.map_err(|cause| match (lines.failure, json::fault(&cause)) {
        (Some(failure), _) => failure,
        (None, Error::Input(cause)) => Error::rejected(FileFlaw::FirstLine { cause }),
        (None, other) => other,
    })?;
    if !ending.trim_ascii().is_empty() {
        require!(!ending.starts_with(b"\r"), FileFlaw::Converted);
        return Err(Error::rejected(FileFlaw::LineGoesOn));
    }
    let statement = match (line.verdict, line.claim) {
        (Some(verdict), None) => Statement::Verdict(verdict),
        (None, Some(claim)) => Statement::Claim(claim),
        _ => return Err(Error::rejected(FileFlaw::NoStatement)),
    };
    let problem = Arc::new(line.problem.into_owned());
    let certificate = Certificate { problem, statement, proof: line.proof.into_owned() };
    let announced: u128 = certificate.attachments().iter().map(|it| u128::from(it.bytes)).sum();
    require!(announced <= MAX_ATTACHED_BYTES, FileFlaw::CutShort);
    Ok((certificate, ending))
}

fn parse_object(
    mut text: BufReader<impl Read>,
    ending: &mut Vec<u8>,
) -> serde_json::Result<FirstLine<'static>> {
    if text.fill_buf().map_err(serde_json::Error::io)?.starts_with(BYTE_ORDER_MARK) {
        text.consume(BYTE_ORDER_MARK.len());
    }
    let mut reader = serde_json::Deserializer::from_reader(&mut text);
    // Only proofs nest, and `nesting.rs` bounds those.
    reader.disable_recursion_limit();
    let line = FirstLine::deserialize(json::Strict(&mut reader))?;
    text.take(MAX_PADDING_BYTES).read_until(b'\n', ending).map_err(serde_json::Error::io)?;
    Ok(line)
}

/// Never reads past a line break, so that no buffer takes in proof data. It also polls the limits.
struct LineReader<'a, R> {
    input: &'a mut R,
    limits: &'a Limits,
    length: u64,
    failure: Option<Error>,
}

impl<R: BufRead> LineReader<'_, R> {
    fn next_piece(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.limits.check()?;
        if self.length > MAX_FIRST_LINE_BYTES {
            return Err(Error::input(FileFlaw::LineTooLong));
        }
        let mut piece = Vec::new();
        let read = self.input.take(buffer.len() as u64).read_until(b'\n', &mut piece);
        let count = read.map_err(unreadable)?;
        buffer[..count].copy_from_slice(&piece);
        self.length += count as u64;
        Ok(count)
    }
}

impl<R: BufRead> Read for LineReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.next_piece(buffer).map_err(|failure| {
            self.failure = Some(failure);
            io::ErrorKind::Other.into()
        })
    }
}
