//! Says why a line wins or loses, in the terms that `pegsat theorems` establishes.

use itertools::Itertools;

use super::pieces;
use crate::certificate::rules::automaton::as_word;
use crate::game::{Goal, Problem};

/// Longer words are described and not spelt out.
const LONGEST_SPELT: usize = 24;

/// One or two sentences on the pegs as they would play on an unbounded line.
pub fn explain(problem: &Problem) -> Option<String> {
    let (_, gaps) = as_word(problem)?;
    let pieces = pieces::fewest(&gaps).len();
    if pieces == 1 {
        return Some(anatomy(&gaps));
    }
    let allowed = match problem.goal() {
        Goal::AtMost(count) => *count,
        Goal::Exactly(cells) => cells.len(),
        Goal::Cover(_) => gaps.len(),
    };
    let cutting = format!("The line cuts into {pieces} winnable pieces and no fewer");
    Some(match allowed {
        1 => format!("{}. At least {pieces} pegs remain.", obstacle(problem, &gaps)),
        _ if pieces > allowed => format!("{cutting}, so at least {pieces} pegs remain."),
        _ => format!("{cutting}, and each reduces to one peg."),
    })
}

fn anatomy(gaps: &[u64]) -> String {
    if gaps.len() == 1 {
        return "The line is a single peg.".into();
    }
    let Stripped { left, core, right } = Stripped::of(gaps);
    let ends = match (left, right) {
        (0, 0) => "no chain end".into(),
        (_, 0) => format!("a chain end of {} pegs for its first peg", left + 1),
        (0, _) => format!("a chain end of {} pegs for its last peg", right + 1),
        _ => format!("chain ends of {} and {} pegs for its end pegs", left + 1, right + 1),
    };
    format!("The line is the core {}, with {ends}.", describe(&core))
}

fn obstacle(problem: &Problem, gaps: &[u64]) -> String {
    let (pegs, last) = (problem.pegs(), gaps.len() - 1);
    let before_gap = |peg: usize| pegs[peg - 1];
    if let Some(peg) = gaps.iter().position(|&gap| gap >= 3) {
        let peg = before_gap(peg);
        return format!(
            "Three holes in a row follow {peg}, and the two sides can never meet (Proposition 2)"
        );
    }
    if let Some((_, end)) = [(1, 0), (last, last)].into_iter().find(|&(gap, _)| gaps[gap] == 2) {
        return format!("The end peg {} is stranded behind two holes (Proposition 3)", pegs[end]);
    }
    if let Some((a, b)) = gaps.iter().positions(|&gap| gap == 2).map(before_gap).next_tuple() {
        return format!("There are two double gaps, after {a} and after {b} (Proposition 7)");
    }
    let holes: u64 = gaps.iter().sum();
    if holes == 0 {
        return format!("The line is {} pegs with no hole between them (Proposition 5)", last + 1);
    }
    if (holes + last as u64).is_multiple_of(2) {
        return "The end pegs are an even distance apart, so neither can ever jump the other \
                (Corollary 2 of Theorem 4)"
            .into();
    }
    let Stripped { left, core, right } = Stripped::of(gaps);
    let subject = if left + right == 0 {
        "The line has no chain end and"
    } else {
        "Without its chain ends the line"
    };
    format!("{subject} is {}, which is not a winnable core", describe(&core))
}

/// A line after its chain ends have been played, which never changes the outcome.
struct Stripped {
    /// The jumps played at the left end.
    left: usize,
    core: Vec<bool>,
    right: usize,
}

impl Stripped {
    fn of(gaps: &[u64]) -> Self {
        let mut core = pieces::word(gaps);
        let [left, right] = [(); 2].map(|()| {
            let mut jumps = 0;
            while core[2 * jumps..].starts_with(&[true, true, false]) {
                jumps += 1;
                core[2 * jumps] = true;
            }
            core.drain(..2 * jumps);
            core.reverse();
            jumps
        });
        Self { left, core, right }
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
        Some((left, holes, right)) => {
            format!("({}, {}, {})", count(left, "peg"), count(holes, "hole"), count(right, "peg"))
        }
        None => format!("{} around {}", count(pegs, "peg"), count(word.len() - pegs, "hole")),
    }
}
