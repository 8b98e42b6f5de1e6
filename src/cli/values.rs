//! The spellings of the library's values, which know nothing of the command line.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pegsat::{Language, Lattice};

/// Reads one of these values by its name. The third item is its help, if it needs any.
pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [(T, &'static str, &'static str)],
) -> impl TypedValueParser<Value = T> {
    let spelled = values.iter().map(|&(_, name, help)| match help {
        "" => PossibleValue::new(name),
        _ => PossibleValue::new(name).help(help),
    });
    PossibleValuesParser::new(spelled).try_map(move |given| {
        let named = values.iter().find(|(_, name, _)| *name == given);
        named.map(|&(value, ..)| value).ok_or("there is no such value")
    })
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    one_of(&[(Language::English, "en", ""), (Language::French, "fr", "")])
}

pub fn lattice() -> impl TypedValueParser<Value = Lattice> {
    one_of(&[
        (Lattice::Square, "square", ""),
        (Lattice::Triangular, "triangular", ""),
        (Lattice::Diagonal, "diagonal", ""),
    ])
}
