//! What pegsat has to tell a person, as data: errors, rejections, warnings and progress.
//!
//! Each folder lists what it can say in a `messages.rs`, in every language. Nothing here bears on
//! a verdict.

mod catalogue;
mod language;
mod place;
mod remedy;
#[cfg(test)]
mod tests;
mod voice;

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

pub use catalogue::Cause;
pub(crate) use catalogue::{catalogue, plain_words};
pub(crate) use language::tr;
pub use language::{Language, Noun, counted, grouped, typeset_french};
pub use place::{Origin, Place};
pub use remedy::{Remedy, Setting};
pub use voice::{Count, FrontEnd, Names, Numbered, Quote, Voice, Words};

/// Something said to a person: a cause, the place where it lies, and the remedies for it.
///
/// It displays, and dereferences to, the English that the terminal shows. [`Message::worded`]
/// writes it in another language or for another front end.
#[derive(Clone)]
pub struct Message(Arc<Parts>);

#[derive(Clone)]
struct Parts {
    cause: Arc<dyn Cause>,
    place: Place,
    remedies: Vec<Remedy>,
    names: Option<Names>,
    english: OnceLock<String>,
}

impl<C: Cause + 'static> From<C> for Message {
    #[cold]
    fn from(cause: C) -> Self {
        let (cause, place) = (Arc::new(cause), Place::default());
        Self(Arc::new(Parts {
            cause,
            place,
            remedies: Vec::new(),
            names: None,
            english: OnceLock::new(),
        }))
    }
}

impl Message {
    /// A front end's own words, which are the same in every language.
    pub fn verbatim(text: impl Into<String>) -> Self {
        catalogue::Verbatim(text.into()).into()
    }

    /// A name for the cause, such as `PegTwice`, by which a program can tell causes apart.
    /// Causes come and go between releases.
    pub fn code(&self) -> &'static str {
        self.0.cause.code()
    }

    /// Where the cause lies, as far as that is known.
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// The choices that would settle it, such as the readings of an ambiguous diagram.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }

    /// The place, the cause and the remedies. A page gets no remedies, since it makes them buttons.
    pub fn worded(&self, language: Language, front_end: FrontEnd) -> String {
        self.words(Voice { language, front_end, ..Voice::default() })
    }

    fn changed(mut self, change: impl FnOnce(&mut Parts)) -> Self {
        let parts = Arc::make_mut(&mut self.0);
        parts.english.take();
        change(parts);
        self
    }

    /// Lines and columns count from 1.
    pub(crate) fn at(self, line: Option<usize>, column: Option<usize>) -> Self {
        self.changed(|parts| (parts.place.line, parts.place.column) = (line, column))
    }

    /// Names the file or the option that holds the cause, unless a nearer one is named.
    pub(crate) fn within(self, origin: Origin) -> Self {
        self.changed(|parts| parts.place.origin = parts.place.origin.take().or(Some(origin)))
    }

    /// Writes its cells as a board does.
    pub(crate) fn naming_cells(self, names: Names) -> Self {
        self.changed(|parts| parts.names = Some(names))
    }

    pub(crate) fn offering(self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.changed(|parts| parts.remedies.extend(remedies))
    }
}

impl Words for Message {
    fn words(&self, voice: Voice) -> String {
        let voice = Voice { names: self.0.names.unwrap_or(voice.names), ..voice };
        let statement = self.0.place.around(self.0.cause.words(voice), voice);
        match voice.front_end {
            FrontEnd::Page => statement,
            _ => statement + &remedy::listed(&self.0.remedies, voice),
        }
    }
}

impl Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        self.0.english.get_or_init(|| self.words(Voice::default()))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}({:?})", self.code(), &**self)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Message {}
