//! A solution that leaves one peg is one tree. Taking such trees apart finds every jump that it can play.

use rustc_hash::FxHashSet;

use super::bucket::CellTrees;
use crate::error::Result;
use crate::game::{Instance, Line};
use crate::limits::Limits;

/// The playable jumps that are in some tree with every marked peg, in their order.
///
/// A need is a cell, with the marked pegs of a tree on it that may be part of a solution.
pub fn usable_jumps(
    instance: &Instance,
    trees_by_cell: &[CellTrees],
    marks: u64,
    limits: &Limits,
) -> Result<Vec<Line>> {
    let finishes = instance.goal.required.iter().chain(&instance.goal.optional);
    let mut waiting: Vec<_> = finishes.map(|&cell| (cell, marks)).collect();
    let mut needs: FxHashSet<_> = waiting.iter().copied().collect();
    let mut usable = FxHashSet::default();
    while let Some((cell, pegs)) = waiting.pop() {
        for line in instance.lines.iter().filter(|line| line.to == cell) {
            let [jumping, jumped] = [line.from, line.over].map(|at| &trees_by_cell[at].by_marks);
            limits.spend(1 + jumping.len() / 500)?;
            for &share in jumping.keys().filter(|&share| share & !pegs == 0) {
                if jumped.contains_key(&(pegs ^ share)) {
                    usable.insert(line);
                    let parts = [(line.from, share), (line.over, pegs ^ share)];
                    waiting.extend(parts.into_iter().filter(|&part| needs.insert(part)));
                }
            }
        }
    }
    Ok(instance.lines.iter().filter(|line| usable.contains(line)).copied().collect())
}
