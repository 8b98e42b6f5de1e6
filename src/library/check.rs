//! `check`.

use std::io::{self, BufReader, Read};
use std::path::Path;

use serde::ser::{Serialize, SerializeMap, Serializer};
use sha2::{Digest, Sha256};

use super::messages::Call;
use super::punctual::punctually_about;
use super::report::displayed;
use super::{Refutation, Report, input};
use crate::certificate::{Attachment, Certificate, Claim};
use crate::encode::Cnf;
use crate::error::{Error, Result, require};
use crate::game::Problem;
use crate::job::{Job, Pursuit};
use crate::platform::{self, stop_behind};
use crate::prover::Options;
use crate::render::reports;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const BYTES_BETWEEN_POLLS: u64 = 1 << 20;

/// Reads a certificate, and proves what it states from the rules of the game.
///
/// Compare [`Certificate::problem`] with the problem that you care about. Of the options, only the
/// limits matter. They cannot end a read that blocks, so give a pipe to [`check_file`].
///
/// # Errors
/// [`Error::Rejected`] if it is malformed or proves less than it states, and [`Error::Stopped`] if a
/// limit runs out.
pub fn check(certificate: impl Read, options: &Options) -> Result<Certificate> {
    let job = options.start();
    let certificate = Certificate::from_stream(BufReader::new(certificate), &job)?;
    verified(certificate, &job)
}

fn verified(certificate: Certificate, job: &Job) -> Result<Certificate> {
    let problem = certificate.problem.clone();
    punctually_about(&problem, job, move |job| {
        certificate.verify(job, None).map_err(|error| certificate.explain(error, job))?;
        Ok(certificate)
    })
}

type Export<'a> = &'a dyn Fn(&Refutation<'_>) -> Result<()>;

/// What [`check_file`] does besides checking. Start from the default.
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct CheckOptions<'a> {
    /// Reject the certificate unless it is about the whole of this problem.
    pub problem: Option<&'a Problem>,
    /// Is shown each solver refutation once it has been accepted.
    pub export: Option<Export<'a>>,
}

/// A certificate file that the checker has accepted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// What it holds.
    pub certificate: Certificate,
    /// The SHA-256 of the file, in hexadecimal.
    pub sha256: String,
    /// Whether it was required to be about a given problem.
    is_matched: bool,
}

/// Like [`check`] for a file, or for standard input at `-`, with a record for a referee.
///
/// # Errors
/// As [`check`], [`Error::File`], or what `export` returns.
pub fn check_file(path: &Path, also: CheckOptions<'_>, options: &Options) -> Result<Checked> {
    let job = options.start();
    let _activity = job.announce(Pursuit::Checking);
    let mut input = Hashing { input: input::open(path, &job)?, hash: Sha256::new(), stop: None };
    // The proof data of a regular file stays where it is, and is read a second time for the hash.
    let certificate = match input::is_regular(path) {
        true => {
            let (path, theirs) = (path.to_owned(), job.clone());
            platform::abandoning(move || Certificate::open(&path, &theirs), || job.check())??
        }
        false => Certificate::from_stream(BufReader::new(&mut input), &job)
            .map_err(|fault| input.stop.take().unwrap_or(fault))?,
    };
    if let Some(expected) = also.problem {
        require!(!matches!(certificate.claim(), Some(Claim::Part { .. })), Call::OnlyAPart);
        require!(certificate.problem() == expected, Call::AnotherProblem);
    }
    let certificate = match also.export {
        None => verified(certificate, &job)?,
        Some(export) => {
            let export = |formula: &Cnf, proof: &Attachment| export(&Refutation { formula, proof });
            certificate.verify(&job, Some(&export)).map_err(|it| certificate.explain(it, &job))?;
            certificate
        }
    };
    let unread = |cause| stop_behind(&cause).unwrap_or_else(|| Error::file("read", path, cause));
    while io::copy(&mut (&mut input).take(BYTES_BETWEEN_POLLS), &mut io::sink()).map_err(unread)?
        > 0
    {
        job.check()?;
    }
    let sha256 = input.hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    Ok(Checked { certificate, sha256, is_matched: also.problem.is_some() })
}

struct Hashing<R> {
    input: R,
    hash: Sha256,
    /// The limit that made a read fail.
    stop: Option<Error>,
}

impl<R: Read> Read for Hashing<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.input.read(buffer).inspect_err(|cause| self.stop = stop_behind(cause));
        read.inspect(|&count| self.hash.update(&buffer[..count]))
    }
}

displayed!(Checked, |it| reports::accepted(&it.certificate, it.is_matched, VERSION, &it.sha256));

impl Report for Checked {
    fn certificate(&self) -> Option<&Certificate> {
        Some(&self.certificate)
    }
}

impl Serialize for Checked {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self.certificate.claim().cloned() {
            None => map.serialize_entry("verdict", &self.certificate.verdict())?,
            // Nothing checks what found a solution.
            Some(Claim::Part { given, solved, .. }) => {
                map.serialize_entry("claim", &Claim::Part { given, solved, found_by: None })?;
            }
            Some(claim) => map.serialize_entry("claim", &claim)?,
        }
        map.serialize_entry("problem", self.certificate.problem())?;
        map.serialize_entry("version", VERSION)?;
        map.serialize_entry("sha256", &self.sha256)?;
        map.end()
    }
}
