//! The French phrase book for what the readers of positions and games commonly say.

mod diagrams;
mod json;
mod others;

/// An English template, and its French with the same blanks in the same order.
type Entry = (&'static str, &'static str);

/// The first entry that fits is taken.
const SECTIONS: [&[Entry]; 9] = [
    others::PLACES,
    json::POSITION,
    diagrams::REFUSALS,
    diagrams::DOUBTS,
    others::GAMES,
    json::VALIDATION,
    others::FORMS,
    others::LIMITS,
    json::SYNTAX,
];

pub fn entries() -> impl Iterator<Item = Entry> {
    SECTIONS.into_iter().flatten().copied()
}
