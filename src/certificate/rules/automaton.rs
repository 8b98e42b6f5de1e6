//! Pegs in one row: an automaton that accepts every word that can be reduced to one peg.
//!
//! It accepts a single peg, ignores vacancies at either end, and still accepts when a jump is undone.
//! The words that can be cut into k accepted pieces then survive undoing a jump too, so a position
//! that needs more than k pieces cannot be reduced to k pegs.

use itertools::Itertools;

use crate::certificate::Automaton;
use crate::certificate::messages::Flaw;
use crate::error::{Error, Result, require};
use crate::game::{Cell, Problem, Question};
use crate::limits::Limits;

const MAX_STATES: usize = 256;
/// The three cells of a jump in each direction, after it and before it.
pub const JUMPS: [[[usize; 3]; 2]; 2] = [[[0, 0, 1], [1, 1, 0]], [[1, 0, 0], [0, 1, 1]]];

pub fn check(question: &Question, automaton: &Automaton, limits: &Limits) -> Result<()> {
    require!(question.free_start().is_none(), Flaw::AutomatonNeedsFixedStart);
    let Some((_, gaps)) = as_word(question.problem()) else {
        return Err(Error::rejected(Flaw::AutomatonNeedsRow));
    };
    validate(automaton)?;
    let (pieces, allowed) =
        (fewest_pieces(automaton, &gaps, limits)?, *question.final_pegs().end());
    require!(pieces > allowed, Flaw::FewEnoughPieces { pieces });
    Ok(())
}

/// The direction of the row that holds every peg, and the number of vacancies before each peg.
pub fn as_word(problem: &Problem) -> Option<(Cell, Vec<u64>)> {
    let (geometry, pegs) = (problem.geometry()?, problem.pegs());
    geometry.axes(problem.dimensions()).into_iter().find_map(|axis| {
        let gaps = pegs.windows(2).map(|pair| {
            let steps = geometry.distance(pair[0], pair[1]);
            let is_along = pair[1].minus(pair[0]) == axis.times(i32::try_from(steps).ok()?);
            is_along.then(|| steps - 1)
        });
        Some((axis, [Some(0)].into_iter().chain(gaps).collect::<Option<_>>()?))
    })
}

/// Checks the four conditions under which the automaton accepts every winnable word.
pub fn validate(automaton: &Automaton) -> Result<()> {
    require_sound_form(automaton)?;
    let Automaton { next, accepting } = automaton;
    require!(accepting[next[0][1]], Flaw::RejectsOnePeg);
    let undone = JUMPS.map(|words| words.map(Vec::from));
    require_closed(accepting, 2, |state, bit| next[state][bit], &undone)
}

/// Checks that the automaton is complete, and ignores vacancies at both ends of a word.
pub fn require_sound_form(Automaton { next, accepting }: &Automaton) -> Result<()> {
    let states = next.len();
    let is_total = accepting.len() == states && next.iter().flatten().all(|&to| to < states);
    require!(is_total && (1..=MAX_STATES).contains(&states), Flaw::AutomatonMalformed);
    require!(next[0][0] == 0, Flaw::MindsLeading);
    let ignores_trailing = (0..states).all(|state| accepting[state] == accepting[next[state][0]]);
    require!(ignores_trailing, Flaw::MindsTrailing);
    Ok(())
}

/// Checks that an accepted word stays so when the first of a pair in `undone` becomes the second.
pub fn require_closed(
    accepting: &[bool],
    letters: usize,
    step: impl Fn(usize, usize) -> usize,
    undone: &[[Vec<usize>; 2]],
) -> Result<()> {
    // Pairs of states after a jump and before it; whatever follows, the first accepting implies the second.
    let states = accepting.len();
    let run =
        |state: usize, word: &[usize]| word.iter().fold(state, |at, &letter| step(at, letter));
    let pairs = (0..states).cartesian_product(undone);
    let mut pending =
        pairs.map(|(at, [after, before])| (run(at, after), run(at, before))).collect_vec();
    let mut seen = vec![vec![false; states]; states];
    while let Some((after, before)) = pending.pop() {
        if !std::mem::replace(&mut seen[after][before], true) {
            let is_closed = accepting[before] || !accepting[after];
            require!(is_closed, Flaw::NotClosed);
            pending.extend((0..letters).map(|letter| (step(after, letter), step(before, letter))));
        }
    }
    Ok(())
}

/// The least number of accepted pieces that the word can be cut into.
fn fewest_pieces(automaton: &Automaton, gaps: &[u64], limits: &Limits) -> Result<usize> {
    let Automaton { next, accepting } = automaton;
    let mut settled = vec![0; next.len()];
    for (state, end) in settled.iter_mut().enumerate() {
        *end = (0..next.len()).fold(state, |at, _| next[at][0]);
        require!(next[*end][0] == *end, Flaw::NeverSettles);
    }
    let after_holes = |state: usize, gap: u64| match gap < next.len() as u64 {
        true => (0..gap).fold(state, |at, _| next[at][0]),
        false => settled[state],
    };
    // For each state, the fewest pieces so far if the last one, still open, has led to it.
    let mut pieces: Vec<Option<usize>> = vec![None; next.len()];
    let mut closed = 0;
    for &gap in gaps {
        limits.check()?;
        let mut extended = vec![None; next.len()];
        let continued = pieces.iter().enumerate();
        let continued =
            continued.filter_map(|(at, &count)| count.map(|n| (after_holes(at, gap), n)));
        for (state, count) in continued.chain([(0, closed + 1)]) {
            let best = &mut extended[next[state][1]];
            *best = best.iter().copied().chain([count]).min();
        }
        pieces = extended;
        let finished = pieces.iter().zip(accepting).filter(|(_, accepts)| **accepts);
        let fewest = finished.filter_map(|(count, _)| *count).min();
        closed = fewest.ok_or_else(|| Error::rejected(Flaw::RejectsOnePeg))?;
    }
    Ok(closed)
}
