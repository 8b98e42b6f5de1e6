//! The one position on which the front plays and takes back all its jumps, and how lonely its pegs are.

use super::ground::Ground;
use crate::game::Line;

pub struct PegMap<'a> {
    pub ground: &'a Ground,
    pub pegs: Vec<bool>,
    /// For each cell, how much company a peg there would have.
    company: Vec<u8>,
    /// For each cell, how much the loneliness of a peg there matters.
    pub worry: Vec<f32>,
    /// The same, but 0 on an empty cell.
    felt: Vec<f32>,
    /// By company.
    loneliness: [f32; 256],
}

impl<'a> PegMap<'a> {
    /// Each unit of company multiplies loneliness by `comfort`.
    pub fn new(ground: &'a Ground, pegs: &[bool], worry: Vec<f32>, comfort: f32) -> Self {
        let cells = pegs.len();
        let loneliness = std::array::from_fn(|company| comfort.powi(company as i32));
        let (company, felt) = (vec![0; cells], vec![0.0; cells]);
        let mut board = Self { ground, pegs: vec![false; cells], company, worry, felt, loneliness };
        (0..cells).filter(|&cell| pegs[cell]).for_each(|cell| board.flip(cell));
        board
    }

    #[inline]
    pub fn is_legal(&self, line: Line) -> bool {
        self.pegs[line.from] & self.pegs[line.over] & !self.pegs[line.to]
    }

    /// Plays the jump, or takes it back.
    #[inline]
    pub fn toggle(&mut self, line: Line) {
        line.cells().into_iter().for_each(|cell| self.flip(cell));
    }

    /// What the jump would add to the loneliness of all pegs.
    #[inline]
    pub fn loneliness_after(&mut self, line: Line) -> f32 {
        let mut added = 0.0;
        for cell in [line.from, line.over] {
            added += self.effect_of_flip(cell);
            self.flip(cell);
        }
        added += self.effect_of_flip(line.to);
        self.flip(line.over);
        self.flip(line.from);
        added
    }

    pub fn worry_more(&mut self, cell: usize, factor: f32) {
        self.worry[cell] *= factor;
        self.felt[cell] *= factor;
    }

    #[inline]
    fn effect_of_flip(&self, cell: usize) -> f32 {
        let (of, sign) = (|company: u8| self.loneliness[usize::from(company)], self.sign(cell));
        let others = self.ground.near(cell).map(|(near, offset)| {
            let company = self.company[near];
            self.felt[near]
                * (of(company.wrapping_add(offset.company.wrapping_mul(sign))) - of(company))
        });
        others.sum::<f32>() + f32::from(sign as i8) * self.worry[cell] * of(self.company[cell])
    }

    #[inline]
    pub fn flip(&mut self, cell: usize) {
        let sign = self.sign(cell);
        self.pegs[cell] ^= true;
        self.felt[cell] = if self.pegs[cell] { self.worry[cell] } else { 0.0 };
        for (near, offset) in self.ground.near(cell) {
            self.company[near] = self.company[near].wrapping_add(offset.company.wrapping_mul(sign));
        }
    }

    /// 1 if a flip adds a peg, or else -1.
    fn sign(&self, cell: usize) -> u8 {
        if self.pegs[cell] { u8::MAX } else { 1 }
    }
}
