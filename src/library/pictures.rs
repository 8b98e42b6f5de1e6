//! `render`: a certificate in words, as a page or as a still.

use crate::certificate::Certificate;
use crate::error::Result;
use crate::message::Language;
use crate::platform;
use crate::prover::Options;
use crate::render::{self, Still, StillOptions, headline};

/// What [`render`](crate::render()) makes of a certificate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawing {
    /// As [`Certificate::html`].
    Page,
    /// As [`Certificate::svg`], or as TikZ, with further choices.
    Still(StillOptions),
}

/// Draws a certificate within the limits of the options.
///
/// # Errors
/// As [`Certificate::svg`], or [`Error::Stopped`](crate::Error) if a limit runs out.
pub fn render(
    certificate: &Certificate,
    drawing: Drawing,
    language: Language,
    options: &Options,
) -> Result<String> {
    let (job, certificate) = (options.start(), certificate.clone());
    let draw = move || match drawing {
        Drawing::Page => certificate.html_in(language),
        Drawing::Still(wanted) => render::still(&certificate, &wanted, language),
    };
    platform::abandoning(draw, || job.check())?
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
    /// [`Error::Rejected`](crate::Error) if the certificate has not been checked and is wrong.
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
    /// As [`Certificate::html`], or `Error::Input` if it has nothing of the kind to draw.
    pub fn svg(&self, still: Option<Still>) -> Result<String> {
        self.svg_in(still, Language::English)
    }

    /// [`Certificate::svg`] in a language.
    ///
    /// # Errors
    /// As [`Certificate::svg`].
    pub fn svg_in(&self, still: Option<Still>, language: Language) -> Result<String> {
        render::still(self, &StillOptions { still, ..StillOptions::default() }, language)
    }
}
