//! False statements come out false, and the algebra of words agrees with plain strings.

use itertools::Itertools;

use super::words::{lines, matching, none_of};
use super::*;
use crate::game::{Cell, Jump, Problem};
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

#[test]
fn a_step_that_cannot_be_played_breaks_the_induction() {
    let step = blocks::Step { name: "no catalyst", rows: &["o", "xxx", "o", "X"] };
    assert_eq!(
        blocks::induction(&[step], &Job::default()).unwrap().counterexamples,
        ["no catalyst"]
    );
}

/// The game that the induction of `docs/mathematics.md` gives for a box.
fn by_induction(mut sides: Vec<i32>, steps: &[Vec<Jump>; 3]) -> Vec<Jump> {
    let ([three, six, fold], all) = (steps, sides.len());
    let (mut corner, mut jumps) = (vec![0; all], Vec::new());
    // Plays `game` with its origin at `(x, y)` of every plane of the box along the two axes.
    let mut play =
        |game: &[Jump], axes: [usize; 2], origin: [i32; 2], corner: &[i32], sides: &[i32]| {
            let ranges = (0..all).map(|axis| 0..if axes.contains(&axis) { 1 } else { sides[axis] });
            for plane in ranges.multi_cartesian_product() {
                let own = |cell: Cell, axis| {
                    axes.iter()
                        .position(|&it| it == axis)
                        .map_or(0, |at| origin[at] + cell.along(at))
                };
                let place =
                    |cell| Cell::from_fn(all, |axis| corner[axis] + plane[axis] + own(cell, axis));
                jumps.extend(game.iter().map(|jump| Jump::new(place(jump.from), place(jump.to))));
            }
        };
    loop {
        let long = sides.iter().positions(|&side| side > 1).collect_vec();
        let with = |wanted: fn(i32) -> bool| long.iter().copied().find(|&axis| wanted(sides[axis]));
        let beside = |axis| long[usize::from(long[0] == axis)];
        let is_flat = long.len() == 2;
        if let Some(axis) = with(|side| side > 4).or(with(|side| side == 4).filter(|_| !is_flat)) {
            let (axes, rows) = ([axis, beside(axis)], sides[beside(axis)]);
            (0..rows - 2).for_each(|row| play(three, axes, [0, row - 1], &corner, &sides));
            play(six, axes, [-1, rows - 3], &corner, &sides);
            (corner[axis], sides[axis]) = (corner[axis] + 3, sides[axis] - 3);
        } else if is_flat {
            let small = blocks::small_case([sides[long[0]], sides[long[1]]]).unwrap();
            let game = blocks::game(small, &Default::default(), &Job::default()).unwrap().unwrap();
            play(&game, [long[0], long[1]], [0, 0], &corner, &sides);
            return jumps;
        } else if let Some(axis) = with(|side| side == 2) {
            (0..sides[beside(axis)])
                .for_each(|row| play(fold, [axis, beside(axis)], [-1, row], &corner, &sides));
            (corner[axis], sides[axis]) = (corner[axis] - 1, 1);
        } else {
            play(three, [long[0], long[1]], [0, -1], &corner, &sides);
            (corner[long[1]], sides[long[1]]) = (corner[long[1]] + 1, 2);
        }
    }
}

#[test]
fn the_induction_gives_a_legal_game_that_leaves_what_the_law_says() {
    let steps = blocks::STEPS.map(|it| {
        blocks::game(it.problem().unwrap(), &Default::default(), &Job::default()).unwrap().unwrap()
    });
    let boxes = [(2, 9), (3, 7), (4, 4)].map(|(all, most)| vec![2..=most; all]);
    let boxes = boxes.into_iter().flat_map(|ranges| ranges.into_iter().multi_cartesian_product());
    for sides in boxes.chain([vec![3; 6], vec![2, 5, 4, 2, 4, 2]]) {
        let (block, game) = (plane::block(&sides).unwrap(), by_induction(sides.clone(), &steps));
        let fewest = if sides.iter().any(|side| side % 3 == 0) { 2 } else { 1 };
        assert_eq!(block.after(&game).unwrap().pegs().len(), fewest, "{sides:?}");
    }
}
