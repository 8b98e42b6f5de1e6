//! Regular sets of words over vacancies and pegs. Emptiness is decidable, for all lengths at once.

use std::collections::{BTreeSet, VecDeque};
use std::hash::Hash;

use itertools::Itertools;

use super::finding::Trial;
use crate::certificate::Automaton;
use crate::finder::automaton::automata::{LETTERS, explore, from_pattern};

#[derive(Clone)]
pub struct Words(pub Automaton);

/// The words that match the whole pattern.
pub fn matching(pattern: &str) -> Words {
    Words(from_pattern(pattern))
}

/// The words that match between any vacancies at their ends.
pub fn lines(pattern: &str) -> Words {
    matching(&format!("O*({pattern})O*"))
}

/// Holds if every one of the sets is empty; otherwise gives a shortest word of each that is not.
pub fn none_of(method: &str, offenders: impl IntoIterator<Item = Words>) -> Trial {
    let shortest = offenders.into_iter().filter_map(|words| words.shortest());
    let trimmed = |word: String| match word.trim_matches('O') {
        "" => "the empty line".to_owned(),
        line => line.to_owned(),
    };
    let counterexamples = shortest.map(trimmed).unique().collect();
    Trial {
        method: format!("automata, for all lengths: {method}"),
        is_complete: true,
        counterexamples,
    }
}

pub fn never_winnable(winnable: &Words, pattern: &str) -> Trial {
    none_of(&format!("no winnable line matches {pattern}"), [winnable.and(&lines(pattern))])
}

impl Words {
    pub fn and(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a && b)
    }

    pub fn or(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a || b)
    }

    pub fn except(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a && !b)
    }

    /// The words in just one of the two.
    pub fn differing_from(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a != b)
    }

    fn combine(&self, Self(b): &Self, keep: fn(bool, bool) -> bool) -> Self {
        let a = &self.0;
        let step = |&(p, q): &(usize, usize), bit: usize| (a.next[p][bit], b.next[q][bit]);
        Self(explore((0, 0), step, |&(p, q)| keep(a.accepting[p], b.accepting[q])))
    }

    pub fn mirrored(&self) -> Self {
        let Automaton { next, accepting } = &self.0;
        let sources =
            |&to: &usize, bit: usize| next.iter().positions(|next| next[bit] == to).collect();
        guessing(accepting.iter().positions(|&accepts| accepts), sources, |&state| state == 0)
    }

    pub fn with_mirror_images(&self) -> Self {
        self.or(&self.mirrored())
    }

    /// A word of these, followed by one of `rest`.
    pub fn then(&self, rest: &Self) -> Self {
        let parts = [&self.0, &rest.0];
        let arrive = |part: usize, state: usize| {
            let moves_on = part == 0 && self.0.accepting[state];
            [(part, state)].into_iter().chain(moves_on.then_some((1, 0))).collect_vec()
        };
        let step = |&(part, state): &(usize, usize), bit: usize| {
            arrive(part, parts[part].next[state][bit])
        };
        guessing(arrive(0, 0), step, |&(part, state)| part == 1 && rest.0.accepting[state])
    }

    /// What follows the first cell, in the words that begin with a peg.
    pub fn after_first_peg(&self) -> Self {
        let Automaton { next, accepting } = &self.0;
        Self(explore(next[0][1], |&state, bit| next[state][bit], |&state| accepting[state]))
    }

    /// The words from which a jump, within the word, leads to one of these.
    pub fn before_a_jump(&self) -> Self {
        self.before_flipping(".*", b"XXO").or(&self.before_flipping(".*", b"OXX"))
    }

    /// The words that become one of these when `cells`, which follow a match of `prefix`, are
    /// flipped. Flipping `XXO` or `OXX` plays a jump, and flipping `OOX` or `XOO` undoes one.
    pub fn before_flipping(&self, prefix: &str, cells: &[u8; 3]) -> Self {
        let (own, prefix) = (&self.0, from_pattern(prefix));
        // The cells flipped so far, the prefix's state until the first of them, and our own state.
        let step = |&(flipped, within, state): &(usize, usize, usize), bit: usize| {
            let copied = match flipped {
                0 => Some((0, prefix.next[within][bit], own.next[state][bit])),
                3 => Some((3, 0, own.next[state][bit])),
                _ => None,
            };
            let may_flip = cells.get(flipped) == Some(&LETTERS[bit])
                && (flipped > 0 || prefix.accepting[within]);
            copied
                .into_iter()
                .chain(may_flip.then(|| (flipped + 1, 0, own.next[state][1 - bit])))
                .collect()
        };
        guessing([(0, 0, 0)], step, |&(flipped, _, state)| flipped == 3 && own.accepting[state])
    }

    pub fn shortest(&self) -> Option<String> {
        let mut seen = vec![false; self.0.next.len()];
        let mut pending = VecDeque::from([(0, String::new())]);
        while let Some((state, word)) = pending.pop_front() {
            if self.0.accepting[state] {
                return Some(word);
            }
            if !std::mem::replace(&mut seen[state], true) {
                let longer = |bit: usize| {
                    (self.0.next[state][bit], format!("{word}{}", char::from(LETTERS[bit])))
                };
                pending.extend([1, 0].map(longer));
            }
        }
        None
    }
}

/// The words of a nondeterministic automaton, by the subset construction.
fn guessing<S: Clone + Ord + Hash>(
    starts: impl IntoIterator<Item = S>,
    step: impl Fn(&S, usize) -> Vec<S>,
    accepts: impl Fn(&S) -> bool,
) -> Words {
    Words(explore(
        BTreeSet::from_iter(starts),
        |states, bit| states.iter().flat_map(|state| step(state, bit)).collect(),
        |states| states.iter().any(&accepts),
    ))
}
