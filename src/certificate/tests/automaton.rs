use itertools::Itertools;

use super::*;
use crate::certificate::rules::automaton::as_word;
use crate::game::Lattice;

/// Accepts the words that the colouring does not refute. Holes turn its state round for ever.
fn by_colours() -> Automaton {
    // A state is the word's value in GF(4), read so that a vacancy turns it and a peg adds to it.
    let turn = |value: usize| [0, 2, 3, 1][value];
    Automaton {
        next: (0..4).map(|value| [turn(value), turn(value) ^ 1]).collect(),
        accepting: vec![false, true, true, true],
    }
}

/// The minimal automaton of the winnable words, learnt from brute force on short words.
fn winnable_words() -> Automaton {
    let unjumps = |word: &String| {
        let padded = format!("00{word}00");
        let at = (0..padded.len() - 2).cartesian_product([("001", "110"), ("100", "011")]);
        let at = at.filter(|(index, (after, _))| padded[*index..].starts_with(after));
        at.map(|(i, (_, before))| {
            format!("{}{before}{}", &padded[..i], &padded[i + 3..]).trim_matches('0').to_owned()
        })
        .collect_vec()
    };
    let layers = std::iter::successors(Some(vec!["1".to_owned()]), |words| {
        Some(words.iter().flat_map(unjumps).unique().collect())
    });
    let winnable: rustc_hash::FxHashSet<String> = layers.take(18).flatten().collect();
    let suffixes = (0..=7)
        .flat_map(|length| {
            (0..length).map(|_| ["0", "1"]).multi_cartesian_product().map(|bits| bits.concat())
        })
        .collect_vec();
    let future = |prefix: &str| {
        suffixes
            .iter()
            .map(|suffix| winnable.contains(format!("{prefix}{suffix}").trim_matches('0')))
            .collect_vec()
    };
    let (mut states, mut next) = (vec![(String::new(), future(""))], Vec::new());
    while let Some((prefix, _)) = states.get(next.len()).cloned() {
        next.push(["0", "1"].map(|bit| {
            let (word, future) = (format!("{prefix}{bit}"), future(&format!("{prefix}{bit}")));
            states.iter().position(|(_, known)| *known == future).unwrap_or_else(|| {
                states.push((word, future));
                states.len() - 1
            })
        }));
    }
    Automaton { next, accepting: states.iter().map(|(_, future)| future[0]).collect() }
}

#[test]
fn the_automaton_refutes_exactly_the_counts_that_brute_force_cannot_reach() {
    let automaton = winnable_words();
    for mask in (1..512).step_by(2) {
        let problem = unbounded(&format!("{mask:b}").replace('1', "X"));
        let fewest = reachable(&problem).iter().map(Pegs::len).min().unwrap();
        assert_rejected(
            check(leaving(problem.clone(), fewest), End::Automaton(automaton.clone())),
            "allows",
        );
        if fewest > 1 {
            assert_eq!(
                check(leaving(problem, fewest - 1), End::Automaton(automaton.clone())),
                Ok(()),
                "{mask:b}"
            );
        }
    }
    let far =
        Problem::new(Lattice::Square, None, vec![at(0, -1_000_000_000), at(0, 1_000_000_000)]);
    assert_eq!(check(far.unwrap(), End::Automaton(automaton)), Ok(()));
}

#[test]
fn each_of_the_four_conditions_is_enforced() {
    let with = |next: &[[usize; 2]], accepting: &[bool]| {
        check(
            unbounded("XX"),
            End::Automaton(Automaton { next: next.to_vec(), accepting: accepting.to_vec() }),
        )
    };
    assert_rejected(with(&[[0, 0]], &[false]), "rejects a single peg");
    assert_rejected(with(&[[1, 1], [1, 1]], &[true, true]), "leading vacancies");
    assert_rejected(with(&[[0, 1], [0, 1]], &[false, true]), "trailing vacancies");
    assert_rejected(with(&[[0, 1], [1, 2], [2, 2]], &[false, true, false]), "not closed");
    assert_rejected(with(&[[0, 1]], &[true]), "malformed");
    assert_rejected(with(&[[0, 0]], &[]), "malformed");
    assert_rejected(with(&[], &[]), "malformed");
}

#[test]
fn closure_is_checked_in_both_directions_and_whatever_follows() {
    let true_one = winnable_words();
    for (state, bit) in (0..true_one.next.len()).cartesian_product(0..2) {
        for target in (0..true_one.next.len()).filter(|&target| target != true_one.next[state][bit])
        {
            let mut bent = true_one.clone();
            bent.next[state][bit] = target;
            if rules::automaton::validate(&bent).is_ok() {
                for word in [
                    "XX",
                    "XXOX",
                    "XOXX",
                    "XXOOXX",
                    "XXXXOX",
                    "XOXXXX",
                    "XXOXOXOOXOXX",
                    "XXXXOXXX",
                    "XXXOXXXX",
                ] {
                    assert!(
                        check(unbounded(word), End::Automaton(bent.clone())).is_err(),
                        "{word} by {bent:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_run_of_holes_must_settle() {
    assert_rejected(check(unbounded("XXX"), End::Automaton(by_colours())), "never settles");
}

#[test]
fn the_pegs_must_lie_along_one_direction_of_jumps() {
    let word = |lattice, pegs: &[(i32, i32)]| {
        as_word(
            &Problem::new(lattice, None, pegs.iter().map(|&(x, y)| at(x, y)).collect()).unwrap(),
        )
    };
    assert_eq!(
        word(Lattice::Triangular, &[(0, 0), (1, 1), (4, 4)]),
        Some((at(1, 1), vec![0, 0, 2]))
    );
    assert_eq!(word(Lattice::Square, &[(0, 0), (1, 1)]), None);
    assert_rejected(check(unbounded("XX/XX"), End::Automaton(winnable_words())), "in one row");
    assert_rejected(
        check_question(&any_of(unbounded("XXX"), 2), End::Automaton(winnable_words())),
        "fixed start",
    );
}
