//! For whom a message is worded, and how the values in it are written.

use super::{Language, Noun, plain_words, typeset_french};

/// Where a message is shown, which decides how it names an option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FrontEnd {
    /// An option is a flag: `--board drawn`.
    #[default]
    Terminal,
    /// An option is a keyword: `board="drawn"`.
    Python,
    /// A remedy is a button, so the text leaves it out.
    Page,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Voice {
    pub language: Language,
    pub front_end: FrontEnd,
    pub names: Names,
}

/// How cells are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Names {
    /// `d4`.
    #[default]
    Letters,
    /// `(3,3)`.
    Coordinates,
    /// `3`, for a vertex.
    Numbers,
}

/// A value that can stand in a sentence.
pub trait Words {
    fn words(&self, voice: Voice) -> String;
}

impl Voice {
    /// Fills in each `{name}` of the English or the French. No field is read again as a template.
    pub fn sentence(self, [english, french]: [&str; 2], fields: &[(&str, &dyn Words)]) -> String {
        let template = match self.language {
            Language::English => english.to_owned(),
            Language::French => typeset_french(french),
        };
        let fill = |piece: &str| {
            let (name, rest) = piece.split_once('}')?;
            Some(fields.iter().find(|(field, _)| *field == name)?.1.words(self) + rest)
        };
        template.split('{').map(|piece| fill(piece).unwrap_or_else(|| piece.to_owned())).collect()
    }
}

// A `String` is a name, such as a file's. It is never a sentence, which would stay untranslated.
plain_words!(String, &'static str, char, u8, u16, u32, i32, i64, i128, u128);

impl Words for u64 {
    fn words(&self, voice: Voice) -> String {
        voice.language.grouped(*self)
    }
}

impl Words for usize {
    fn words(&self, voice: Voice) -> String {
        voice.language.grouped(*self)
    }
}

impl Words for std::path::PathBuf {
    fn words(&self, _: Voice) -> String {
        self.display().to_string()
    }
}

/// The number of an item, such as a clause. Unlike an amount, it has no groups of digits.
#[derive(Clone, Copy, Debug)]
pub struct Numbered(pub usize);

impl Words for Numbered {
    fn words(&self, _: Voice) -> String {
        self.0.to_string()
    }
}

/// `1 peg`, `1,000 pegs`.
#[derive(Clone, Copy, Debug)]
pub struct Count(pub usize, pub Noun);

impl Words for Count {
    fn words(&self, voice: Voice) -> String {
        voice.language.counted(self.0, self.1)
    }
}

/// The start of a piece of input, in quotation marks.
#[derive(Clone, Debug)]
pub struct Quote(String);

impl Quote {
    const LONGEST: usize = 40;

    pub fn of(text: impl ToString) -> Self {
        let text = text.to_string();
        let (mut characters, mut shown) = (text.chars(), String::new());
        for character in characters.by_ref().take(Self::LONGEST) {
            // A control character could command the terminal.
            match character.is_control() {
                true => shown.extend(character.escape_default()),
                false => shown.push(character),
            }
        }
        Self(if characters.next().is_some() { shown + "..." } else { shown })
    }
}

impl Words for Quote {
    fn words(&self, voice: Voice) -> String {
        match (voice.language, voice.front_end) {
            (Language::French, _) => format!("«\u{a0}{}\u{a0}»", self.0),
            (Language::English, FrontEnd::Page) => format!("“{}”", self.0),
            (Language::English, _) => format!("`{}`", self.0),
        }
    }
}
