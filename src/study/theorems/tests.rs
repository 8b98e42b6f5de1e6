//! False statements come out false, and the algebra of words agrees with plain strings.

use itertools::Itertools;

use super::words::{lines, matching, none_of};
use super::*;
use crate::game::{Cell, Problem};
use crate::invariant::colouring::Colouring;

fn winnable() -> Words {
    Words(WINNABLE.clone())
}

fn holds(words: &Words, word: &str) -> bool {
    words.0.accepting
        [word.bytes().fold(0, |state, letter| words.0.next[state][usize::from(letter == b'X')])]
}

#[test]
fn the_algebra_agrees_with_strings() {
    let (set, tail) = (winnable(), matching("OX*"));
    let (before, mirrored, joined) = (set.before_a_jump(), tail.mirrored(), set.then(&tail));
    for word in
        (1..=11).flat_map(|length| (0..length).map(|_| ["O", "X"]).multi_cartesian_product())
    {
        let word = word.concat();
        let has_winning_jump = (0..word.len().saturating_sub(2)).any(|at| {
            [("XXO", "OOX"), ("OXX", "XOO")].iter().any(|(from, to)| {
                word[at..].starts_with(from)
                    && holds(&set, &[&word[..at], to, &word[at + 3..]].concat())
            })
        });
        assert_eq!(holds(&before, &word), has_winning_jump, "{word}");
        assert_eq!(holds(&mirrored, &word), holds(&tail, &word.chars().rev().collect::<String>()));
        let splits =
            (0..=word.len()).any(|at| holds(&set, &word[..at]) && holds(&tail, &word[at..]));
        assert_eq!(holds(&joined, &word), splits, "{word}");
    }
}

#[test]
fn a_false_statement_about_lines_gets_its_shortest_counterexample() {
    let never = |pattern| none_of("", [winnable().and(&lines(pattern))]);
    let finding = Theorem::new("", "A winnable line has no double gap.", never(".*XOOX.*"));
    assert_eq!(
        (finding.status, finding.counterexamples.as_slice()),
        (Standing::False, &["XXOOXX".to_owned()][..])
    );
    let finding = finding.or_else("It has no 40 pegs in a row.", never(".*X{40}.*"));
    assert_eq!(finding.status, Standing::False);
    assert_eq!(finding.correction.unwrap().counterexamples[0].len(), 42);
}

#[test]
fn nothing_is_concluded_from_a_wrong_automaton() {
    let too_small = winnable().except(&lines("XO(XX){20,}"));
    for wrong in [too_small, winnable().or(&lines("X{30}")), lines("X.*"), matching(".*")] {
        let findings = about_the_line(&wrong);
        assert_eq!(findings.iter().map(|finding| finding.status).collect_vec(), [Standing::False]);
    }
}

#[test]
fn each_statement_depends_on_the_set_that_it_is_about() {
    let everything = lines("X.*");
    let findings = [line::findings(&everything), classification::findings(&everything)].concat();
    let survivors = findings.iter().filter(|finding| finding.status != Standing::False);
    assert_eq!(survivors.map(|finding| finding.name).collect_vec(), ["Theorem 1", "Chain ends"]);
}

#[test]
fn a_false_statement_about_blocks_names_the_blocks() {
    let squares = (2..=6).map(|side| vec![side; 2]).collect();
    let trial = plane::try_blocks("", squares, |sides| sides[0] % 2 == 0, &Job::default());
    let finding = Theorem::new("", "Just the even squares win.", trial.unwrap());
    assert_eq!(finding.status, Standing::False);
    assert_eq!(finding.counterexamples, ["5 x 5", "6 x 6"]);
}

#[test]
fn a_colouring_that_jumps_do_not_respect_is_caught() {
    let by_columns =
        |problem: &Problem| vec![Colouring { signs: Cell::unit(problem.dimensions(), 0) }];
    assert_eq!(Theorem::new("", "", plane::parities(by_columns).unwrap()).status, Standing::False);
}
