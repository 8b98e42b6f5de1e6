//! The baseline: depth-first search that remembers lost positions. No symmetry, pruning or proof.
//!
//! Input, as cell numbers below 128: a line of pegs, a line of goal cells (empty for one peg
//! anywhere), then a line `from over to` for each jump.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.as_chunks::<8>().0 {
            self.0 = (self.0 ^ u64::from_le_bytes(*word)).wrapping_mul(0x2545_f491_4f6c_dd1d);
            self.0 ^= self.0 >> 32;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

struct Search {
    /// For each cell, the cells that its jumps change, and those of them that must hold pegs.
    jumps: Vec<Vec<(u128, u128)>>,
    goal: u128,
    lost: HashSet<u128, BuildHasherDefault<Mixer>>,
}

impl Search {
    fn wins(&mut self, pegs: u128) -> bool {
        if pegs == self.goal || self.goal == 0 && pegs.count_ones() == 1 {
            return true;
        }
        if !self.lost.insert(pegs) {
            return false;
        }
        let mut unvisited = pegs;
        while unvisited != 0 {
            let cell = unvisited.trailing_zeros() as usize;
            unvisited &= unvisited - 1;
            for index in 0..self.jumps[cell].len() {
                let (changed, needed) = self.jumps[cell][index];
                if pegs & changed == needed && self.wins(pegs ^ changed) {
                    return true;
                }
            }
        }
        false
    }
}

fn main() {
    let mask = |cells: &[usize]| cells.iter().map(|cell| 1_u128 << cell).sum::<u128>();
    let numbers = |line: String| line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let lines: Vec<Vec<usize>> = std::io::stdin().lines().map(Result::unwrap).map(numbers).collect();
    let mut jumps = vec![Vec::new(); 128];
    for jump in &lines[2..] {
        jumps[jump[0]].push((mask(jump), mask(&jump[..2])));
    }
    let mut search = Search { jumps, goal: mask(&lines[1]), lost: HashSet::default() };
    println!("{}", if search.wins(mask(&lines[0])) { "winnable" } else { "unwinnable" });
}
