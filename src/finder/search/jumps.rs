//! Finds and plays jumps in either direction of time, with positions reduced by symmetry.

use itertools::Itertools;

use super::bits::Bits;
use crate::game::{Instance, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Forward,
    Backward,
}

impl Heading {
    pub fn reversed(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}

/// Jumps are numbered by their place in `instance.lines`.
pub struct JumpGenerator<'a, const W: usize> {
    pub instance: &'a Instance,
    /// Permutations of the cells, the identity first.
    pub group: Vec<Vec<usize>>,
    /// For each heading and each cell, the jumps that take a peg away from it.
    leaving: [Vec<Vec<(usize, Line)>>; 2],
    /// For each jump, and in it each symmetry, the cells that change. Wide boards do without.
    changes: Vec<Bits<W>>,
}

/// Working space for one thread.
#[derive(Default)]
pub struct Scratch<const W: usize> {
    pub jumps: Vec<usize>,
    images: Vec<Bits<W>>,
}

impl<'a, const W: usize> JumpGenerator<'a, W> {
    const IS_NARROW: bool = W <= 4;

    pub fn new(instance: &'a Instance, group: Vec<Vec<usize>>) -> Self {
        let mut leaving = [(); 2].map(|()| vec![Vec::new(); instance.cells.len()]);
        for (number, &line) in instance.lines.iter().enumerate() {
            leaving[Heading::Forward as usize][line.from].push((number, line));
            leaving[Heading::Backward as usize][line.to].push((number, line));
        }
        let pairs = instance.lines.iter().filter(|_| Self::IS_NARROW).cartesian_product(&group);
        let changes = pairs.map(|(line, map)| Bits::of(line.cells().map(|it| map[it]))).collect();
        Self { instance, group, leaving, changes }
    }

    pub fn without_symmetry(instance: &'a Instance) -> Self {
        Self::new(instance, vec![(0..instance.cells.len()).collect()])
    }

    pub fn start(&self) -> Bits<W> {
        Bits::of(self.instance.start.required.iter().copied())
    }

    /// Puts the numbers of the legal jumps in `jumps`.
    pub fn legal_jumps(&self, pegs: &Bits<W>, heading: Heading, jumps: &mut Vec<usize>) {
        self.jumps_between(pegs, pegs, heading, jumps);
    }

    /// The same for any position with pegs on `all`, and otherwise only on `some`.
    pub fn jumps_between(
        &self,
        all: &Bits<W>,
        some: &Bits<W>,
        heading: Heading,
        jumps: &mut Vec<usize>,
    ) {
        jumps.clear();
        some.for_each(|cell| {
            for (number, line) in &self.leaving[heading as usize][cell] {
                let is_open = match heading {
                    Heading::Forward => some.has(line.over) & !all.has(line.to),
                    Heading::Backward => !all.has(line.over) & !all.has(line.from),
                };
                // Most jumps are illegal, at random, so they are taken back rather than branched on.
                jumps.push(*number);
                jumps.truncate(jumps.len() - usize::from(!is_open));
            }
        });
    }

    #[inline]
    pub fn after(&self, pegs: &Bits<W>, jump: usize) -> Bits<W> {
        *pegs ^ self.change(jump, 0)
    }

    #[inline]
    fn change(&self, jump: usize, symmetry: usize) -> Bits<W> {
        if Self::IS_NARROW {
            self.changes[jump * self.group.len() + symmetry]
        } else {
            Bits::of(self.instance.lines[jump].cells().map(|cell| self.group[symmetry][cell]))
        }
    }

    pub fn image(&self, pegs: &Bits<W>, symmetry: usize) -> Bits<W> {
        let (map, mut image) = (&self.group[symmetry], Bits::EMPTY);
        pegs.for_each(|cell| image = image | Bits::of([map[cell]]));
        image
    }

    /// The least of the position's images.
    pub fn canonical(&self, pegs: &Bits<W>) -> Bits<W> {
        (1..self.group.len()).map(|symmetry| self.image(pegs, symmetry)).fold(*pegs, Ord::min)
    }

    /// For each of `scratch.jumps`: the jump, its canonical result, and the symmetry that gave it.
    #[inline]
    pub fn results(
        &self,
        pegs: &Bits<W>,
        scratch: &mut Scratch<W>,
        visit: impl FnMut(usize, Bits<W>, usize),
    ) {
        self.partial_results(pegs, |change| change, scratch, visit);
    }

    /// The same for a symmetric part of the board, to which `part` cuts a jump's cells down.
    #[inline]
    pub fn partial_results(
        &self,
        pegs: &Bits<W>,
        part: impl Fn(Bits<W>) -> Bits<W>,
        scratch: &mut Scratch<W>,
        mut visit: impl FnMut(usize, Bits<W>, usize),
    ) {
        let after = |jump| *pegs ^ part(self.change(jump, 0));
        if self.group.len() == 1 || scratch.jumps.is_empty() {
            return scratch.jumps.iter().for_each(|&jump| visit(jump, after(jump), 0));
        }
        scratch.images.clear();
        scratch.images.extend((1..self.group.len()).map(|symmetry| self.image(pegs, symmetry)));
        for &jump in &scratch.jumps {
            let (mut least, mut by) = (after(jump), 0);
            for (image, symmetry) in scratch.images.iter().zip(1..) {
                let result = *image ^ part(self.change(jump, symmetry));
                (least, by) = std::hint::select_unpredictable(
                    result < least,
                    (result, symmetry),
                    (least, by),
                );
            }
            visit(jump, least, by);
        }
    }

    /// Keeps the jumps that the instance allows as the first of a game.
    pub fn keep_openings(&self, jumps: &mut Vec<usize>) {
        if let Some(openings) = &self.instance.openings {
            jumps.retain(|&jump| openings.binary_search(&self.instance.lines[jump]).is_ok());
        }
    }
}

/// The goal of an instance, ready for membership tests.
pub struct Target<'a, const W: usize> {
    instance: &'a Instance,
    required: Bits<W>,
    allowed: Bits<W>,
}

impl<'a, const W: usize> Target<'a, W> {
    pub fn new(instance: &'a Instance) -> Self {
        let required = Bits::of(instance.goal.required.iter().copied());
        let allowed = required | Bits::of(instance.goal.optional.iter().copied());
        Self { instance, required, allowed }
    }

    #[inline]
    pub fn contains(&self, pegs: &Bits<W>) -> bool {
        let is_legal = |it: &Line| pegs.has(it.from) & pegs.has(it.over) & !pegs.has(it.to);
        *pegs & self.required == self.required
            && *pegs & self.allowed == *pegs
            && self.instance.goal.pegs.contains(&pegs.count())
            && !self.instance.barred().iter().any(is_legal)
    }
}
