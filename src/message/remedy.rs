//! What a person can do about a message: give an option, which each front end names in its own way.

use itertools::Itertools;

use super::{FrontEnd, Message, Voice, Words, tr};

/// The options whose values Python takes as numbers.
const NUMBERS: [&str; 3] = ["at_most", "dimensions", "max_jumps"];

/// An option, and perhaps a value for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// As Python spells it, like `at_most`.
    pub option: &'static str,
    /// As the command line takes it. `None` where only the user can know it, or there is none.
    pub value: Option<String>,
}

impl Setting {
    pub(crate) const fn named(option: &'static str) -> Self {
        Self { option, value: None }
    }

    pub(crate) fn new(option: &'static str, value: impl ToString) -> Self {
        Self { option, value: Some(value.to_string()) }
    }
}

impl Words for Setting {
    fn words(&self, voice: Voice) -> String {
        let (option, flag) = (self.option, self.option.replace('_', "-"));
        let is_plain = |c: char| c.is_ascii_alphanumeric() || ",:_".contains(c);
        match (voice.front_end, self.value.as_deref()) {
            (FrontEnd::Terminal, None) => format!("--{flag}"),
            (FrontEnd::Terminal, Some(value)) if value.chars().all(is_plain) => {
                format!("--{flag} {value}")
            }
            (FrontEnd::Terminal, Some(value)) => {
                format!("--{flag} '{}'", value.replace('\'', r"'\''"))
            }
            (FrontEnd::Python, Some(value)) if NUMBERS.contains(&option) => {
                format!("{option}={value}")
            }
            (FrontEnd::Python, Some(value)) => format!("{option}={}", serde_json::json!(value)),
            (FrontEnd::Python, None) if option == "no_invariants" => "invariants=False".to_owned(),
            (FrontEnd::Python, None) => option.to_owned(),
            (FrontEnd::Page, _) => tr!(voice.language, "that choice", "ce choix"),
        }
    }
}

/// One way to settle a [`Message`], such as one reading of an ambiguous diagram.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedy {
    /// What it means, short enough for a button.
    pub meaning: Message,
    /// The options that choose it. [`Setup::set`](crate::Setup::set) takes each.
    pub settings: Vec<Setting>,
    /// The position that it gives, drawn as the terminal draws it.
    pub picture: Option<String>,
}

impl Remedy {
    pub(crate) fn new(meaning: impl Into<Message>, settings: Vec<Setting>) -> Self {
        Self { meaning: meaning.into(), settings, picture: None }
    }
}

/// A line for each remedy, or a paragraph if it has a picture.
pub(super) fn listed(remedies: &[Remedy], voice: Voice) -> String {
    let separator = if voice.front_end == FrontEnd::Python { ", " } else { " " };
    let entry = |Remedy { meaning, settings, picture }: &Remedy| {
        let settings = settings.iter().map(|setting| setting.words(voice)).join(separator);
        let line =
            format!("  {settings}{}{}", tr!(voice.language, ": ", " : "), meaning.words(voice));
        match picture {
            Some(picture) => format!("\n\n{line}\n      {}", picture.lines().join("\n      ")),
            None => format!("\n{line}"),
        }
    };
    remedies.iter().map(entry).collect()
}
