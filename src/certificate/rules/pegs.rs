//! The checker's own positions, a bit for each cell. The finders keep another copy on purpose.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitXor};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pegs<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Pegs<WORDS> {
    /// The cells must be distinct.
    pub fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut pegs = Self([0; WORDS]);
        cells.into_iter().for_each(|cell| pegs.flip(cell));
        pegs
    }

    pub fn flip(&mut self, cell: usize) {
        self.0[cell / 64] ^= 1 << (cell % 64);
    }

    pub fn without(mut self, cells: impl Iterator<Item = usize>) -> Self {
        cells.for_each(|cell| self.0[cell / 64] &= !(1 << (cell % 64)));
        self
    }

    pub fn has(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn cells(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let cell = 64 * word + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(cell)
        })
    }
}

impl<const WORDS: usize> Hash for Pegs<WORDS> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word ^ (word >> 29)));
    }
}

impl<const WORDS: usize> BitAnd for Pegs<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitXor for Pegs<WORDS> {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}
