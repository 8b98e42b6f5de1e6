//! The certificate file: a line of JSON, then the attachments in the order of the tree.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::attachment::{Store, scratch_file, unwritable};
use super::{Attachment, Certificate, Claim, Loss, Proof, Statement, Verdict};
use crate::error::{Error, Result, require};
use crate::game::Problem;
use crate::limits::Limits;

pub const FORMAT: u64 = 1;
const MAX_FIRST_LINE_BYTES: u64 = 1 << 30;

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
#[derive(Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Format(pub u64);

impl TryFrom<u64> for Format {
    type Error = String;

    fn try_from(format: u64) -> Result<Self, String> {
        let unknown = || format!("unknown format {format}; this release reads format {FORMAT}");
        (format == FORMAT).then_some(Self(format)).ok_or_else(unknown)
    }
}

impl Certificate {
    /// Reads a file. The attachments of a regular file stay where they are until they are checked.
    pub(crate) fn open(path: &Path, limits: &Limits) -> Result<Self> {
        let unreadable = |cause| Error::io(format!("read {}", path.display()), cause);
        let file = File::open(path).map_err(unreadable)?;
        let metadata = file.metadata().map_err(unreadable)?;
        let mut input = BufReader::new(file);
        if metadata.is_dir() {
            return Err(unreadable(io::ErrorKind::IsADirectory.into()));
        } else if !metadata.is_file() {
            return Self::from_stream(input, limits);
        }
        let certificate = read_first_line(&mut input, limits)?;
        let offset = input.stream_position().map_err(unreadable)?;
        certificate.attach(Arc::new(Mutex::new(input.into_inner())), offset, metadata.len())
    }

    pub(crate) fn from_stream(mut input: impl BufRead, limits: &Limits) -> Result<Self> {
        let certificate = read_first_line(&mut input, limits)?;
        // One byte too many shows that there is more than the first line announces.
        let mut data = input.take(certificate.attached_bytes().saturating_add(1));
        let mut copy = scratch_file();
        while io::copy(&mut data.by_ref().take(1 << 20), &mut copy).map_err(unwritable)? > 0 {
            limits.check()?;
        }
        let length = copy.stream_position().map_err(unwritable)?;
        certificate.attach(Arc::new(Mutex::new(copy)), 0, length)
    }

    pub(super) fn attachments(&self) -> Vec<&Attachment> {
        self.proof.loss.iter().flat_map(Loss::attachments).collect()
    }

    pub(crate) fn attached_bytes(&self) -> u64 {
        self.attachments().iter().fold(0, |sum, data| sum.saturating_add(data.bytes))
    }

    fn attach(self, store: Store, mut offset: u64, end: u64) -> Result<Self> {
        let (announced, found) = (self.attached_bytes(), end.saturating_sub(offset));
        require!(
            announced == found,
            "it announces {announced} bytes of proof data but has {found}"
        );
        for attachment in self.attachments() {
            attachment.locate(store.clone(), offset);
            offset += attachment.bytes;
        }
        Ok(self)
    }
}

fn read_first_line(input: &mut impl BufRead, limits: &Limits) -> Result<Certificate> {
    let mut reader = LineReader { input, limits, length: 0, ended: false, failure: None };
    let parsed = serde_json::from_reader(BufReader::new(&mut reader));
    let line: FirstLine<'_> = parsed.map_err(|cause| {
        reader.failure.unwrap_or_else(|| Error::Rejected(format!("its first line: {cause}")))
    })?;
    let statement = match (line.verdict, line.claim) {
        (Some(verdict), None) => Statement::Verdict(verdict),
        (None, Some(claim)) => Statement::Claim(claim),
        _ => return Err(Error::Rejected("it must have either a verdict or a claim".into())),
    };
    let problem = Arc::new(line.problem.into_owned());
    Ok(Certificate { problem, statement, proof: line.proof.into_owned() })
}

/// Ends at the first line break, and polls the limits while the line is being parsed.
struct LineReader<'a, R> {
    input: &'a mut R,
    limits: &'a Limits,
    length: u64,
    ended: bool,
    failure: Option<Error>,
}

impl<R: BufRead> LineReader<'_, R> {
    fn next_piece(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.limits.check()?;
        if self.length > MAX_FIRST_LINE_BYTES {
            return Err(Error::Input(
                "the certificate's first line is over the limit of 1 GiB".into(),
            ));
        }
        let mut piece = Vec::new();
        let read = self.input.take(buffer.len() as u64).read_until(b'\n', &mut piece);
        let count = read.map_err(|cause| Error::io("read the certificate", cause))?;
        buffer[..count].copy_from_slice(&piece);
        self.length += count as u64;
        self.ended = piece.ends_with(b"\n");
        Ok(count)
    }
}

impl<R: BufRead> Read for LineReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ended {
            return Ok(0);
        }
        self.next_piece(buffer).map_err(|failure| {
            self.failure = Some(failure);
            io::ErrorKind::Other.into()
        })
    }
}
