//! How `solve`, `decode` and `merge` hand over an answer.

use std::path::{Path, PathBuf};

use pegsat::{Answer, Drawing, Language, Options};

use super::destination::{Destination, save};
use super::expect::Expectation;
use super::kind::Kind;
use super::session::Session;
use super::{Result, Status, output, target, values};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct ReportFlags {
    /// Write the certificate here, or to standard output for -
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
    /// Write a self-contained page that animates the win or draws the proof
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The language of the page
    #[arg(long, value_parser = values::language(), default_value = "en", requires = "html")]
    language: Language,
    /// Draw the board after each move
    #[arg(long)]
    frames: bool,
    /// Also give the time, the ending and the counts of each method
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    pub expect: Expectation,
}

/// The files of an answer, which have been found writable.
pub struct Outputs<'a> {
    flags: &'a ReportFlags,
    certificate: Option<Destination>,
    html: Option<Destination>,
}

impl ReportFlags {
    pub fn added_to(&self, mut options: Options) -> Options {
        options.statistics = self.stats;
        options
    }

    /// Fails on a path that is unwritable or taken, before any long work.
    pub fn begin<'a>(&'a self, inputs: impl IntoIterator<Item = &'a Path>) -> Result<Outputs<'a>> {
        target::keep_apart(
            inputs,
            [&self.certificate, &self.html].into_iter().filter_map(Option::as_deref),
        )?;
        let certificate = Destination::optional(self.certificate.as_deref(), Kind::Certificate)?;
        let html = Destination::optional(self.html.as_deref(), Kind::Page)?;
        Ok(Outputs { flags: self, certificate, html })
    }
}

impl Outputs<'_> {
    /// The page comes last, so that the answer stands if the time runs out while it is drawn.
    pub fn finish(&self, answer: &Answer, session: &Session) -> Result<Status> {
        save(answer.certificate(), self.certificate.as_ref())?;
        let status = self.print(answer)?;
        if let Some((certificate, file)) = answer.certificate().zip(self.html.as_ref()) {
            let language = self.flags.language;
            let draw =
                |options: &Options| pegsat::render(certificate, Drawing::Page, language, options);
            let page = session.run(draw).inspect_err(|_| output::warn("the page was not drawn"))?;
            file.write(|out| out.write_all(page.as_bytes()))?;
        }
        Ok(status.or_worse(self.flags.expect.judge(answer.certificate(), "")))
    }

    fn print(&self, answer: &Answer) -> Result<Status> {
        if output::wants_json() {
            return output::report(answer);
        }
        let mut text = match self.flags.frames {
            true => format!("{:#}", answer.with_frames()),
            false => format!("{answer:#}"),
        };
        if let Some(file) = self.certificate.as_ref().filter(|_| answer.certificate().is_some()) {
            text += &format!("The certificate is saved as {}.\n", file.path().display());
        }
        output::text(&text).map(|()| Status::of(answer))
    }
}
