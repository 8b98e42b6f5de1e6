//! `check` and `render`: what can be done with a certificate.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use serde::ser::{Serialize, SerializeMap, Serializer};
use sha2::{Digest, Sha256};

use super::Report;
use super::report::displayed;
use crate::certificate::rules::Observer;
use crate::certificate::{Attachment, Certificate, Claim};
use crate::encode::Cnf;
use crate::error::{Error, Result, require};
use crate::game::Problem;
use crate::message::Language;
use crate::notation;
use crate::prover::Options;
use crate::render::{self, Still, headline, reports};
use crate::solver::outside::lrat_text;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const BYTES_BETWEEN_POLLS: u64 = 1 << 20;

/// Reads a certificate, and proves what it states from the rules of the game.
///
/// Compare [`Certificate::problem`] with the problem that you care about. Of the options, only the
/// limits matter.
///
/// # Errors
/// [`Error::Rejected`] if it is malformed or proves less than it states, and [`Error::Stopped`] if a
/// limit runs out.
pub fn check(certificate: impl Read, options: &Options) -> Result<Certificate> {
    let job = options.start();
    let certificate = Certificate::from_stream(BufReader::new(certificate), &job)?;
    certificate.verify(&job, None).map(|()| certificate)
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

/// A formula that the checker has built, and the proof that it has no model.
pub struct Refutation<'a> {
    formula: &'a Cnf,
    proof: &'a Attachment,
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

/// A certificate file that the checker has accepted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// What it holds.
    pub certificate: Certificate,
    /// The SHA-256 of the file, in hexadecimal.
    pub sha256: String,
}

/// Like [`check`] for a file, or for standard input at `-`, with a record for a referee.
///
/// # Errors
/// As [`check`], [`Error::File`], or what `export` returns.
pub fn check_file(path: &Path, also: CheckOptions<'_>, options: &Options) -> Result<Checked> {
    let job = options.start();
    let _activity = job.announce("checking the certificate");
    let mut input = Hashing { input: notation::open_file(path)?, hash: Sha256::new() };
    // The proof data of a regular file stays where it is, and is read a second time for the hash.
    let certificate = match path != Path::new("-") && path.is_file() {
        true => Certificate::open(path, &job)?,
        false => Certificate::from_stream(BufReader::new(&mut input), &job)?,
    };
    if let Some(expected) = also.problem {
        let is_part = matches!(certificate.claim(), Some(Claim::Part { .. }));
        require!(!is_part, "it covers only one part of a problem; `pegsat merge` joins the parts");
        require!(certificate.problem() == expected, "it is about another problem");
    }
    let export = also.export.map(|export| {
        move |formula: &Cnf, proof: &Attachment| export(&Refutation { formula, proof })
    });
    certificate.verify(&job, export.as_ref().map(|export| export as Observer<'_>))?;
    let unread = |cause| Error::file("read", path, cause);
    while io::copy(&mut (&mut input).take(BYTES_BETWEEN_POLLS), &mut io::sink()).map_err(unread)?
        > 0
    {
        job.check()?;
    }
    let sha256 = input.hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    Ok(Checked { certificate, sha256 })
}

struct Hashing<R> {
    input: R,
    hash: Sha256,
}

impl<R: Read> Read for Hashing<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|&count| self.hash.update(&buffer[..count]))
    }
}

displayed!(Checked, |it| reports::accepted(&it.certificate, VERSION, &it.sha256));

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

impl Certificate {
    /// What it states, as a clause for a person: `the problem is unwinnable`.
    pub fn in_words(&self) -> String {
        headline::in_words(self)
    }

    /// What it states, as the heading of its page: `Unwinnable`, or `At best, 2 pegs can remain`.
    pub fn headline(&self, language: Language) -> String {
        headline::Headline::new(self, language).text
    }

    /// A self-contained page that plays its games and draws its proof.
    ///
    /// # Errors
    /// [`Error::Rejected`] if the certificate has not been checked and is wrong.
    pub fn html(&self) -> Result<String> {
        self.html_in(Language::English)
    }

    /// [`Certificate::html`] in a language.
    ///
    /// # Errors
    /// As [`Certificate::html`].
    pub fn html_in(&self, language: Language) -> Result<String> {
        render::page(self, language)
    }

    /// The drawn argument of its loss, to put inside another page; `None` if it proves no loss.
    ///
    /// It is one `div` of the class `pegsat-argument`, with no script. It carries its own `style`
    /// element, whose rules apply to nothing outside it.
    ///
    /// # Errors
    /// As [`Certificate::html`].
    pub fn argument_html(&self, language: Language) -> Result<Option<String>> {
        render::fragment(self, language)
    }

    /// An SVG picture. Without a choice it shows the frames of a single game, or else the proof.
    ///
    /// # Errors
    /// As [`Certificate::html`], or [`Error::Input`] if it has nothing of the kind to draw.
    pub fn svg(&self, still: Option<Still>) -> Result<String> {
        self.svg_in(still, Language::English)
    }

    /// [`Certificate::svg`] in a language.
    ///
    /// # Errors
    /// As [`Certificate::svg`].
    pub fn svg_in(&self, still: Option<Still>, language: Language) -> Result<String> {
        render::still(self, still, language)
    }
}
