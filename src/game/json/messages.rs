//! What is wrong with JSON. serde gives its causes only as text, which is typed here, once.

use std::cell::RefCell;

use itertools::Itertools;
use serde::de;

use crate::error::Error;
use crate::game::narrowed;
use crate::message::{Quote, catalogue};

catalogue! {
    /// The text is no JSON, or has the wrong shape.
    pub enum Malformed {
        JsonEnds => "the JSON text ends too early", "le texte JSON s'arrête trop tôt";
        TrailingComma => "there is a trailing comma", "il y a une virgule en trop";
        TrailingText => "expected one JSON object, not several or anything after it",
            "il faut un seul objet JSON, sans rien après lui";
        UnquotedKey => "a key must stand in double quotes", "une clé s'écrit entre guillemets";
        BadJson => "this is not valid JSON", "ce n'est pas du JSON valide";
        MissingKey { key: Quote } => "the key {key} is missing", "il manque la clé {key}";
        RepeatedKey { key: Quote } => "the key {key} stands twice", "la clé {key} figure deux fois";
        UnknownName { name: Quote, known: String } => "{name} is unknown; the choices are {known}",
            "{name} est inconnu ; les choix possibles sont {known}";
        NoInteger => "expected an integer of at most 32 bits",
            "il faut un entier d'au plus 32 bits";
        NoCount => "expected a whole number that is not negative or too large",
            "il faut un entier ni négatif ni trop grand";
        NoCell => "expected a cell: a list of 1 to 6 integers",
            "il faut une case, c'est-à-dire une liste de 1 à 6 entiers";
        NoList => "expected a list", "il faut une liste";
        NoPair => "expected a list of two numbers", "il faut une liste de deux nombres";
        NoText => "expected a string", "il faut une chaîne de caractères";
        NoTruth => "expected true or false", "il faut la valeur true ou false";
        NoObject => "expected an object", "il faut un objet";
    }
}

thread_local! {
    /// The last of our own errors that went through serde.
    static RAISED: RefCell<Option<Error>> = const { RefCell::new(None) };
}

/// Passes an error through serde, so that [`fault`] gets it back whole.
pub fn raise<E: de::Error>(error: Error) -> E {
    let passed = E::custom(&error);
    RAISED.set(Some(error));
    passed
}

/// An input error at its line and column or, for a count that only a wider word holds, a stop.
pub fn fault(cause: &serde_json::Error) -> Error {
    let text = cause.to_string();
    let raised = RAISED.take().filter(|ours| text.starts_with(&ours.to_string()));
    let error = raised.or_else(|| narrowed(refused_count(&text)?).err());
    let [line, column] = [cause.line(), cause.column()].map(|it| (it > 0).then_some(it));
    error.unwrap_or_else(|| Error::input(typed(&text))).map_input(|it| it.at(line, column))
}

fn refused_count(text: &str) -> Option<u64> {
    text.strip_prefix("invalid value: integer `")?.split_once("`, expected usize")?.0.parse().ok()
}

fn typed(text: &str) -> Malformed {
    let (found, wanted) = text.rsplit_once(", expected ").unwrap_or((text, ""));
    let name = || Quote::of(found.split('`').nth(1).unwrap_or_default());
    let wants = |kinds: &[&str]| kinds.iter().any(|kind| wanted.starts_with(kind));
    match text.split([' ', ':']).next_tuple().unwrap_or_default() {
        ("EOF", _) => Malformed::JsonEnds,
        ("trailing", "comma") => Malformed::TrailingComma,
        ("trailing", _) => Malformed::TrailingText,
        ("key", _) => Malformed::UnquotedKey,
        ("missing", _) => Malformed::MissingKey { key: name() },
        ("duplicate", _) => Malformed::RepeatedKey { key: name() },
        ("unknown", _) => {
            let known = wanted.split('`').skip(1).step_by(2).join(", ");
            Malformed::UnknownName { name: name(), known }
        }
        ("invalid", "type" | "value" | "length") => match () {
            () if wants(&["i32", "i64"]) => Malformed::NoInteger,
            () if wants(&["u16", "u32", "u64", "usize"]) => Malformed::NoCount,
            () if wants(&["a cell"]) => Malformed::NoCell,
            () if wants(&["a sequence"]) => Malformed::NoList,
            () if wants(&["an array"]) => Malformed::NoPair,
            () if wants(&["a string"]) => Malformed::NoText,
            () if wants(&["a boolean"]) => Malformed::NoTruth,
            () => Malformed::NoObject,
        },
        _ => Malformed::BadJson,
    }
}
