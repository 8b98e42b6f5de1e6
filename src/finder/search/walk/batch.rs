//! Plays one jump on many patterns.

use super::wheel::{Effect, Pattern};

/// The most results at a time. A byte numbers them.
pub const BATCH: usize = 256;
/// Patterns are tested this many at a time, for a bit each.
const WORD: usize = 64;

pub struct Batch {
    results: [Pattern; BATCH],
    /// For each result, the place of the pattern that it comes from.
    sources: [u32; BATCH],
}

impl Batch {
    pub fn new() -> Self {
        Self { results: [0; BATCH], sources: [0; BATCH] }
    }

    /// Plays the jump on those of `patterns` that allow it, from number `next` on until the batch is
    /// nearly full. Returns the results and their sources.
    #[inline]
    pub fn fill(
        &mut self,
        effect: Effect,
        patterns: &[Pattern],
        next: &mut usize,
    ) -> (&mut [Pattern], &[u32]) {
        let mut size = 0_usize;
        for few in patterns[*next..].chunks(WORD) {
            let mut legal = allowing(effect, few);
            while legal != 0 {
                let at = legal.trailing_zeros();
                self.results[size % BATCH] = few[at as usize] ^ effect.cells;
                self.sources[size % BATCH] = *next as u32 | at;
                (size, legal) = (size.wrapping_add(1), legal & (legal - 1));
            }
            *next += WORD;
            if size > BATCH - WORD {
                break;
            }
        }
        (&mut self.results[..size], &self.sources[..size])
    }
}

/// A bit for each of the patterns that allows a jump, in steps that the compiler vectorises.
#[inline]
fn allowing(effect: Effect, patterns: &[Pattern]) -> u64 {
    /// Moves the lowest bits of eight bytes into the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let allows = |pattern: &Pattern| pattern & effect.cells == effect.pegs;
    let Ok(word) = <&[Pattern; WORD]>::try_from(patterns) else {
        return patterns.iter().rev().fold(0, |all, pattern| all << 1 | u64::from(allows(pattern)));
    };
    let bytes: [u8; WORD] = std::array::from_fn(|at| u8::from(allows(&word[at])));
    let bits = |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(GATHER) >> 56;
    bytes.as_chunks().0.iter().rev().fold(0, |all, bytes| all << 8 | bits(bytes))
}
