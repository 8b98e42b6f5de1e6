//! Exhaustive search, layer by layer from both ends, which ends in a solution or in its own proof.

use itertools::Itertools;

use super::bits::Bits;
use super::board::{Board, Heading, Target};
use super::guards::Guards;
use super::layer::{Expander, Latest, Layer, find};
use super::with_width;
use crate::certificate::{AttachmentWriter, End, Search, Side};
use crate::error::{Error, Result};
use crate::finder::{Draft, Outcome, symmetry};
use crate::game::Line;
use crate::limits::Limits;

/// Guesses are not trusted to let one side's layer grow to more than this many times the other's.
const MOST_IMBALANCE: usize = 6;

/// Whether the search learns pagodas, and after how many positions it gives up.
#[derive(Clone, Copy)]
pub enum Effort {
    Plain,
    PlainUpTo(usize),
    Guarded,
    GuardedUpTo(usize),
}

pub fn exhaust(draft: &Draft, effort: Effort, limits: &Limits) -> Result<Option<Outcome>> {
    with_width!(draft.case, run(draft, effort, limits))
}

/// The size of the first few backward layers, pruned by guards.
pub fn positions_behind_goal(draft: &Draft, limits: &Limits) -> Result<usize> {
    with_width!(draft.case, probe(draft, limits))
}

fn probe<const W: usize>(draft: &Draft, limits: &Limits) -> Result<usize> {
    const DEPTH: usize = 7;
    let case = &draft.case;
    let group = symmetry::of_case(case, draft.question.problem().lattice());
    let board = Board::<W>::new(case, &group, Heading::Backward);
    let mut behind = Front::new(board, &case.goal.members().unwrap_or_default());
    let mut size = 1.0;
    while behind.depth() < DEPTH.min(case.most_jumps()) && behind.last().len() < 20_000 {
        behind.advance(true, limits)?;
        size = behind.last().len() as f64 * 4_f64.powi((DEPTH - behind.depth()) as i32);
    }
    Ok(size as usize + 1)
}

fn run<const W: usize>(draft: &Draft, effort: Effort, limits: &Limits) -> Result<Option<Outcome>> {
    let (learns, most_positions) = match effort {
        Effort::Plain => (false, usize::MAX),
        Effort::PlainUpTo(most) => (false, most),
        Effort::Guarded => (true, usize::MAX),
        Effort::GuardedUpTo(most) => (true, most),
    };
    let case = &draft.case;
    let group = symmetry::of_case(case, draft.question.problem().lattice());
    let (goal, goals) = (Target::<W>::new(&case.goal), case.goal.members());
    let start = std::slice::from_ref(&case.start.required);
    let mut ahead = Front::new(Board::new(case, &group, Heading::Forward), start);
    let seeds = goals.as_deref().unwrap_or_default();
    let mut behind = Front::new(Board::new(case, &group, Heading::Backward), seeds);
    let mut positions = 0;
    loop {
        let have_met = ahead.depth() + behind.depth() == case.most_jumps();
        let wins =
            |pegs: &Bits<W>| goal.contains(pegs) || have_met && find(behind.last(), pegs).is_some();
        let may_win = have_met || goals.is_none();
        if let Some((middle, ())) = ahead.last().iter().find(|(pegs, ())| may_win && wins(pegs)) {
            let mut lines = ahead.way_back(middle, &behind.board)?;
            lines.reverse();
            lines.extend(behind.way_back(middle, &ahead.board)?);
            return Ok(Some(draft.win(&lines)));
        }
        if have_met || ahead.last().is_empty() || goals.is_some() && behind.last().is_empty() {
            let symmetries = group[1..].to_vec();
            let search =
                Search { symmetries, forward: ahead.side(limits)?, backward: behind.side(limits)? };
            return Ok(Some(Outcome::Loss(draft.close(End::Search(search.into())))));
        }
        // A layer is needed if the other side would be larger on reaching its place. Take the surer one.
        let gap = case.most_jumps() - ahead.depth() - behind.depth();
        let need = |side: &Front<'_, W>, other: &Front<'_, W>| {
            other.log_size_after(gap) - side.log_size_after(1)
        };
        let (ours, theirs) = (behind.last().len(), ahead.last().len());
        let is_lopsided = ours.max(theirs) > MOST_IMBALANCE * ours.min(theirs);
        let prefers_back =
            if is_lopsided { ours < theirs } else { need(&behind, &ahead) > need(&ahead, &behind) };
        let goes_back = goals.is_some() && ahead.depth() > 0 && prefers_back;
        let front = if goes_back { &mut behind } else { &mut ahead };
        positions += front.last().len();
        if positions > most_positions {
            return Ok(None);
        }
        let _activity = limits.announce(format!("search: {positions} positions"));
        front.advance(learns, limits)?;
    }
}

/// The layers of one side. All are kept, to trace a solution back or to be written out.
struct Front<'a, const W: usize> {
    board: Board<'a, W>,
    guards: Guards,
    layers: Vec<Layer<W, ()>>,
    /// The last layer again, with how each position was reached.
    edge: Layer<W, Latest>,
}

impl<'a, const W: usize> Front<'a, W> {
    fn new(board: Board<'a, W>, seeds: &[Vec<usize>]) -> Self {
        let seeds =
            seeds.iter().map(|cells| (board.canonical(&Bits::of(cells.iter().copied())), ()));
        let first: Layer<W, ()> = seeds.sorted_unstable().dedup().collect();
        let edge = first.iter().map(|&(pegs, ())| (pegs, Latest::default())).collect();
        Self { board, guards: Guards::default(), layers: vec![first], edge }
    }

    fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    fn last(&self) -> &Layer<W, ()> {
        &self.layers[self.depth()]
    }

    /// A guess at the logarithm of a later layer's size. Growth slows by about a fifth in each layer.
    fn log_size_after(&self, jumps: usize) -> f64 {
        const SLOWING: f64 = 0.2;
        let log_size = |depth: usize| (self.layers[depth].len().max(1) as f64).ln();
        let span = self.depth().min(2);
        let growth = (log_size(self.depth()) - log_size(self.depth() - span)) / span.max(1) as f64;
        let jumps = jumps as f64;
        log_size(self.depth()) + jumps * growth - SLOWING * jumps * (jumps + 1.0) / 2.0
    }

    fn advance(&mut self, learns: bool, limits: &Limits) -> Result<()> {
        // Giving up before memory runs out leaves it to the other methods in a race.
        limits.reserve(
            (self.log_size_after(1).exp() as usize)
                .saturating_mul(2 * size_of::<(Bits<W>, Latest)>()),
        )?;
        let expander = Expander { board: &self.board, guards: &self.guards, depth: self.depth() };
        self.edge = expander.expand(&self.edge, limits)?;
        if learns {
            self.guards.prune(&self.board, &mut self.edge, limits)?;
        }
        limits.reserve(self.edge.len() * size_of::<Bits<W>>())?;
        self.layers.push(self.edge.iter().map(|&(pegs, _)| (pegs, ())).collect());
        Ok(())
    }

    /// The jumps from a position of the last layer to the first layer, as `reverse` plays them.
    fn way_back(&self, from: &Bits<W>, reverse: &Board<'_, W>) -> Result<Vec<Line>> {
        let (mut pegs, mut lines, mut jumps) = (*from, Vec::new(), Vec::new());
        for (depth, layer) in self.layers[..self.depth()].iter().enumerate().rev() {
            reverse.legal_jumps(&pegs, &mut jumps);
            if depth == 0 && self.board.heading == Heading::Forward {
                reverse.keep_openings(&mut jumps);
            }
            let is_listed = |&&jump: &&usize| {
                find(layer, &reverse.canonical(&reverse.after(&pegs, jump))).is_some()
            };
            let &jump = jumps
                .iter()
                .find(is_listed)
                .ok_or_else(|| Error::gave_up("the search lost its way"))?;
            pegs = reverse.after(&pegs, jump);
            lines.push(reverse.case.lines[jump]);
        }
        Ok(lines)
    }

    fn side(self, limits: &Limits) -> Result<Side> {
        let mut out = AttachmentWriter::default();
        let mut changes = Vec::new();
        for layer in &self.layers[1..] {
            let mut previous = Bits::EMPTY;
            for few in layer.chunks(4096) {
                limits.spend(100)?;
                for &(pegs, ()) in few {
                    changes.clear();
                    (pegs ^ previous).for_each(|cell| changes.push(cell));
                    out.write(changes.len())?;
                    changes.iter().try_for_each(|&cell| out.write(cell))?;
                    previous = pegs;
                }
            }
        }
        let layers = self.layers[1..].iter().map(Vec::len).collect();
        Ok(Side { guards: self.guards.weights, layers, positions: out.finish()? })
    }
}
