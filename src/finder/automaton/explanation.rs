//! Says why a row wins or loses, in the terms that `pegsat theorems` establishes.

use itertools::Itertools;

use super::pieces;
use crate::certificate::rules::automaton::as_word;
use crate::game::{Cell, Problem};
use crate::notation::Names;

/// Longer words are described and not spelt out.
const LONGEST_SPELT: usize = 24;

#[derive(Default)]
pub struct Explanation {
    pub text: String,
    /// The pegs that the text points at, and what they are.
    pub marked: (Vec<Cell>, &'static str),
    /// The pegs of each piece, if the text cuts the row.
    pub pieces: Vec<pieces::Piece>,
    /// Whether the text needs `chain end` and `kernel` defined.
    pub speaks_of_kernel: bool,
}

/// Whether the pegs can come down to `allowed` on an unbounded row, in a sentence or two.
pub fn explain(problem: &Problem, allowed: usize, names: Names) -> Option<Explanation> {
    let (_, gaps) = as_word(problem)?;
    let pieces = pieces::fewest(&gaps);
    let count = pieces.len();
    if count == 1 {
        let (text, speaks_of_kernel) = (anatomy(&gaps), gaps.len() > 1);
        return Some(Explanation { text, speaks_of_kernel, ..Explanation::default() });
    }
    if allowed == 1 {
        let mut obstacle = obstacle(problem.pegs(), &gaps, names);
        obstacle.text += &format!(". At least {count} pegs remain.");
        return Some(obstacle);
    }
    let cutting = format!("The row cuts into {count} pieces that each reduce to one peg");
    let text = match count > allowed {
        true => format!("{cutting}, and into no fewer. So at least {count} pegs remain."),
        false => format!("{cutting}, and into no fewer."),
    };
    Some(Explanation { text, pieces, ..Explanation::default() })
}

fn anatomy(gaps: &[u64]) -> String {
    if gaps.len() == 1 {
        return "The row is a single peg.".into();
    }
    let Stripped { left, kernel, right } = Stripped::of(gaps);
    let ends = match (left, right) {
        (0, 0) => "no chain end".into(),
        (_, 0) => format!("a chain end of {} pegs for its first peg", left + 1),
        (0, _) => format!("a chain end of {} pegs for its last peg", right + 1),
        _ => format!("chain ends of {} and {} pegs for its end pegs", left + 1, right + 1),
    };
    format!("The row is the kernel {}, with {ends}.", describe(&kernel))
}

fn obstacle(pegs: &[Cell], gaps: &[u64], names: Names) -> Explanation {
    let (last, name) = (gaps.len() - 1, |peg: usize| names.cell(pegs[peg]));
    let pointing = |text: String, at: &[usize], what| {
        let marked = (at.iter().map(|&peg| pegs[peg]).collect(), what);
        Explanation { text, marked, ..Explanation::default() }
    };
    if let Some(peg) = gaps.iter().position(|&gap| gap >= 3) {
        let text = format!(
            "Three vacancies together follow {}. The pegs on either side get only one cell into the \
             gap, so the two sides can never meet",
            name(peg - 1)
        );
        return pointing(text, &[peg - 1, peg], "the pegs beside the gap");
    }
    if let Some((_, end)) = [(1, 0), (last, last)].into_iter().find(|&(gap, _)| gaps[gap] == 2) {
        let text = format!(
            "The end peg {} stands behind two vacancies. The others get only one cell into the gap, \
             so none ever comes next to it",
            name(end)
        );
        return pointing(text, &[end], "that end peg");
    }
    if let Some((a, b)) = gaps.iter().positions(|&gap| gap == 2).next_tuple() {
        let text = format!(
            "There are two gaps of two vacancies, after {} and after {}, and a row that reduces to \
             one peg has at most one",
            name(a - 1),
            name(b - 1)
        );
        return pointing(text, &[a - 1, b - 1], "the pegs before the gaps");
    }
    let vacancies: u64 = gaps.iter().sum();
    if vacancies == 0 {
        let text = format!(
            "The row is {} pegs with no vacancy between them. Only a jump outwards over an end peg \
             is possible, and it leaves a peg behind two vacancies, where no other ever comes next to it",
            last + 1
        );
        return pointing(text, &[0, last], "the end pegs");
    }
    if (vacancies + last as u64).is_multiple_of(2) {
        let text = "A row is only ever won by one end peg jumping the other at last. These two are \
                    an even distance apart and move two cells at a time, so they are never neighbours";
        return pointing(text.into(), &[0, last], "the end pegs");
    }
    let Stripped { left, kernel, right } = Stripped::of(gaps);
    let text =
        format!("Its kernel is {}, which is none of those that can be won", describe(&kernel));
    let ends = (0..=left).filter(|_| left > 0).chain((last - right..=last).filter(|_| right > 0));
    Explanation { speaks_of_kernel: true, ..pointing(text, &ends.collect_vec(), "the chain ends") }
}

/// A row after its chain ends have been played, which never changes the outcome.
struct Stripped {
    /// The jumps played at the left end.
    left: usize,
    kernel: Vec<bool>,
    right: usize,
}

impl Stripped {
    fn of(gaps: &[u64]) -> Self {
        let mut kernel = pieces::word(gaps);
        let [left, right] = [(); 2].map(|()| {
            let mut jumps = 0;
            while kernel[2 * jumps..].starts_with(&[true, true, false]) {
                jumps += 1;
                kernel[2 * jumps] = true;
            }
            kernel.drain(..2 * jumps);
            kernel.reverse();
            jumps
        });
        Self { left, kernel, right }
    }
}

fn describe(word: &[bool]) -> String {
    if word.len() <= LONGEST_SPELT {
        return word.iter().map(|&peg| if peg { 'X' } else { 'O' }).collect();
    }
    let count = |number: usize, noun: &str| match number {
        1 => format!("one {noun}"),
        _ => format!("{number} {noun}s"),
    };
    let pegs = word.iter().filter(|&&peg| peg).count();
    match word.iter().dedup_with_count().map(|(length, _)| length).collect_tuple() {
        Some((left, vacancies, right)) => {
            format!(
                "({}, {}, {})",
                count(left, "peg"),
                count(vacancies, "vacancy"),
                count(right, "peg")
            )
        }
        None => format!("{} around {}", count(pegs, "peg"), count(word.len() - pegs, "vacancy")),
    }
}
