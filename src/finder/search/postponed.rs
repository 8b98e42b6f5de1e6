//! Postponed jumps. Each has a flag after the cells' bits, set until another jump changes its cells.

use super::bits::Bits;
use crate::game::{Instance, Line};

pub struct Postponed<const W: usize> {
    /// Every flag, as at the start.
    pub flags: Bits<W>,
    /// For each jump: its own flag if it has one, and the flags that it clears.
    by_jump: Vec<(Option<usize>, Vec<usize>)>,
}

impl<const W: usize> Postponed<W> {
    pub fn new(instance: &Instance) -> Self {
        let flagged = || instance.postponed.iter().zip(instance.cells.len()..);
        let effect = |line: &Line| {
            let own = flagged().find(|(other, _)| *other == line).map(|(_, flag)| flag);
            (
                own,
                flagged().filter(|(other, _)| line.meets(**other)).map(|(_, flag)| flag).collect(),
            )
        };
        let by_jump = instance.lines.iter().map(effect).collect();
        Self { flags: Bits::of(flagged().map(|(_, flag)| flag)), by_jump }
    }

    /// A position without its flags.
    #[inline]
    pub fn pegs(&self, position: &Bits<W>) -> Bits<W> {
        *position ^ (*position & self.flags)
    }

    #[inline]
    pub fn forbids(&self, flags: &Bits<W>, jump: usize) -> bool {
        self.by_jump[jump].0.is_some_and(|flag| flags.has(flag))
    }

    #[inline]
    pub fn after(&self, flags: &Bits<W>, jump: usize) -> Bits<W> {
        *flags ^ (*flags & Bits::of(self.by_jump[jump].1.iter().copied()))
    }
}
