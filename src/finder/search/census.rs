//! Questions about all solutions at once: how many there are, and which has the fewest moves.

use num_bigint::BigUint;

use super::bits::Bits;
use super::board::{Board, Heading, Target};
use super::guards::Guards;
use super::layer::{Expander, Layer, Payload, find};
use super::with_width;
use crate::error::{Error, Result};
use crate::finder::{Draft, symmetry};
use crate::game::{Jump, Line};
use crate::job::Job;

/// The number of jump sequences that first meet the goal at their end.
pub fn count_solutions(draft: &Draft, job: &Job) -> Result<BigUint> {
    with_width!(draft.case, count(draft, job))
}

/// A solution with the fewest moves, a move being a run of jumps by one peg.
pub fn shortest_solution(draft: &Draft, job: &Job) -> Result<Option<Vec<Jump>>> {
    with_width!(draft.case, shortest(draft, job))
}

/// Shows `visit` each layer's goal positions, and then its other positions, which play goes on from.
fn visit_layers<const W: usize, P: Payload>(
    board: &Board<'_, W>,
    at_start: P,
    job: &Job,
    mut visit: impl FnMut(Layer<W, P>, Layer<W, P>),
) -> Result<()> {
    let case = board.case;
    let (goal, mut guards) = (Target::new(&case.goal), Guards::default());
    let mut layer = vec![(Bits::of(case.start.required.iter().copied()), at_start)];
    let mut last_size = 1;
    for jumps in 0..=case.most_jumps() {
        let _activity =
            job.announce(format!("search: {} positions after {jumps} jumps", layer.len()));
        let won = layer.extract_if(.., |(pegs, _)| goal.contains(pegs)).collect();
        guards.prune(board, &mut layer, last_size, job)?;
        last_size = layer.len();
        let parents = if jumps < case.most_jumps() { layer.as_slice() } else { &[] };
        let next =
            Expander { board, guards: &guards, strays: None, depth: jumps }.expand(parents, job)?;
        visit(won, std::mem::replace(&mut layer, next));
    }
    Ok(())
}

/// The number of games that lead to any image of a position.
#[derive(Clone)]
enum Tally {
    Small(u64),
    Large(Box<BigUint>),
}

impl From<Tally> for BigUint {
    fn from(tally: Tally) -> Self {
        match tally {
            Tally::Small(games) => games.into(),
            Tally::Large(games) => *games,
        }
    }
}

impl Payload for Tally {
    #[inline]
    fn after(&self, _: usize, _: Line, _: &[usize]) -> Self {
        self.clone()
    }

    #[inline]
    fn merge(&mut self, other: Self) {
        if let (Self::Small(ours), Self::Small(theirs)) = (&mut *self, &other)
            && let Some(sum) = ours.checked_add(*theirs)
        {
            *ours = sum;
        } else {
            let ours = BigUint::from(std::mem::replace(self, Self::Small(0)));
            *self = Self::Large(Box::new(ours + BigUint::from(other)));
        }
    }
}

fn count<const W: usize>(draft: &Draft, job: &Job) -> Result<BigUint> {
    let group = symmetry::of_case(&draft.case);
    let board = Board::<W>::new(&draft.case, &group, Heading::Forward);
    let mut total = BigUint::ZERO;
    visit_layers(&board, Tally::Small(1), job, |won, _| {
        total += won.into_iter().map(|(_, games)| BigUint::from(games)).sum::<BigUint>();
    })?;
    Ok(total)
}

/// The fewest moves that lead to a position, and where the last of those moves can have ended.
/// A longer way is never needed: starting a new move costs no more than having taken it.
#[derive(Clone, Copy)]
struct Quickest<const W: usize> {
    moves: usize,
    ends: Bits<W>,
}

impl<const W: usize> Payload for Quickest<W> {
    #[inline]
    fn after(&self, _: usize, line: Line, symmetry: &[usize]) -> Self {
        let moves = self.moves + usize::from(!self.ends.has(line.from));
        Self { moves, ends: Bits::of([symmetry[line.to]]) }
    }

    #[inline]
    fn merge(&mut self, other: Self) {
        if other.moves < self.moves {
            *self = other;
        } else if other.moves == self.moves {
            self.ends = self.ends | other.ends;
        }
    }
}

fn shortest<const W: usize>(draft: &Draft, job: &Job) -> Result<Option<Vec<Jump>>> {
    let case = &draft.case;
    let group = symmetry::of_case(case);
    let board = Board::<W>::new(case, &group, Heading::Forward);
    let (mut layers, mut best) = (Vec::new(), Vec::new());
    visit_layers(&board, Quickest::<W> { moves: 0, ends: Bits::EMPTY }, job, |won, playing| {
        best.extend(won.into_iter().map(|(pegs, way)| (way.moves, layers.len(), pegs)).min());
        layers.push(playing);
    })?;
    let Some((mut moves, depth, mut pegs)) = best.into_iter().min() else { return Ok(None) };

    let reverse = Board::<W>::new(case, &group, Heading::Backward);
    let (mut game, mut candidates, mut must_land_on) = (Vec::new(), Vec::new(), None);
    for layer in layers[..depth].iter().rev() {
        reverse.legal_jumps(&pegs, &mut candidates);
        let step_back = |&jump: &usize| {
            let (line, before) = (case.lines[jump], reverse.after(&pegs, jump));
            let listed = reverse.canonical(&before);
            let way =
                find(layer, &listed).filter(|_| must_land_on.is_none_or(|cell| cell == line.to))?;
            let mut frames = (0..group.len()).filter(|&map| reverse.image(&before, map) == listed);
            let continues = frames.any(|map| way.ends.has(group[map][line.from]));
            let fits = way.moves + usize::from(!continues) == moves;
            fits.then_some((line, before, way.moves, continues.then_some(line.from)))
        };
        let found = candidates.iter().find_map(step_back);
        let line;
        (line, pegs, moves, must_land_on) =
            found.ok_or_else(|| Error::gave_up("the search lost its way"))?;
        game.push(case.jump(line));
    }
    game.reverse();
    Ok(Some(game))
}
