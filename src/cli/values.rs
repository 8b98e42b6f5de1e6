//! The spellings of the library's values, which know nothing of the command line.

use std::ops::RangeInclusive;
use std::str::FromStr;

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

/// `A..B` with both ends included, or one value.
pub fn range<T: FromStr + PartialOrd>(text: &str) -> Result<RangeInclusive<T>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("expected a number, or a range like 6..12 that begins with the smaller one"),
    }
}
