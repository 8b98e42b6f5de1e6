//! The characters of a diagram, and what each may stand for.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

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

/// One reading of a diagram's characters. A blank is always off the board.
///
/// Parse it from the characters for a peg, a vacancy and, optionally, an off-board cell: `"@~"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub(super) peg: char,
    pub(super) hole: Option<char>,
    pub(super) off: Option<char>,
}

impl Symbols {
    /// A letter stands for its other case too, unless that has a role of its own.
    pub(super) fn role(self, symbol: char) -> Option<Role> {
        let roles = [(Some(self.peg), Role::Peg), (self.hole, Role::Hole), (self.off, Role::Off)];
        let exact = roles.iter().find(|(own, _)| *own == Some(symbol));
        let folded = |own: Option<char>| own.is_some_and(|own| own.eq_ignore_ascii_case(&symbol));
        exact.or_else(|| roles.iter().find(|(own, _)| folded(*own))).map(|&(_, role)| role)
    }
}

impl FromStr for Symbols {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Naming the blank as the off-board character says nothing new.
        let symbols = text.strip_suffix(' ').unwrap_or(text).chars().collect_vec();
        if symbols.iter().any(|c| c.is_whitespace() || c.is_control()) {
            return Err(
                "a blank is always off the board; draw pegs and holes with visible symbols",
            );
        }
        match symbols[..] {
            [peg, hole] | [peg, hole, _] if symbols.iter().all_unique() => {
                Ok(Self { peg, hole: Some(hole), off: symbols.get(2).copied() })
            }
            _ => Err("expected 2 or 3 different characters: peg, hole, off-board, as in 'XO#'"),
        }
    }
}

/// The flag that chooses this reading.
impl fmt::Display for Symbols {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unused = || ".0○".chars().find(|&spare| self.role(spare).is_none());
        let symbols = [Some(self.peg), self.hole.or_else(unused), self.off];
        write!(out, "--symbols '{}'", symbols.iter().flatten().format(""))
    }
}

/// The characters that may be cells: those that the user named, or else the usual ones.
#[derive(Clone, Copy)]
pub struct Alphabet {
    pub named: Option<Symbols>,
    /// Whether `P` is among the usual ones.
    pub has_p: bool,
}

impl Alphabet {
    pub fn has(self, symbol: char) -> bool {
        let is_plain = match self.named {
            Some(symbols) => symbols.role(symbol).is_some(),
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

/// Whether most of the text's pegs, by the look of it, are `P`.
pub fn draws_with_p(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphabetic());
    let rows = words.filter(|word| word.chars().all(|c| "PpOoXx".contains(c)));
    let count = |letters: [char; 2]| rows.clone().flat_map(|row| row.matches(letters)).count();
    count(['P', 'p']) > count(['X', 'x'])
}
