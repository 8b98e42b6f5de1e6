//! Which pegs to mark: few and lonely ones, such that every forest seen so far leaves one out.

use itertools::Itertools;

use crate::certificate::rules::trees::bits;

/// Marks that include `kept`. `left_out` holds the pegs that each forest leaves out, and no empty set.
pub fn choose(left_out: &[u64], kept: u64, company: &[f32; 64]) -> u64 {
    let mut marks = kept;
    while let Some(peg) = most_telling(left_out, marks, company) {
        marks |= peg;
    }
    for bit in bits(marks & !kept).sorted_by(|&a, &b| company[b].total_cmp(&company[a])) {
        let fewer = marks ^ 1 << bit;
        if left_out.iter().all(|&pegs| pegs & fewer != 0) {
            marks = fewer;
        }
    }
    marks
}

/// Once the marks are too many to take in at a glance, two more at a time save charts.
pub fn hastened(marks: u64, left_out: u64, company: &[f32; 64]) -> u64 {
    let more = if marks.count_ones() >= 4 { 2 } else { 0 };
    let loneliest = bits(left_out).k_smallest_by(more, |&a, &b| company[a].total_cmp(&company[b]));
    loneliest.fold(marks, |marks, bit| marks | 1 << bit)
}

/// A lonely peg that is left out by many of the forests that take in all `marks`.
fn most_telling(left_out: &[u64], marks: u64, company: &[f32; 64]) -> Option<u64> {
    let mut hits = [0.0_f32; 64];
    for &pegs in left_out.iter().filter(|&&pegs| pegs & marks == 0) {
        bits(pegs).for_each(|bit| hits[bit] += 1.0);
    }
    let worth = |&bit: &usize| hits[bit] / (company[bit] + 0.1).powi(2);
    let candidates = (0..64).filter(|&bit| hits[bit] > 0.0);
    candidates.max_by(|a, b| worth(a).total_cmp(&worth(b))).map(|bit| 1 << bit)
}
