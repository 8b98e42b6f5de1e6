//! The languages of pages, pictures and messages, and how each writes numbers and punctuation.

/// A language for pages, pictures and messages. JSON, certificates and `Display` are always English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// French.
    French,
}

/// Formats one text, which is written out in every language: `tr!(language, "Why", "Pourquoi")`.
///
/// Named arguments may follow, and each language must use them all. The French is typed with plain
/// spaces and apostrophes, which [`typeset_french`] replaces.
macro_rules! tr {
    ($language:expr, $english:literal, $french:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $language {
            $crate::message::Language::English => format!($english $(, $name = $value)*),
            $crate::message::Language::French => {
                $crate::message::typeset_french(&format!($french $(, $name = $value)*))
            }
        }
    };
}
pub(crate) use tr;

/// Curls the apostrophes, and ties the tall punctuation to its word.
pub fn typeset_french(text: &str) -> String {
    const RULES: [(&str, &str); 7] = [
        ("'", "’"),
        (" :", "\u{a0}:"),
        (" ;", "\u{202f};"),
        (" ?", "\u{202f}?"),
        (" !", "\u{202f}!"),
        ("« ", "«\u{a0}"),
        (" »", "\u{a0}»"),
    ];
    RULES.iter().fold(text.to_owned(), |text, (plain, set)| text.replace(plain, set))
}

/// Something to count: its English name, then its French singular and plural.
#[derive(Clone, Copy, Debug)]
pub struct Noun(pub &'static str, pub &'static str, pub &'static str);

impl Noun {
    pub const CELL: Self = Self("cell", "case", "cases");
    pub const HOLE: Self = Self("hole", "trou", "trous");
    pub const JUMP: Self = Self("jump", "saut", "sauts");
    pub const MOVE: Self = Self("move", "coup", "coups");
    pub const PEG: Self = Self("peg", "pion", "pions");
    pub const SOLDIER: Self = Self("soldier", "soldat", "soldats");
}

impl Language {
    /// The text of an [`Event::Warning`](crate::Event::Warning) in this language.
    pub fn warning(self, warning: &super::Message) -> String {
        warning.worded(self, super::FrontEnd::Terminal)
    }

    /// As in `<html lang>`.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }

    pub(crate) fn singular(self, Noun(english, french, _): Noun) -> &'static str {
        match self {
            Self::English => english,
            Self::French => french,
        }
    }

    /// `0 pegs` and `1,000 pegs`; `0 pion` and `1 000 pions`.
    pub(crate) fn counted(self, count: usize, Noun(english, one, several): Noun) -> String {
        match self {
            Self::English => counted(count, english),
            Self::French => {
                format!("{} {}", self.grouped(count), if count < 2 { one } else { several })
            }
        }
    }

    /// `1,000` or `1 000`.
    pub(crate) fn grouped(self, number: impl ToString) -> String {
        match self {
            Self::English => grouped(number),
            Self::French => grouped(number).replace(',', "\u{202f}"),
        }
    }

    /// `0.62` or `0,62`.
    pub(crate) fn decimal(self, number: f64, places: usize) -> String {
        let written = format!("{number:.places$}");
        match self {
            Self::English => written,
            Self::French => written.replace('.', ","),
        }
    }
}

/// `1 peg`, `2 pegs`, `1,000 pegs`.
pub fn counted(count: usize, noun: &str) -> String {
    match (count, noun.strip_suffix("cy")) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{} {stem}cies", grouped(count)),
        (_, None) => format!("{} {noun}s", grouped(count)),
    }
}

/// `1,000`.
pub fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}
