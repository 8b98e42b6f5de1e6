//! The winnable patterns of the line, counted and listed by its automaton.
//!
//! A pattern is the list of the gaps between its pegs. There are about n² of them for n pegs.

use itertools::Itertools;

use super::Counts;
use crate::error::Result;
use crate::finder::automaton::WINNABLE;
use crate::game::Cell;
use crate::job::Job;

/// A gap in a winnable line has 0, 1 or 2 holes.
const GAPS: usize = 3;
/// Steps of a count between two looks at the limits.
const POLLING_INTERVAL: usize = 256;

/// The automaton, reading a gap and the peg after it in one step.
struct Steps {
    after_first_peg: usize,
    /// `None` where no winnable line goes on like that.
    next: Vec<[Option<usize>; GAPS]>,
}

impl Steps {
    fn new() -> Self {
        let (next, accepting) = (&WINNABLE.next, &WINNABLE.accepting);
        let step = |state: usize, gap: usize| {
            let to = next[(0..gap).fold(state, |at, _| next[at][0])][1];
            // A minimal automaton has one hopeless state, which it never leaves.
            (accepting[to] || next[to] != [to, to]).then_some(to)
        };
        let steps = (0..next.len()).map(|state| std::array::from_fn(|gap| step(state, gap)));
        Self { after_first_peg: next[0][1], next: steps.collect() }
    }

    /// Each step as its first state, its gap and its last state.
    fn all(&self) -> Vec<(usize, usize, usize)> {
        let steps = (0..self.next.len()).cartesian_product(0..GAPS);
        steps.filter_map(|(from, gap)| Some((from, gap, self.next[from][gap]?))).collect()
    }
}

pub fn count(pegs: usize, job: &Job) -> Result<Counts> {
    let (steps, accepting) = (Steps::new(), &WINNABLE.accepting);
    let (states, all) = (accepting.len(), steps.all());
    let accepted =
        |ways: &[u64]| ways.iter().zip(accepting).filter(|it| *it.1).map(|it| it.0).sum();

    let mut ways = vec![0; states];
    ways[steps.after_first_peg] = 1;
    let moves = all.iter().map(|&(from, _, to)| (from, to)).collect_vec();
    let placements: u64 = accepted(&walk(ways, &moves, pegs - 1, job)?);

    // A palindrome grows from its middle, by the same gap at both ends. It is counted for each pair
    // of a state and the state to which it leads from there.
    let mut ways = vec![0; states * states];
    match (pegs - 1) % 2 {
        0 => (0..states).for_each(|state| ways[state * states + state] = 1),
        _ => all.iter().for_each(|&(from, _, to)| ways[from * states + to] += 1),
    }
    let both_ends = all.iter().cartesian_product(&all).filter(|(left, right)| left.1 == right.1);
    let moves =
        both_ends.map(|(left, right)| (left.2 * states + right.0, left.0 * states + right.2));
    let ways = walk(ways, &moves.collect_vec(), (pegs - 1) / 2, job)?;
    let palindromes: u64 = accepted(&ways[steps.after_first_peg * states..]);

    Ok(Counts { patterns: (placements + palindromes) / 2, placements })
}

/// The number of ways to be at each place after `length` more of the `moves`.
fn walk(
    mut ways: Vec<u64>,
    moves: &[(usize, usize)],
    length: usize,
    job: &Job,
) -> Result<Vec<u64>> {
    for step in 0..length {
        if step % POLLING_INTERVAL == 0 {
            job.spend(moves.len() / 4)?;
        }
        let mut next = vec![0; ways.len()];
        moves.iter().for_each(|&(from, to)| next[to] += ways[from]);
        ways = next;
    }
    Ok(ways)
}

/// Of each pattern and its mirror image, the one whose gaps come first in dictionary order.
pub fn list(pegs: usize, job: &Job) -> Result<impl Iterator<Item = Result<Vec<Cell>>> + use<>> {
    let (steps, job) = (Steps::new(), job.clone());
    // For each number of gaps, the states from which that many more can end a winnable line.
    job.reserve(pegs * (steps.next.len() + 4 * size_of::<Cell>()))?;
    let mut can_end = vec![WINNABLE.accepting.clone()];
    while can_end.len() < pegs {
        let goes_on = |to: &usize| can_end[can_end.len() - 1][*to];
        can_end.push(steps.next.iter().map(|next| next.iter().flatten().any(goes_on)).collect());
    }
    // Depth first, and only into branches that hold a pattern: a depth, its gap, and the state after.
    let (mut pending, mut gaps) = (vec![(0, None, steps.after_first_peg)], Vec::new());
    let placements = std::iter::from_fn(move || {
        loop {
            let (depth, gap, state): (usize, Option<usize>, usize) = pending.pop()?;
            gaps.truncate(depth.saturating_sub(1));
            gaps.extend(gap);
            if depth == pegs - 1 {
                return Some(job.spend(pegs / 50).map(|()| gaps.clone()));
            }
            for (gap, to) in steps.next[state].into_iter().enumerate().rev() {
                let to = to.filter(|&to| can_end[pegs - 2 - depth][to]);
                pending.extend(to.map(|to| (depth + 1, Some(gap), to)));
            }
        }
    });
    Ok(placements.filter_ok(|gaps| gaps.iter().le(gaps.iter().rev())).map_ok(|gaps| cells(&gaps)))
}

fn cells(gaps: &[usize]) -> Vec<Cell> {
    let later = gaps.iter().scan(0, |at, &gap| {
        *at += gap as i32 + 1;
        Some(*at)
    });
    [0].into_iter().chain(later).map(|at| Cell::from_fn(1, |_| at)).collect()
}
