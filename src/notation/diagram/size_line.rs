//! A line above the grid that gives its size: `7 7`, `7x7` or `7`.

use itertools::Itertools;

use super::layout::Grid;
use super::prose::{ProseTest, is_separator};
use super::symbols::Alphabet;
use crate::error::Result;
use crate::notation::text::fault;

pub struct SizeLine {
    index: usize,
    sides: Vec<u32>,
}

impl SizeLine {
    /// The first line that could be one, unless a row comes before it.
    pub fn find(text: &str, alphabet: Alphabet) -> Option<Self> {
        let test = ProseTest::new("", alphabet);
        let lines = text.lines().take_while_inclusive(|line| !test.is_surely_drawn(line));
        lines.enumerate().find_map(|(index, line)| {
            let words = line.split(|c| is_separator(c) || matches!(c, 'x' | '×'));
            let words = words.filter(|word| !word.is_empty()).take(3).collect_vec();
            let is_size = |word: &&str| word.len() > 1 || !alphabet.spells(word);
            let side = |word: &&str| word.parse().ok().filter(|_| word.len() <= 4);
            let sides: Vec<u32> = words.iter().map(side).collect::<Option<_>>()?;
            let is_plausible = sides.len() <= 2 && words.iter().any(is_size);
            (is_plausible && !line.trim_start().starts_with('0')).then_some(Self { index, sides })
        })
    }

    /// The text without it, every other line keeping its number.
    pub fn blanked_in(&self, text: &str) -> String {
        let lines = text.lines().enumerate();
        lines.map(|(index, line)| if index == self.index { "" } else { line }).join("\n")
    }

    /// Fails unless the grid has this size, in either order.
    pub fn confirm(&self, grid: &Grid) -> Result<()> {
        let [width, height] = [0, 1].map(|axis| grid.side(axis));
        let fits = match self.sides[..] {
            [a, b] => [a, b] == [width, height] || [b, a] == [width, height],
            _ => self.sides == [width] && (height == width || height == 1),
        };
        if fits {
            return Ok(());
        }
        let stated = self.sides.iter().join("x");
        let cause = format!("this gives the size as {stated}, but the grid is {width}x{height}");
        Err(fault(self.index + 1, cause))
    }
}
