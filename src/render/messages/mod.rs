//! Errors, limits and warnings in a language.
//!
//! They arrive as English text, because the trusted code knows no other language and [`Error`] holds
//! only a string. So they are looked up in a phrase book. A cause that it lacks stays in English,
//! after a lead that says what kind of thing went wrong.

mod french;
mod template;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use crate::error::{Error, Stop};
use crate::notation::{Language, tr, typeset_french};
use template::Blank;

/// Causes nest a few deep at most, but the input that they quote may imitate any number.
const MOST_NESTING: usize = 8;

pub fn error(error: &Error, language: Language) -> String {
    match language {
        Language::English => error.to_string(),
        Language::French => match error {
            Error::Stopped(reason) => stop(reason, language),
            Error::Input(cause) => in_french(cause, "ces données ne conviennent pas"),
            Error::Rejected(cause) => quoted(
                "ce certificat est refusé, car il est illisible ou ne prouve pas ce qu'il affirme",
                cause,
            ),
            Error::Io(_) | Error::File(_) => {
                quoted("une lecture ou une écriture a échoué", &error.to_string())
            }
            Error::Disagreement(cause) => {
                quoted("pegsat a détecté une erreur dans ses propres calculs", cause)
            }
        },
    }
}

pub fn stop(stop: &Stop, language: Language) -> String {
    match (stop, language) {
        (Stop::Time, _) => tr!(language, "{stop}", "le temps accordé est écoulé"),
        (Stop::Memory, _) => tr!(language, "{stop}", "la mémoire accordée est épuisée"),
        (Stop::Cancelled, _) => tr!(language, "{stop}", "le calcul a été interrompu"),
        (Stop::GaveUp(reason), Language::English) => reason.clone(),
        (Stop::GaveUp(reason), Language::French) => in_french(reason, "aucune méthode n'a abouti"),
    }
}

pub fn warning(text: &str, language: Language) -> String {
    match language {
        Language::English => text.to_owned(),
        Language::French => in_french(text, "un point est à vérifier"),
    }
}

fn in_french(message: &str, lead: &str) -> String {
    message.split("\n\n").map(|paragraph| looked_up(paragraph, lead, MOST_NESTING)).join("\n\n")
}

fn looked_up(cause: &str, lead: &str, nesting: usize) -> String {
    let Some(deeper) = nesting.checked_sub(1) else { return quoted(lead, cause) };
    // A flag, a file or a key of the JSON is the same in every language.
    let placed = cause.split_once(": ").filter(|(place, _)| !place.contains([' ', '`']));
    if let Some((place, cause)) = placed {
        return format!("{place}\u{a0}: {}", looked_up(cause, lead, deeper));
    }
    let translation = french::entries().find_map(|(english, french)| {
        let fillings =
            template::read(english, cause)?.into_iter().map(|(blank, text)| match blank {
                Blank::Quotation => text.to_owned(),
                Blank::Number => text.replace(',', "\u{202f}"),
                Blank::Cause => looked_up(text, lead, deeper),
            });
        Some(template::fill(&typeset_french(french), fillings))
    });
    translation.unwrap_or_else(|| quoted(lead, cause))
}

/// The cause is not typeset, since it may quote the input.
fn quoted(lead: &str, cause: &str) -> String {
    format!("{} (en anglais\u{a0}: {cause})", typeset_french(lead))
}
