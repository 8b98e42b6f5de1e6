//! The hub of a board: a few of its busiest cells, whose pegs fit a small number.

use fastrand::Rng;
use itertools::Itertools;

use crate::finder::search::bits::Bits;
use crate::finder::search::board::JumpGenerator;
use crate::game::Line;

/// A table over the hub comes in this many pieces, each for `PIECE` of its cells.
const PIECES: usize = 3;
const PIECE: usize = 8;
/// Random games that show which cells are busy.
const TRIAL_GAMES: usize = 32;
/// Enough jumps for that, so that a very long game is tried only once.
const TRIAL_JUMPS: usize = 1024;

/// The pegs on the hub, a bit for each of its cells.
pub type Pattern = u32;

/// A function of patterns that adds up over their pegs, by its values on each piece.
pub struct Table<T>([[T; 1 << PIECE]; PIECES]);

impl<T> Table<T> {
    pub fn new(value: impl Fn(Pattern) -> T) -> Self {
        use std::array::from_fn;
        Self(from_fn(|piece| from_fn(|pegs| value((pegs as Pattern) << (PIECE * piece)))))
    }

    #[inline]
    pub fn pieces(&self, pattern: Pattern) -> [&T; PIECES] {
        let pegs = |piece: usize| (pattern as usize >> (PIECE * piece)) % (1 << PIECE);
        [&self.0[0][pegs(0)], &self.0[1][pegs(1)], &self.0[2][pegs(2)]]
    }
}

/// What a jump means to the hub.
#[derive(Clone, Copy)]
pub struct Effect {
    /// The cells that it changes.
    pub cells: Pattern,
    /// Those of them that must hold a peg.
    pub pegs: Pattern,
}

/// Every symmetry maps the hub to itself. The other cells are the rim.
pub struct Hub<const W: usize> {
    cells: Vec<usize>,
    pub rim: Bits<W>,
    /// For each jump.
    pub effects: Vec<Effect>,
    /// For each symmetry, the images of patterns.
    images: Vec<Table<Pattern>>,
    /// The pegs of each value of each piece. Wide boards would not fit a `Table` on the stack.
    pegs: Vec<Bits<W>>,
}

impl<const W: usize> Hub<W> {
    pub fn new(board: &JumpGenerator<'_, W>) -> Self {
        let (instance, cells) = (board.instance, busiest_cells(board));
        let bit = |cell: usize| cells.iter().position(|&c| c == cell).map_or(0, |at| 1 << at);
        let cells_of = |pattern: Pattern| {
            cells.iter().enumerate().filter(move |(at, _)| pattern >> at & 1 == 1).map(|(_, c)| *c)
        };
        let effect = |line: &Line| {
            let pegs = bit(line.from) | bit(line.over);
            Effect { cells: pegs | bit(line.to), pegs }
        };
        let image =
            |map: &Vec<usize>| Table::new(|pattern| cells_of(pattern).map(|c| bit(map[c])).sum());
        let pieces = (0..PIECES).cartesian_product(0..1 << PIECE);
        Self {
            rim: Bits::of((0..instance.cells.len()).filter(|cell| !cells.contains(cell))),
            effects: instance.lines.iter().map(effect).collect(),
            images: board.group.iter().map(image).collect(),
            pegs: pieces.map(|(at, pegs)| Bits::of(cells_of(pegs << (PIECE * at)))).collect(),
            cells,
        }
    }

    pub fn pattern(&self, pegs: &Bits<W>) -> Pattern {
        self.cells.iter().enumerate().map(|(at, &cell)| Pattern::from(pegs.has(cell)) << at).sum()
    }

    #[inline]
    pub fn pegs(&self, pattern: Pattern) -> Bits<W> {
        let piece = |at: usize| (at << PIECE) + (pattern as usize >> (PIECE * at)) % (1 << PIECE);
        (0..PIECES).fold(Bits::EMPTY, |pegs, at| pegs | self.pegs[piece(at)])
    }

    /// What a symmetry does to patterns.
    #[inline]
    pub fn turning(&self, symmetry: usize) -> impl Fn(Pattern) -> Pattern {
        let table = &self.images[symmetry];
        move |pattern| table.pieces(pattern).into_iter().fold(0, |image, piece| image | piece)
    }
}

/// Whole orbits of cells, each chosen for the jumps that touch it, above all those that touch the
/// cells chosen before. The more play stays within the hub, the larger the piles.
fn busiest_cells<const W: usize>(board: &JumpGenerator<'_, W>) -> Vec<usize> {
    let instance = board.instance;
    // Symmetry and threads both work on the rim, so a small board keeps a fair part for it.
    let room = (instance.cells.len() * 2 / 3).min(PIECES * PIECE);
    let (played, mut hub) = (trial_jumps(board), Vec::new());
    let orbit = |cell: usize| board.group.iter().map(|map| map[cell]).unique().collect_vec();
    loop {
        let mut scores = vec![0; instance.cells.len()];
        for line in &played {
            let shared = line.cells().iter().filter(|cell| hub.contains(*cell)).count();
            line.cells().into_iter().for_each(|cell| scores[cell] += 1 + shared);
        }
        let busy = (0..scores.len()).filter(|cell| scores[*cell] > 0 && !hub.contains(cell));
        let mut orbits = busy.sorted_by_key(|&cell| scores[cell]).rev().map(orbit);
        match orbits.find(|orbit| hub.len() + orbit.len() <= room) {
            Some(orbit) => hub.extend(orbit),
            None => return hub,
        }
    }
}

fn trial_jumps<const W: usize>(board: &JumpGenerator<'_, W>) -> Vec<Line> {
    let (mut dice, mut played, mut jumps) = (Rng::with_seed(0), Vec::new(), Vec::new());
    for _ in 0..TRIAL_GAMES {
        let mut pegs = Bits::of(board.instance.start.required.iter().copied());
        while played.len() < TRIAL_JUMPS {
            board.legal_jumps(&pegs, &mut jumps);
            let Some(&jump) = dice.choice(&jumps) else { break };
            pegs = board.after(&pegs, jump);
            played.push(board.instance.lines[jump]);
        }
    }
    played
}
