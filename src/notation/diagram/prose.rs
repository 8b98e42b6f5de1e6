//! Tells words from rows. A row with a slip or a remark in it must not pass for prose, and be dropped.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::remarks::legend;
use super::symbols::Alphabet;
use crate::notation::caption::{self, Caption};

pub struct ProseTest {
    alphabet: Alphabet,
    /// The symbols in the lines that are surely not prose.
    drawn_with: FxHashSet<char>,
}

impl ProseTest {
    pub fn new(text: &str, alphabet: Alphabet) -> Self {
        let mut test = Self { alphabet, drawn_with: FxHashSet::default() };
        let rows = text.lines().filter(|line| test.is_surely_drawn(line) && !is_rule(line));
        test.drawn_with = rows.flat_map(str::chars).filter(|&c| alphabet.has(c)).collect();
        test
    }

    /// Whether the line, after a row's number, is mostly symbols, with one other letter at most.
    pub fn is_surely_drawn(&self, line: &str) -> bool {
        let labelled = line.trim_start().split_once(' ').filter(|(first, _)| is_number(first));
        let line = labelled.map_or(line, |(_, cells)| cells);
        let symbols = line.chars().filter(|&c| self.alphabet.has(c)).count();
        let others = line.chars().filter(|&c| self.is_foreign(c)).count();
        symbols > 2 * others && self.foreign_letters(line).nth(1).is_none()
    }

    pub fn is_fence(&self, line: &str) -> bool {
        let starts = |mark: &str| line.trim_start().starts_with(mark);
        starts("```") || starts("~~~") && !self.alphabet.has('~')
    }

    /// Whether the line is prose even where it touches the drawing.
    pub fn is_prose(&self, line: &str) -> bool {
        let is_caption = Caption::recognise(line).is_some_and(|caption| caption.is_whole);
        if self.is_fence(line)
            || line.starts_with("Name: ")
            || is_caption
            || caption::opens_with_goal(line)
        {
            return true;
        }
        let foreign = self.foreign_letters(line).count();
        let symbols = line.chars().filter(|c| self.drawn_with.contains(c)).count();
        let mut words = line.split(|c: char| !c.is_alphabetic());
        foreign >= 3
            && foreign > symbols
            && words.any(|word| !self.foreign_letters(word).all_equal())
            && !is_ruler(line.trim())
            && !self.holds_row(line)
    }

    /// Whether the line is prose where a blank line sets it apart from the drawing.
    pub fn is_heading(&self, line: &str) -> bool {
        let own = line.chars().filter(|c| self.drawn_with.contains(c)).count();
        let inked = line.chars().filter(|&c| !is_separator(c)).count();
        let is_word = |word: &str| {
            let is_label = is_number(word) || is_ruler(word);
            word.contains(|c| self.is_foreign(c)) && !word.chars().all_equal() && !is_label
        };
        2 * own < inked && line.split(is_separator).any(is_word)
    }

    fn is_foreign(&self, c: char) -> bool {
        c.is_alphanumeric() && !self.alphabet.has(c)
    }

    fn foreign_letters(&self, text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|&c| c.is_alphabetic() && !self.alphabet.has(c))
    }

    /// Whether it begins with cells, has several among its words, or is a word wrapped in them.
    fn holds_row(&self, line: &str) -> bool {
        let words = || line.split(|c| is_separator(c) || c == '|').filter(|word| !word.is_empty());
        let is_cells = |word: &str| word.chars().all(|c| self.drawn_with.contains(&c));
        let begins = words().next().is_some_and(|first| first != "#" && is_cells(first));
        let is_drawn = |c: char| self.drawn_with.contains(&c);
        let is_wrapped = words().exactly_one().is_ok_and(|word| {
            (word.starts_with(is_drawn) || word.ends_with(is_drawn))
                && word.matches(is_drawn).count() > 1
        });
        let has_several = words().filter(|word| is_cells(word)).nth(1).is_some();
        (begins || has_several || is_wrapped) && legend(line).is_empty()
    }
}

/// The first line that could give the grid's size, with its number, unless a row comes before it.
pub fn size_line(text: &str, alphabet: Alphabet) -> Option<(usize, Vec<u32>)> {
    let test = ProseTest::new("", alphabet);
    let lines = text.lines().take_while_inclusive(|line| !test.is_surely_drawn(line));
    (1..).zip(lines).filter(|_| !alphabet.is_captioned).find_map(|(number, line)| {
        let words = line.split(|c| is_separator(c) || matches!(c, 'x' | '×'));
        let words = words.filter(|word| !word.is_empty()).take(3).collect_vec();
        let side = |word: &&str| word.parse().ok().filter(|&side| (1..10_000).contains(&side));
        let sides: Vec<u32> = words.iter().map(side).collect::<Option<_>>()?;
        let is_plausible = words.iter().any(|word| {
            word.len() > 1 || !alphabet.spells(word) || sides.len() == 2 && *word != "1"
        });
        (sides.len() <= 2 && is_plausible && !line.trim_start().starts_with('0'))
            .then_some((number, sides))
    })
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

fn is_number(word: &str) -> bool {
    word.trim_end_matches([':', ')', '.']).parse::<i64>().is_ok()
}

/// `abcdefg`.
pub fn is_ruler(word: &str) -> bool {
    let alphabet = "abcdefghijklmnopqrstuvwxyz".get(..word.len());
    word.len() > 1 && alphabet.is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// Whether the line has the looks of an underline, or of a stroke across a frame or a table.
pub fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '─' | '━' | '═');
    let is_joint = |c: char| matches!(c, '+' | '|' | ':' | ' ' | '─'..='╿');
    line.contains(is_stroke) && line.chars().all(|c| is_stroke(c) || is_joint(c))
}
