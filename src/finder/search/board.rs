//! Move generation in either direction of time, with positions reduced by symmetry.

use itertools::Itertools;

use super::bits::Bits;
use super::postponed::Postponed;
use crate::game::{Family, Instance, Line};

/// The most jumps that a board of one or two words can have and still use `JumpGenerator::unblocked`.
const TABLED_LINES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Forward,
    Backward,
}

/// Jumps are numbered by their place in `instance.lines`.
pub struct JumpGenerator<'a, const W: usize> {
    pub instance: &'a Instance,
    pub heading: Heading,
    /// Permutations of the cells, the identity first.
    pub group: &'a [Vec<usize>],
    pub postponed: Postponed<W>,
    /// For each cell, the jumps that need a peg on it to begin.
    starting_at: Vec<Vec<(usize, Line)>>,
    /// One more than the most jumps that a position's pegs can begin.
    most_candidates: usize,
    /// On a small board: for each byte of a position and each value, the jumps that it allows.
    unblocked: Vec<[Bits<{ TABLED_LINES / 64 }>; 256]>,
    /// On a small board: for each jump, those that are not skipped after it.
    unskipped: Vec<Bits<{ TABLED_LINES / 64 }>>,
    /// For each jump, and in it each symmetry, the cells that change. Wide boards do without.
    changes: Vec<Bits<W>>,
}

/// Working space for one thread.
pub struct Scratch<const W: usize> {
    pub jumps: Vec<usize>,
    images: Vec<Bits<W>>,
}

impl<const W: usize> Default for Scratch<W> {
    fn default() -> Self {
        Self { jumps: Vec::new(), images: Vec::new() }
    }
}

impl<'a, const W: usize> JumpGenerator<'a, W> {
    const IS_NARROW: bool = W <= 4;

    pub fn new(instance: &'a Instance, group: &'a [Vec<usize>], heading: Heading) -> Self {
        let mut starting_at = vec![Vec::new(); instance.cells.len()];
        for (number, &line) in instance.lines.iter().enumerate() {
            let first = if heading == Heading::Forward { line.from } else { line.to };
            starting_at[first].push((number, line));
        }
        let busiest = starting_at.iter().map(Vec::len).max().unwrap_or(0);
        let most_candidates = busiest * instance.start.required.len() + 1;
        let mut board = Self {
            instance,
            heading,
            group,
            postponed: Postponed::new(instance),
            starting_at,
            most_candidates,
            unblocked: vec![],
            unskipped: vec![],
            changes: vec![],
        };
        if Self::IS_NARROW {
            let pairs = instance.lines.iter().cartesian_product(group);
            board.changes =
                pairs.map(|(line, map)| Bits::of(line.cells().map(|c| map[c]))).collect();
        }
        if W <= 2 && instance.lines.len() <= TABLED_LINES {
            board.unblocked =
                (0..instance.cells.len().div_ceil(8)).map(|at| board.byte_table(at)).collect();
            let all = || 0..instance.lines.len();
            let kept_after =
                |latest| Bits::of(all().filter(|&jump| !board.is_skipped(jump, latest)));
            board.unskipped = all().map(kept_after).collect();
        }
        board
    }

    fn byte_table(&self, byte: usize) -> [Bits<{ TABLED_LINES / 64 }>; 256] {
        let forward = self.heading == Heading::Forward;
        // For each of the byte's cells, the jumps that a vacancy there allows, and those that a peg does.
        let everything = Bits::of(0..self.instance.lines.len());
        let mut allowed = [[everything; 2]; 8];
        for (number, line) in self.instance.lines.iter().enumerate() {
            for (cell, needs_peg) in line.cells().into_iter().zip([forward, forward, !forward]) {
                if cell / 8 == byte {
                    let blocking = &mut allowed[cell % 8][usize::from(!needs_peg)];
                    *blocking = *blocking ^ Bits::of([number]);
                }
            }
        }
        std::array::from_fn(|value| {
            (0..8).fold(everything, |all, bit| all & allowed[bit][value >> bit & 1])
        })
    }

    fn is_skipped(&self, jump: usize, latest: usize) -> bool {
        jump < latest && !self.instance.lines[jump].meets(self.instance.lines[latest])
    }

    /// Puts the numbers of the legal jumps in `jumps`.
    pub fn legal_jumps(&self, pegs: &Bits<W>, jumps: &mut Vec<usize>) {
        self.jumps_after(pegs, None, jumps);
    }

    /// The same, less the lower-numbered jumps that commute with `latest`.
    #[inline]
    pub fn jumps_after(&self, pegs: &Bits<W>, latest: Option<usize>, jumps: &mut Vec<usize>) {
        jumps.clear();
        if let Some(first) = self.unblocked.first() {
            let wanted = latest.map_or(first[pegs.byte(0)], |latest| self.unskipped[latest]);
            let allowed =
                self.unblocked.iter().enumerate().map(|(byte, table)| table[pegs.byte(byte)]);
            return allowed.fold(wanted, |all, more| all & more).for_each(|jump| jumps.push(jump));
        }
        // Most jumps are illegal, at random, so they are overwritten rather than branched on.
        let forward = self.heading == Heading::Forward;
        let mut count = 0;
        jumps.resize(self.most_candidates, 0);
        pegs.for_each(|cell| {
            for (number, line) in &self.starting_at[cell] {
                let last = if forward { line.to } else { line.from };
                jumps[count] = *number;
                count += usize::from((pegs.has(line.over) == forward) & !pegs.has(last));
            }
        });
        jumps.truncate(count);
        if let Some(latest) = latest {
            jumps.retain(|&jump| !self.is_skipped(jump, latest));
        }
    }

    /// The forward jumps that are legal in some position with pegs on `all` and otherwise only on
    /// `some`.
    pub fn jumps_between(&self, all: &Bits<W>, some: &Bits<W>, jumps: &mut Vec<usize>) {
        jumps.clear();
        some.for_each(|cell| {
            let open = self.starting_at[cell].iter();
            let open = open.filter(|(_, line)| some.has(line.over) & !all.has(line.to));
            jumps.extend(open.map(|(number, _)| number));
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

/// A family of positions, ready for membership tests.
pub struct Target<'a, const W: usize> {
    family: &'a Family,
    required: Bits<W>,
    allowed: Bits<W>,
}

impl<'a, const W: usize> Target<'a, W> {
    pub fn new(family: &'a Family) -> Self {
        let required = Bits::of(family.required.iter().copied());
        Self { family, required, allowed: required | Bits::of(family.optional.iter().copied()) }
    }

    #[inline]
    pub fn contains(&self, pegs: &Bits<W>) -> bool {
        *pegs & self.required == self.required
            && *pegs & self.allowed == *pegs
            && self.family.pegs.contains(&pegs.count())
    }
}
