//! Builds minimal automata over vacancies (`O`, 0) and pegs (`X`, 1).

use std::hash::Hash;

use regex_automata::Anchored;
use regex_automata::MatchKind;
use regex_automata::dfa::{Automaton as _, StartKind, dense};
use regex_automata::util::{start, syntax};
use rustc_hash::FxHashMap;

use crate::certificate::{Automaton, LastJump};

pub const LETTERS: [u8; 2] = *b"OX";

/// An automaton over `N` letters.
struct Table<const N: usize> {
    next: Vec<[usize; N]>,
    accepting: Vec<bool>,
}

/// The words that the whole of `pattern` matches. It must be a valid pattern from the source.
pub fn from_pattern(pattern: &str) -> Automaton {
    let Table { next, accepting } = compile(pattern, LETTERS);
    Automaton { next, accepting }
}

/// The same for a pattern in which `I` is the bar.
pub fn with_bar_from_pattern(pattern: &str) -> LastJump {
    let Table { next, accepting } = compile(pattern, *b"OXI");
    let (next, bar) = next.into_iter().map(|[vacancy, peg, bar]| ([vacancy, peg], bar)).unzip();
    LastJump { automaton: Automaton { next, accepting }, bar }
}

/// The minimal automaton that behaves like the finitely many states reachable from `start`.
/// States are numbered breadth first, so equal languages give equal automata.
pub fn explore<S: Clone + Eq + Hash>(
    start: S,
    step: impl Fn(&S, usize) -> S,
    accepts: impl Fn(&S) -> bool,
) -> Automaton {
    let Table { next, accepting } = minimal(&reachable(start, step, accepts));
    Automaton { next, accepting }
}

fn compile<const N: usize>(pattern: &str, letters: [u8; N]) -> Table<N> {
    let config = dense::Config::new().match_kind(MatchKind::All).start_kind(StartKind::Anchored);
    let dfa = dense::Builder::new()
        .configure(config.accelerate(false))
        .syntax(syntax::Config::new().unicode(false).utf8(false))
        .build(pattern)
        .expect("patterns are constants");
    let start = dfa.start_state(&start::Config::new().anchored(Anchored::Yes));
    minimal(&reachable(
        start.expect("the automaton was built anchored"),
        |&state, letter| dfa.next_state(state, letters[letter]),
        |&state| dfa.is_match_state(dfa.next_eoi_state(state)),
    ))
}

fn minimal<const N: usize>(whole: &Table<N>) -> Table<N> {
    let class = equivalence_classes(whole);
    reachable(0, |&state, letter| class[whole.next[state][letter]], |&state| whole.accepting[state])
}

fn reachable<const N: usize, S: Clone + Eq + Hash>(
    start: S,
    step: impl Fn(&S, usize) -> S,
    accepts: impl Fn(&S) -> bool,
) -> Table<N> {
    let mut numbers = FxHashMap::from_iter([(start.clone(), 0)]);
    let mut states = vec![start];
    let mut next = Vec::new();
    while let Some(state) = states.get(next.len()).cloned() {
        next.push(std::array::from_fn(|letter| {
            *numbers.entry(step(&state, letter)).or_insert_with_key(|new| {
                states.push(new.clone());
                states.len() - 1
            })
        }));
    }
    Table { next, accepting: states.iter().map(accepts).collect() }
}

/// For each state, the first one that accepts the same words (Moore's refinement).
fn equivalence_classes<const N: usize>(table: &Table<N>) -> Vec<usize> {
    let mut class = vec![0; table.next.len()];
    loop {
        let mut first = FxHashMap::default();
        let refine = |(state, next): (usize, &[usize; N])| {
            *first.entry((table.accepting[state], next.map(|to| class[to]))).or_insert(state)
        };
        let refined: Vec<usize> = table.next.iter().enumerate().map(refine).collect();
        if refined == class {
            return class;
        }
        class = refined;
    }
}
