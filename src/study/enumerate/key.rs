//! A pattern as the sorted codes of its cells, packed into one number where they fit.

use std::hash::Hash;

use crate::game::Cell;

/// A cell's coordinates side by side, the first in the lowest bits.
pub type Code = u32;
pub type WideKey = Box<[Code]>;

/// How coordinates, none of them negative, are packed into a code.
#[derive(Clone, Copy)]
pub struct Layout {
    pub dimensions: usize,
    pub coordinate_bits: usize,
}

impl Layout {
    pub fn new(dimensions: usize, pegs: usize) -> Self {
        // Undoing a jump widens a pattern by at most two cells, and undoing the last jump by one.
        let widest = (2 * pegs).saturating_sub(3).max(1);
        Self { dimensions, coordinate_bits: widest.ilog2() as usize + 1 }
    }

    pub fn fits_u128(self, pegs: usize) -> bool {
        pegs * self.code_bits() <= 128
    }

    pub fn cell(self, code: Code) -> Cell {
        let mask = (1 << self.coordinate_bits) - 1;
        Cell::from_fn(self.dimensions, |axis| (code >> (axis * self.coordinate_bits) & mask) as i32)
    }

    fn code_bits(self) -> usize {
        self.dimensions * self.coordinate_bits
    }
}

pub trait Key: Ord + Hash + Send + Sync + 'static {
    fn pack(codes: &[Code], layout: Layout) -> Self;
    fn unpack(&self, pegs: usize, layout: Layout) -> impl Iterator<Item = Code>;
}

impl Key for u128 {
    fn pack(codes: &[Code], layout: Layout) -> Self {
        let bits = layout.code_bits();
        codes.iter().rev().fold(0, |key, &code| key << bits | Self::from(code))
    }

    fn unpack(&self, pegs: usize, layout: Layout) -> impl Iterator<Item = Code> {
        let bits = layout.code_bits();
        (0..pegs).map(move |peg| (self >> (peg * bits)) as Code & ((1 << bits) - 1))
    }
}

impl Key for WideKey {
    fn pack(codes: &[Code], _: Layout) -> Self {
        codes.into()
    }

    fn unpack(&self, _: usize, _: Layout) -> impl Iterator<Item = Code> {
        self.iter().copied()
    }
}
