//! The row's answers against exhaustive search and the checker.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::*;
use crate::certificate::rules::{Checker, automaton};
use crate::game::{Condition, Lattice};
use crate::message::Language;
use crate::notation::Names;
use crate::testing::{reachable, vertex};

/// `X` is a peg. With `finite`, the board is the word's cells.
fn line(word: &str, finite: bool) -> Problem {
    let pegs = word.bytes().positions(|letter| letter == b'X').map(|x| vertex(x as i32)).collect();
    let vacancies = finite.then(|| (0..word.len() as i32).map(vertex).collect());
    Problem::new(Lattice::Square, vacancies, pegs).unwrap()
}

fn spell(bits: u32, length: u32) -> String {
    (0..length).map(|at| if bits >> at & 1 == 1 { 'X' } else { 'O' }).collect()
}

fn fewest_by_search(bits: u32, length: u32, known: &mut FxHashMap<u32, u32>) -> u32 {
    if let Some(&fewest) = known.get(&bits) {
        return fewest;
    }
    let jumps = (0..length - 2).filter(|at| matches!(bits >> at & 7, 0b011 | 0b110));
    let after = jumps.map(|at| fewest_by_search(bits ^ 7 << at, length, known)).min();
    *known.entry(bits).or_insert(after.unwrap_or(bits.count_ones()))
}

/// Whether the answer, which must stand up to checking, is a win.
fn checked(question: &Question, limits: &Limits) -> Option<bool> {
    Some(match decide(question, limits).unwrap()? {
        Outcome::Win(jumps) => {
            let end = Position::after(question.problem(), &jumps).unwrap();
            assert!(end.meets_goal() && question.final_pegs().contains(&end.peg_count()));
            true
        }
        Outcome::Loss(loss) => {
            assert!(matches!(loss.end, End::Automaton(_) | End::LastJump(_)));
            Checker::new(limits, None).check(question, &loss).unwrap();
            false
        }
    })
}

#[test]
fn the_automaton_is_a_valid_certificate_and_its_states_fit_a_word() {
    automaton::validate(&WINNABLE).unwrap();
    assert!(WINNABLE.next.len() <= 64);
}

#[test]
fn every_short_word_gets_the_fewest_pegs_that_search_finds() {
    let (limits, mut known) = (Limits::default(), FxHashMap::default());
    for bits in (1..1 << 13).step_by(2) {
        let problem = line(&spell(bits, 13), false);
        let expected = fewest_by_search(bits << 3, 19, &mut known) as usize;
        let jumps = fewest(&problem, &limits).unwrap().unwrap();
        assert_eq!(Position::after(&problem, &jumps).unwrap().peg_count(), expected);
        for allowed in (expected - 1).max(1)..=expected + 1 {
            let question = Question::new(problem.clone().with_goal(Goal::AtMost(allowed)).unwrap());
            assert_eq!(checked(&question, &limits), Some(allowed >= expected), "{bits:b}");
        }
    }
}

#[test]
fn a_finite_line_is_never_answered_wrongly_and_its_wins_are_found() {
    let (limits, mut known) = (Limits::default(), FxHashMap::default());
    for bits in 1..1 << 10 {
        let answer = checked(&Question::new(line(&spell(bits, 10), true)), &limits);
        assert_eq!(answer == Some(true), fewest_by_search(bits, 10, &mut known) == 1, "{bits:b}");
    }
    assert_eq!(checked(&Question::new(line("XX", true)), &limits), Some(false));
}

#[test]
fn the_last_jump_goes_where_the_question_wants_it() {
    let (limits, problem) = (Limits::default(), line("XXOX", false));
    for (finish, expected) in [(1, Some(true)), (4, Some(true)), (7, Some(false))] {
        let exact = problem.clone().with_goal(Goal::Exactly(vec![vertex(finish)])).unwrap();
        assert_eq!(checked(&Question::new(exact), &limits), expected);
        let narrowed =
            Question::new(problem.clone()).given(&Condition::Finish(vec![vertex(finish)]));
        assert_eq!(checked(&narrowed.unwrap(), &limits), expected);
    }
    assert_eq!(checked(&Question::new(problem.with_max_jumps(Some(1))), &limits), None);
}

#[test]
fn lines_may_be_diagonal_or_far_flung_but_not_bent() {
    let limits = Limits::default();
    let ask = |lattice, pegs: &[[i32; 2]], allowed| {
        let pegs = pegs.iter().map(|peg| Cell::new(peg).unwrap()).collect();
        let problem = Problem::new(lattice, None, pegs).unwrap();
        checked(&Question::new(problem.with_goal(Goal::AtMost(allowed)).unwrap()), &limits)
    };
    assert_eq!(ask(Lattice::Triangular, &[[0, 0], [1, 1], [3, 3]], 1), Some(true));
    assert_eq!(ask(Lattice::Square, &[[0, 0], [1, 1], [3, 3]], 1), None);
    let far = [-1_000_000_000, -999_999_999, 999_999_999, 1_000_000_000].map(|y| [5, y]);
    assert_eq!(ask(Lattice::Square, &far, 1), Some(false));
    assert_eq!(ask(Lattice::Square, &far, 2), Some(true));
}

#[test]
fn long_words_of_every_family_are_solved() {
    let (limits, pairs) = (Limits::default(), "XX".repeat(20_000));
    for middle in [["OO", &pairs], [&pairs, "OO"], [&pairs, "XOXX"], ["XXOX", &pairs]] {
        let word = format!("XX{}{}{}XX", "OX".repeat(20_000), middle.concat(), "XO".repeat(20_000));
        let problem = line(&word, false);
        assert!(
            explain(&problem, 1, Names::Coordinates, Language::English).unwrap().text.len() < 150
        );
        assert_eq!(checked(&Question::new(problem), &limits), Some(true));
    }
}

#[test]
fn explanations_name_the_reason() {
    for (word, reason) in [
        ("X", "single peg"),
        ("XXOXOOXX", "the kernel XX, with chain ends of 3 and 2 pegs"),
        ("XOXXXX", "the kernel XOXXXX, with no chain end"),
        ("XXOOOXX", "Three vacancies together follow (1)"),
        ("XXOOX", "The end peg (4) stands behind two vacancies"),
        ("XXOOXXOOXX", "two gaps of two vacancies, after (1) and after (5)"),
        ("XXXX", "no vacancy"),
        ("XXOXX", "even distance"),
        ("XXOXXX", "Its kernel is XXXX, which is none"),
    ] {
        let explanation =
            explain(&line(word, false), 1, Names::Coordinates, Language::English).unwrap().text;
        assert!(explanation.contains(reason), "{word}: {explanation}");
    }
}

#[test]
fn the_automaton_with_a_bar_gives_the_finishes_and_each_has_a_game() {
    let limits = Limits::default();
    let mut winnable = 0;
    for word in (2..=14).flat_map(|length| (0..1 << length).map(move |bits| spell(bits, length))) {
        if !word.starts_with('X') || !word.ends_with('X') || word.contains("OOO") {
            continue;
        }
        let problem = line(&word, false);
        let ends = reachable(&problem).into_iter().filter(|pegs| pegs.len() == 1);
        let ends = ends.flatten().collect_vec();
        let question = Question::new(problem.clone());
        assert_eq!(last_jump::finishes(&question, &LAST_JUMP, &limits), Ok(ends.clone()), "{word}");
        for finish in (-3..17).map(vertex).filter(|_| !ends.is_empty()) {
            let on = Question::new(problem.clone().with_goal(Goal::Exactly(vec![finish])).unwrap());
            assert_eq!(checked(&on, &limits), Some(ends.contains(&finish)), "{word} {finish}");
        }
        winnable += usize::from(!ends.is_empty());
    }
    assert!(winnable > 50, "{winnable}");
}
