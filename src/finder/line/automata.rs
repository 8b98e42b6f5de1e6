//! Builds minimal automata over holes (`O`, 0) and pegs (`X`, 1).

use std::hash::Hash;

use regex_automata::Anchored;
use regex_automata::MatchKind;
use regex_automata::dfa::{Automaton as _, StartKind, dense};
use regex_automata::util::{start, syntax};
use rustc_hash::FxHashMap;

use crate::certificate::Automaton;

pub const LETTERS: [u8; 2] = *b"OX";

/// The words that the whole of `pattern` matches. It must be a valid pattern from the source.
pub fn from_pattern(pattern: &str) -> Automaton {
    let config = dense::Config::new().match_kind(MatchKind::All).start_kind(StartKind::Anchored);
    let dfa = dense::Builder::new()
        .configure(config.accelerate(false))
        .syntax(syntax::Config::new().unicode(false).utf8(false))
        .build(pattern)
        .expect("patterns are constants");
    let start = dfa.start_state(&start::Config::new().anchored(Anchored::Yes));
    explore(
        start.expect("the automaton was built anchored"),
        |&state, bit| dfa.next_state(state, LETTERS[bit]),
        |&state| dfa.is_match_state(dfa.next_eoi_state(state)),
    )
}

/// The minimal automaton that behaves like the finitely many states reachable from `start`.
/// States are numbered breadth first, so equal languages give equal automata.
pub fn explore<S: Clone + Eq + Hash>(
    start: S,
    step: impl Fn(&S, usize) -> S,
    accepts: impl Fn(&S) -> bool,
) -> Automaton {
    let whole = reachable(start, step, accepts);
    let class = equivalence_classes(&whole);
    reachable(0, |&state, bit| class[whole.next[state][bit]], |&state| whole.accepting[state])
}

fn reachable<S: Clone + Eq + Hash>(
    start: S,
    step: impl Fn(&S, usize) -> S,
    accepts: impl Fn(&S) -> bool,
) -> Automaton {
    let mut numbers = FxHashMap::from_iter([(start.clone(), 0)]);
    let mut states = vec![start];
    let mut next = Vec::new();
    while let Some(state) = states.get(next.len()).cloned() {
        next.push([0, 1].map(|bit| {
            *numbers.entry(step(&state, bit)).or_insert_with_key(|new| {
                states.push(new.clone());
                states.len() - 1
            })
        }));
    }
    Automaton { next, accepting: states.iter().map(accepts).collect() }
}

/// For each state, the first one that accepts the same words (Moore's refinement).
fn equivalence_classes(automaton: &Automaton) -> Vec<usize> {
    let mut class = vec![0; automaton.next.len()];
    loop {
        let mut first = FxHashMap::default();
        let refine = |(state, next): (usize, &[usize; 2])| {
            *first.entry((automaton.accepting[state], next.map(|to| class[to]))).or_insert(state)
        };
        let refined: Vec<usize> = automaton.next.iter().enumerate().map(refine).collect();
        if refined == class {
            return class;
        }
        class = refined;
    }
}
