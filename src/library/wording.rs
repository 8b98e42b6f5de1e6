//! Errors, limits and warnings in a language.

use crate::error::{Error, Stop};
use crate::notation::Language;
use crate::render::messages;

impl Error {
    /// What went wrong, for a person. In English it is the error's `Display`.
    ///
    /// A cause that has no translation, such as the checker's, follows a translated lead in English.
    pub fn message(&self, language: Language) -> String {
        messages::error(self, language)
    }
}

impl Stop {
    /// Why the answer is unknown, as a clause: `the time limit ran out`. In English it is the `Display`.
    pub fn message(&self, language: Language) -> String {
        messages::stop(self, language)
    }
}

impl Language {
    /// The text of an [`Event::Warning`](crate::Event::Warning) in this language.
    pub fn warning(self, text: &str) -> String {
        messages::warning(text, self)
    }
}
