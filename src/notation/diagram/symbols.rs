//! The characters of a diagram, and what each may stand for.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::message::{Message, Origin, Voice, Words};
use crate::notation::Choice;
use crate::notation::messages::Misfit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Peg,
    Hole,
    Off,
}

/// The roles that a character has in the conventions in common use.
pub fn usual_roles(symbol: char) -> &'static [Role] {
    match symbol {
        'X' | 'x' | 'P' | 'p' | '×' | '*' | '+' | '1' | '●' | '•' | '⚫' | '⬤' => {
            &[Role::Peg]
        }
        'O' | 'o' => &[Role::Peg, Role::Hole],
        '0' | '○' | '◯' | '◦' | '⚪' => &[Role::Hole],
        '#' => &[Role::Peg, Role::Off],
        '.' | '-' | '_' => &[Role::Hole, Role::Off],
        '·' => &[Role::Peg, Role::Hole, Role::Off],
        _ => &[],
    }
}

/// One reading of a diagram's characters.
///
/// Parse it from the characters for a peg, a vacancy and, optionally, an off-board cell: `"@~"`.
/// A blank is off the board, unless it is the vacancy and stands between two cells of its row. If
/// the last two are the same, its patches that reach a corner are off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub(super) peg: char,
    pub(super) hole: Option<char>,
    pub(super) off: Option<char>,
}

impl Symbols {
    /// The usual ones for a diagram in digits.
    pub(crate) const BINARY: Self = Self { peg: '1', hole: Some('0'), off: None };

    pub(crate) fn read(text: &str) -> Result<Self> {
        let fault =
            |_| Error::input(Message::from(Misfit::BadSymbols).within(Origin::Option("symbols")));
        text.parse().map_err(fault)
    }

    /// A letter stands for its other case too, unless that has a role of its own.
    pub(super) fn role(self, symbol: char) -> Option<Role> {
        let roles = [(Some(self.peg), Role::Peg), (self.hole, Role::Hole), (self.off, Role::Off)];
        let exact = roles.iter().find(|(own, _)| *own == Some(symbol));
        let folded = |own: Option<char>| own.is_some_and(|own| own.eq_ignore_ascii_case(&symbol));
        exact.or_else(|| roles.iter().find(|(own, _)| folded(*own))).map(|&(_, role)| role)
    }

    /// What parses as these. A reading with no vacancy names a character that the diagram lacks.
    pub(crate) fn characters(self) -> String {
        let unused = || ".0○".chars().find(|&spare| self.role(spare).is_none());
        [Some(self.peg), self.hole.or_else(unused), self.off].into_iter().flatten().collect()
    }
}

impl FromStr for Symbols {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_drawn = |c: &char| *c == ' ' || !c.is_whitespace() && !c.is_control();
        match text.chars().collect_vec()[..] {
            [peg, hole, ref off @ ..]
                if off.len() < 2
                    && text.chars().all(|c| is_drawn(&c))
                    && peg != ' '
                    && peg != hole
                    && off != [peg] =>
            {
                Ok(Self { peg, hole: Some(hole), off: off.first().copied() })
            }
            _ => Err(
                "expected 2 or 3 characters: a peg, a vacancy and an off-board cell, as in 'XO#'",
            ),
        }
    }
}

/// The flag that chooses this reading.
impl fmt::Display for Symbols {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Choice::Symbols(*self).setting().words(Voice::default()))
    }
}

/// The characters that may be cells: those that the user named, or else the usual ones.
#[derive(Clone, Copy)]
pub struct Alphabet {
    pub named: Option<Symbols>,
    /// Whether `show` drew them, so that they stand two apart, under labels.
    pub is_captioned: bool,
    has_p: bool,
}

impl Alphabet {
    /// Titles are full of `P`, so it is a peg only where lines without other letters prefer it to `X`.
    pub fn of(text: &str, named: Option<Symbols>, is_captioned: bool) -> Self {
        let is_cells = |word: &str| word.len() == 1 || word.chars().all(|c| "PpOoXx".contains(c));
        let rows =
            text.lines().filter(|line| line.split(|c: char| !c.is_alphabetic()).all(is_cells));
        let count = |letters: [char; 2]| rows.clone().flat_map(|row| row.matches(letters)).count();
        Self {
            named,
            is_captioned,
            has_p: text.contains(['P', 'p']) && count(['P', 'p']) > count(['X', 'x']),
        }
    }

    pub fn has(self, symbol: char) -> bool {
        let is_plain = match self.named {
            Some(symbols) => symbol != ' ' && symbols.role(symbol).is_some(),
            None if matches!(symbol, 'P' | 'p') => self.has_p,
            None => !usual_roles(symbol).is_empty(),
        };
        is_plain || self.ringed(symbol).is_some()
    }

    /// What stands on a cell that this character rings as a finishing cell.
    pub fn ringed(self, symbol: char) -> Option<Role> {
        let role = match symbol {
            '◉' | '⦿' => Role::Peg,
            '◎' | '⦾' => Role::Hole,
            _ => return None,
        };
        self.named.is_none_or(|symbols| symbols.role(symbol).is_none()).then_some(role)
    }

    pub fn spells(self, word: &str) -> bool {
        word.chars().all(|symbol| self.has(symbol))
    }

    /// Whether this is a stroke of a frame or a table.
    pub fn is_border(self, symbol: char) -> bool {
        matches!(symbol, '|' | '─'..='╿') && !self.has(symbol)
    }
}
