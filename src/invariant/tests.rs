use itertools::Itertools;

use super::colouring::{self, Class, Colouring};
use super::window::{self, ONE, golden_weight};
use super::*;
use crate::game::{Cell, Condition, FreeStart, Lattice, Problem, Question};
use crate::limits::Limits;
use crate::testing::*;

#[test]
fn every_reachable_position_keeps_the_class_and_stays_within_reach() {
    for problem in (0..300).map(|seed| random_problem(seed, true)) {
        let (class, question) = (Class::of_start(&problem), Question::new(problem.clone()));
        for pegs in reachable(&problem) {
            assert!(class.contains(&pegs.iter().copied().collect_vec()), "{problem:?}");
            assert!(
                pegs.iter().all(|&peg| !window::Reach::of(&question).unwrap().cannot_reach(peg)),
                "{problem:?}"
            );
        }
        assert!(!(colouring::refutes(&question) && is_winnable(&problem)), "{problem:?}");
    }
}

#[test]
fn there_is_a_colouring_for_each_choice_of_signs() {
    let signs = |lattice, peg: &[i32]| {
        let problem = Problem::new(lattice, None, vec![Cell::new(peg).unwrap()]).unwrap();
        format!(
            "{:?}",
            Colouring::all(&problem).iter().map(|colouring| colouring.signs).collect_vec()
        )
    };
    assert_eq!(signs(Lattice::Square, &[0, 0, 0]), "[[1,1,1], [1,-1,1], [1,1,-1], [1,-1,-1]]");
    assert_eq!(signs(Lattice::Triangular, &[0, 0]), "[[1,1]]");
    assert_eq!(
        Colouring { signs: at(1, -1) }.counts(unbounded("XXX/XXO/OOO/XOO").pegs()),
        [3, 1, 2]
    );
}

#[test]
fn the_colouring_refutes_what_it_can_see() {
    let refutes = |problem| colouring::refutes(&Question::new(problem));
    assert!(refutes(unbounded("XXX")) && refutes(unbounded("XO/OX")));
    assert!(refutes(board("XX")) && !refutes(unbounded("XX")) && !refutes(board("XXO")));
    assert!(refutes(ending(board("XXO"), "X")) && !refutes(leaving(unbounded("XXX"), 2)));
    let elsewhere = Question::new(unbounded("XX")).given(&Condition::Finish(vec![at(0, 0)]));
    assert!(colouring::refutes(&elsewhere.unwrap()));
    assert!(!colouring::refutes(&Question::with_free_start(
        unbounded("XXX"),
        FreeStart { pegs: 2, symmetry: vec![] }
    )));
}

#[test]
fn an_odd_colour_in_every_colouring_need_not_give_a_cell_in_space() {
    let cube = (0..3).map(|_| 0..3).multi_cartesian_product().map(|cell| Cell::new(&cell).unwrap());
    let is_example = |pegs: &Vec<Cell>| {
        let problem = Problem::new(Lattice::Square, None, pegs.clone()).unwrap();
        Colouring::all(&problem).iter().all(|colouring| colouring.odd_one_out(pegs).is_some())
            && colouring::refutes(&Question::new(problem))
    };
    assert!(cube.combinations(3).any(|pegs| is_example(&pegs)));
}

#[test]
fn golden_weights_are_tight_upper_bounds() {
    let s = golden_weight(1);
    assert!(s * s + s * ONE >= ONE * ONE && (s - 1) * (s - 1) + (s - 1) * ONE < ONE * ONE);
    assert_eq!(golden_weight(0), ONE);
    for distance in (1..100).chain([u64::MAX]) {
        let (weight, least) = (golden_weight(distance), golden_weight(distance - 1) * s);
        assert!(weight * ONE >= least && weight * ONE < least + ONE, "{distance}");
    }
}

#[test]
fn a_sum_of_exactly_one_is_within_reach() {
    let question = Question::new(unbounded("XX"));
    assert_eq!(
        [1, 2, 3].map(|x| window::Reach::of(&question).unwrap().cannot_reach(at(x, 0))),
        [false, false, true]
    );
    assert!(!window::Reach::of(&Question::new(unbounded("X"))).unwrap().cannot_reach(at(0, 0)));
}

#[test]
fn a_free_start_weighs_as_much_as_its_nearest_cells() {
    let reaches = |pegs| {
        let question =
            Question::with_free_start(unbounded("XXXX"), FreeStart { pegs, symmetry: vec![] });
        !window::Reach::of(&question).unwrap().cannot_reach(at(4, 0))
    };
    assert_eq!([1, 2, 9].map(reaches), [false, true, true]);
}

#[test]
fn a_window_must_hold_every_peg_and_every_landing_within_reach() {
    let verify = |problem: Problem, xs: &[i32]| {
        let window = xs.iter().map(|&x| at(x, 0)).collect_vec();
        window::Reach::of(&Question::new(problem))
            .unwrap()
            .verify(&window, &Limits::default())
            .map_err(|error| error.to_string())
    };
    assert_eq!(verify(unbounded("XX"), &[-1, 0, 1, 2]), Ok(()));
    assert_eq!(verify(unbounded("XOX"), &[0, 2]), Ok(()));
    assert_eq!(verify(board("XXO"), &[0, 1, 2]), Ok(()));
    assert!(
        verify(unbounded("XX"), &[0, 1, 2])
            .unwrap_err()
            .contains("might leave the window for (-1,0)")
    );
    assert!(
        verify(unbounded("XX"), &[-1, 0, 1]).unwrap_err().contains("might leave the window for c1")
    );
    assert!(verify(unbounded("XOX"), &[0]).unwrap_err().contains("leaves out the peg on c1"));
    assert!(verify(unbounded("XOX"), &[2, 0]).unwrap_err().contains("reading order"));
    assert!(verify(unbounded("XOX"), &[0, 0, 2]).unwrap_err().contains("reading order"));
    assert!(verify(board("XOX"), &[0, 2, 7]).unwrap_err().contains("off the board"));
}

#[test]
fn slack_is_the_start_less_the_lightest_goal() {
    let slack =
        |problem, weights: &[i32]| pagoda::slack(&instance(&Question::new(problem)), weights);
    assert_eq!(slack(board("XXO"), &[3, 5, 4]), Ok(5));
    assert_eq!(slack(ending(board("XXO"), "OOX"), &[3, 5, 8]), Ok(0));
    assert_eq!(slack(covering(board("XXO"), "OOX"), &[-1, 5, 4]), Ok(1));
    assert!(slack(board("XXO").with_max_jumps(Some(0)), &[1, 1, 1]).unwrap() < 0);
    assert!(slack(board("XXO"), &[3, 5, 9]).is_err() && slack(board("XXO"), &[3, 5]).is_err());
}
