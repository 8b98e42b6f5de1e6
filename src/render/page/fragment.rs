//! The argument of a loss alone, for someone else's page.

use maud::{PreEscaped, html};

use super::{STYLE, proof};
use crate::certificate::Certificate;
use crate::error::Result;
use crate::message::Language;
use crate::render::argument::Argument;
use crate::render::headline::Headline;
use crate::render::svg;

const CLASS: &str = "pegsat-argument";
/// What the page leaves to its `body` and its `main`.
const WITHOUT_A_BODY: &str = "\
& { font: inherit; }
& > * { margin-bottom: 0.6rem; }
.panel, details { color: var(--ink); }
";

/// `None` if the certificate proves no loss.
pub fn fragment(certificate: &Certificate, language: Language) -> Result<Option<String>> {
    let Some(argument) = Argument::full(certificate, language)? else { return Ok(None) };
    // Nested in the class, the page's own rules reach nothing outside the fragment.
    let rules = [svg::STYLE.0, STYLE.0].concat().replace(":root", "&");
    let style = format!(".{CLASS} {{\n{rules}{WITHOUT_A_BODY}}}");
    let fragment = html! {
        div class=(CLASS) lang=(language.tag()) {
            style { (PreEscaped(style)) }
            (proof::section(&Headline::new(certificate, language).loss_title, &argument))
        }
    };
    Ok(Some(fragment.into_string()))
}
