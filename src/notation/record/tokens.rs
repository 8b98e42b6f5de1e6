//! Splits a written game into cells, numbers and directions, and drops its punctuation.

use crate::error::{Error, Result};
use crate::game::Lattice;
use crate::message::Quote;
use crate::notation::cells::named;
use crate::notation::messages::BadGame;

#[derive(Clone, Copy, PartialEq)]
pub enum Atom {
    /// A cell like `d4`.
    Named([i32; 2]),
    Number(i32),
    /// A step as it looks on the page, where rows grow downwards.
    Direction([i32; 2]),
}

/// What ties an atom to the one before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    None,
    To,
    /// An `x`. It leads to the landing, or on a board of lines to the peg that is taken.
    Takes,
    Over,
}

pub struct Token<'a> {
    pub atom: Atom,
    pub link: Link,
    /// The word that it stands in, for a message.
    pub word: &'a str,
}

pub fn not_a_move(word: &str) -> Error {
    Error::input(BadGame::NoMove { word: Quote::of(word) })
}

pub fn split(text: &str, lattice: Lattice) -> Result<Vec<Token<'_>>> {
    let arrows_point = text.contains(['↑', '↓', '←']) || text.trim_end().ends_with('→');
    let mut splitter =
        Splitter { lattice, tokens: vec![], link: Link::None, count: None, depth: 0 };
    let lines = text.lines().map(|line| line.trim_start().trim_start_matches("- "));
    let mut last = "";
    for word in lines.flat_map(str::split_whitespace) {
        let mut at = 0;
        while at < word.len() {
            at += splitter.take(word, at, arrows_point).ok_or_else(|| not_a_move(word))?;
        }
        last = word;
    }
    if splitter.link == Link::None { Ok(splitter.tokens) } else { Err(not_a_move(last)) }
}

struct Splitter<'a> {
    lattice: Lattice,
    tokens: Vec<Token<'a>>,
    link: Link,
    /// The number that the next move will have, in a game whose moves are counted.
    count: Option<i32>,
    /// How many brackets are open.
    depth: usize,
}

impl<'a> Splitter<'a> {
    /// Takes what begins at `at`, and gives its length.
    fn take(&mut self, word: &'a str, at: usize, arrows_point: bool) -> Option<usize> {
        let (before, rest) = word.split_at(at);
        let first = rest.chars().next()?;
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        // A dash that follows a cell is no minus sign.
        let follows_cell =
            before.ends_with(|c: char| c.is_alphanumeric() || matches!(c, ')' | ']'));
        let sign = if matches!(first, '-' | '−') && !follows_cell { first.len_utf8() } else { 0 };
        if let length @ 1.. = digits(&rest[sign..]) {
            let (size, after) = rest[sign..].split_at(length);
            let number = size.parse::<i32>().ok()? * if sign > 0 { -1 } else { 1 };
            if self.is_count(number, after) {
                self.count = number.checked_add(1);
            } else {
                self.push(Atom::Number(number), word);
            }
            return Some(sign + length);
        }
        if let letters @ 1.. = rest.bytes().take_while(u8::is_ascii_alphabetic).count() {
            let row = digits(&rest[letters..]);
            let follows_number =
                matches!(self.tokens.last(), Some(t) if matches!(t.atom, Atom::Number(_)));
            let joins_numbers = follows_cell && follows_number && first == 'x';
            if letters == 1 && row > 0 && !joins_numbers {
                // The cells of `d2d4f4` are one move.
                if before.ends_with(|c: char| c.is_ascii_digit()) {
                    self.link = Link::To;
                }
                self.push(Atom::Named(named(&rest[..=row])?), word);
                return Some(1 + row);
            }
            // The last letter before a digit begins a cell, as in `d2xd4`.
            let length = letters - usize::from(row > 0 && letters > 1);
            return self.take_letters(&rest[..length].to_ascii_lowercase(), word).map(|()| length);
        }
        if rest.starts_with(">>") && self.link == Link::None {
            return Some(2);
        }
        match first {
            '→' if arrows_point => self.push(Atom::Direction([1, 0]), word),
            '←' => self.push(Atom::Direction([-1, 0]), word),
            '↑' => self.push(Atom::Direction([0, -1]), word),
            '↓' => self.push(Atom::Direction([0, 1]), word),
            '-' | '–' | '—' | '−' | '>' | '=' | '→' | '⇒' | '⟶' => self.link = Link::To,
            '×' => self.link = Link::Takes,
            '(' | '[' | '{' => self.depth += 1,
            ')' | ']' | '}' => self.depth = self.depth.saturating_sub(1),
            ',' | ';' | '.' | ':' | '/' | '|' | '"' | '\'' | '`' | '*' | '•' | '#' => {}
            _ => return None,
        }
        Some(first.len_utf8())
    }

    fn take_letters(&mut self, letters: &str, word: &'a str) -> Option<()> {
        match letters {
            "to" => self.link = Link::To,
            "x" => self.link = Link::Takes,
            "over" => self.link = Link::Over,
            "from" | "move" | "jump" | "jumps" | "step" | "peg" | "hole" | "then" | "and" => {}
            _ => {
                let is_initials = letters.bytes().all(|letter| b"udlr".contains(&letter));
                for name in letters.split_inclusive(|_| is_initials) {
                    self.push(Atom::Direction(direction(name, self.lattice)?), word);
                }
            }
        }
        Some(())
    }

    /// Whether the number only counts the moves, as in `1. d2-d4 2. d5-d3`.
    fn is_count(&self, number: i32, after: &str) -> bool {
        let is_due = self.count.map_or(self.tokens.is_empty(), |due| due == number);
        let is_marked = after == ":" || after.starts_with(['.', ')']);
        is_due && is_marked && self.depth == 0 && self.link == Link::None
    }

    fn push(&mut self, atom: Atom, word: &'a str) {
        let link = std::mem::replace(&mut self.link, Link::None);
        self.tokens.push(Token { atom, link, word });
    }
}

fn direction(name: &str, lattice: Lattice) -> Option<[i32; 2]> {
    let lean = match lattice {
        Lattice::Diagonal => 1,
        // The columns of a triangle whose rows are centred look slanted.
        Lattice::Square | Lattice::Triangular | Lattice::Listed => 0,
    };
    Some(match name {
        "u" | "up" | "n" | "north" => [0, -1],
        "d" | "down" | "s" | "south" => [0, 1],
        "l" | "left" | "w" | "west" => [-1, 0],
        "r" | "right" | "e" | "east" => [1, 0],
        "ne" => [lean, -1],
        "sw" => [-lean, 1],
        "nw" => [-1, -1],
        "se" => [1, 1],
        _ => return None,
    })
}
