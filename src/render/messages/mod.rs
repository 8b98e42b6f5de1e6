//! Errors, limits and warnings in a language.

use crate::error::{Error, Stop};
use crate::notation::{Language, tr};

pub fn error(error: &Error, language: Language) -> String {
    let lead = match error {
        Error::Stopped(reason) => return stop(reason, language),
        Error::Input(_) => "ces données ne conviennent pas",
        Error::Io(_) | Error::File(_) => "une lecture ou une écriture a échoué",
        Error::Rejected(_) => "ce certificat est refusé",
        Error::Disagreement(_) => "pegsat a détecté une erreur dans ses propres calculs",
    };
    tr!(language, "{error}", "{lead} (en anglais : {error})")
}

pub fn stop(stop: &Stop, language: Language) -> String {
    match stop {
        Stop::Time => tr!(language, "{stop}", "le temps accordé est écoulé"),
        Stop::Memory => tr!(language, "{stop}", "la mémoire accordée est épuisée"),
        Stop::Cancelled => tr!(language, "{stop}", "le calcul a été interrompu"),
        Stop::GaveUp(_) => {
            tr!(language, "{stop}", "aucune méthode n'aboutit (en anglais : {stop})")
        }
    }
}

pub fn warning(text: &str, language: Language) -> String {
    tr!(language, "{text}", "un point est à vérifier (en anglais : {text})")
}
