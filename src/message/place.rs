//! Where the cause of a message lies.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{FrontEnd, Language, Setting, Voice, Words, tr};

/// Where the cause of a [`Message`](super::Message) lies. Lines and columns count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    pub(crate) origin: Option<Origin>,
    /// The line of the text.
    pub line: Option<usize>,
    /// The character in that line.
    pub column: Option<usize>,
}

/// What holds the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// `-` is standard input.
    File(PathBuf),
    /// The value of an option, named as a [`Setting`] names it.
    Option(&'static str),
}

impl Words for Origin {
    fn words(&self, voice: Voice) -> String {
        match self {
            Self::File(path) if path == Path::new("-") => {
                tr!(voice.language, "standard input", "entrée standard")
            }
            Self::File(path) => path.words(voice),
            Self::Option(name) => Setting::named(name).words(voice),
        }
    }
}

impl Place {
    /// `file: line 2, column 3: cause`, or `file : cause (ligne 2, colonne 3)`.
    pub(super) fn around(&self, cause: String, voice: Voice) -> String {
        let language = voice.language;
        let line = self.line.map(|line| tr!(language, "line {line}", "ligne {line}"));
        let column = self.column.map(|column| tr!(language, "column {column}", "colonne {column}"));
        let spot = line.into_iter().chain(column).reduce(|line, column| line + ", " + &column);
        let placed = match (spot, language) {
            (None, _) => cause,
            (Some(spot), Language::English) => format!("{spot}: {cause}"),
            (Some(spot), Language::French) => format!("{cause} ({spot})"),
        };
        // A page has no options to name.
        let is_named = |origin: &&Origin| {
            voice.front_end != FrontEnd::Page || matches!(origin, Origin::File(_))
        };
        let origin = self.origin.as_ref().filter(is_named).map(|origin| origin.words(voice));
        origin.into_iter().chain([placed]).join(&tr!(language, ": ", " : "))
    }
}
