//! Postponed jumps. Each has a flag after the cells' bits, set until another jump changes its cells.

use crate::finder::search::bits::Bits;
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

    /// The position less the flags that the jump clears; `None` if one of them forbids it.
    #[inline]
    pub fn after(&self, position: Bits<W>, jump: usize) -> Option<Bits<W>> {
        let (own, cleared) = &self.by_jump[jump];
        if cleared.is_empty() {
            return Some(position);
        }
        let is_free = !own.is_some_and(|flag| position.has(flag));
        is_free.then(|| position ^ (position & Bits::of(cleared.iter().copied())))
    }
}
