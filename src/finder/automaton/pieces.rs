//! Cuts a row into the fewest winnable pieces: a shortest path over the automaton.

use std::iter::repeat_n;
use std::ops::Range;

use super::WINNABLE;

/// Consecutive pegs, by their numbers.
pub type Piece = Range<usize>;

/// No winnable word spans this many vacancies, so longer gaps are all alike.
const WIDE_GAP: u64 = 3;

/// The cheapest way found to cut the pegs so far.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cutting {
    pieces: usize,
    last_begins: usize,
}

/// `gaps` holds the number of vacancies before each peg.
pub fn fewest(gaps: &[u64]) -> Vec<Piece> {
    let (next, accepting) = (&WINNABLE.next, &WINNABLE.accepting);
    // For each state, the best cutting whose last piece, still open, leads to it.
    let mut open: Vec<Option<Cutting>> = vec![None; next.len()];
    let mut extended = open.clone();
    let mut closed = Cutting { pieces: 0, last_begins: 0 };
    let mut last_begins = Vec::with_capacity(gaps.len());
    for (peg, &gap) in gaps.iter().enumerate() {
        let after_gap = |state| (0..gap.min(WIDE_GAP)).fold(state, |at: usize, _| next[at][0]);
        let continued = open.iter_mut().enumerate();
        let continued = continued.filter_map(|(at, best)| Some((best.take()?, after_gap(at))));
        let alone = Cutting { pieces: closed.pieces + 1, last_begins: peg };
        closed = alone;
        for (cutting, state) in continued.chain([(alone, 0)]) {
            let state = next[state][1];
            extended[state] = Some(extended[state].map_or(cutting, |best| best.min(cutting)));
            if accepting[state] {
                closed = closed.min(cutting);
            }
        }
        std::mem::swap(&mut open, &mut extended);
        last_begins.push(closed.last_begins);
    }
    let mut pieces = Vec::with_capacity(closed.pieces);
    let mut end = gaps.len();
    while end > 0 {
        pieces.push(last_begins[end - 1]..end);
        end = last_begins[end - 1];
    }
    pieces.reverse();
    pieces
}

/// The cells from the first peg to the last, with wide gaps shortened.
pub fn word(gaps: &[u64]) -> Vec<bool> {
    let after_first = gaps.iter().skip(1);
    let cells =
        after_first.flat_map(|&gap| repeat_n(false, gap.min(WIDE_GAP) as usize).chain([true]));
    [true].into_iter().chain(cells).collect()
}
