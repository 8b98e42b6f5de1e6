//! What the terminal draws must read back. `tests/pictures.rs` covers the page and the stills.

use anstream::adapter::strip_str;
use itertools::Itertools;
use proptest::prelude::*;

use super::terminal;
use crate::game::{Cell, Goal, Lattice, Mark, Problem};
use crate::notation::{Choices, LATTICES, block, parse_moves, read_position};

fn plain(text: &str) -> String {
    strip_str(text).to_string()
}

fn diagram(text: &str) -> Problem {
    read_position(text.as_bytes(), &Choices::default()).unwrap()
}

/// A few cells in a small box, which may lie anywhere and have any number of dimensions.
fn problems() -> impl Strategy<Value = Problem> {
    let offset = prop::sample::select(vec![0, 0, 0, 1, 9, -1, -11, 23, 98, 123, -999_999_999]);
    let cells = prop::collection::vec(([0..40, 0..5, 0..3, 0..2], any::<bool>()), 1..12);
    let bound = || prop::option::of(0..2000usize);
    let kind = (1..5usize, 0..3usize, any::<bool>(), 0..5, bound(), bound());
    (prop::array::uniform4(offset), 1..40, cells, kind).prop_map(|(offset, width, cells, kind)| {
        let (dimensions, lattice, is_finite, goal, max_jumps, max_moves) = kind;
        let place = |at: [i32; 4]| {
            Cell::from_fn(dimensions, |axis| {
                offset[axis] + at[axis] % if axis == 0 { width } else { 9 }
            })
        };
        let holes = cells.iter().map(|&(at, _)| place(at)).unique().collect_vec();
        let pegs = cells.iter().filter(|(_, has_peg)| *has_peg).map(|&(at, _)| place(at));
        let pegs = pegs.chain([holes[0]]).unique().collect();
        let some = holes.iter().copied().rev().take(3).collect_vec();
        let (is_special, ends) = (goal == 4, some.clone());
        let goal = match goal {
            0 => Goal::AtMost(some.len()),
            1 | 4 => Goal::Exactly(some),
            3 => Goal::Stuck(max_jumps.unwrap_or(some.len())),
            _ => Goal::Cover(some),
        };
        let lattice = if dimensions == 2 { LATTICES[lattice] } else { Lattice::Square };
        let problem = Problem::new(lattice, is_finite.then_some(holes), pegs).unwrap();
        let moving =
            Some(problem.pegs()[0]).filter(|_| max_moves.is_some_and(|most| most % 2 == 0));
        let problem = problem.with_max_moves(max_moves).with_moving(moving).unwrap();
        let mut problem = problem.with_goal(goal).unwrap().with_max_jumps(max_jumps);
        if is_special {
            let marked = problem.pegs().iter().zip(ends).map(|(&from, to)| Mark::new(from, to));
            let (marked, sweep) = (marked.collect(), max_jumps.unwrap_or(1));
            problem = problem.with_marked(marked).unwrap().with_final_sweep(sweep).unwrap();
            problem = problem.clone().with_swept(sweep / 2).unwrap_or(problem);
        }
        problem.with_name("● = hole")
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3_000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_drawn_position_reads_back(problem in problems()) {
        let text = plain(&terminal::position(&problem));
        prop_assert_eq!(read_position(text.as_bytes(), &Choices::default()), Ok(problem), "\n{}", text);
    }
}

#[test]
fn a_position_too_large_to_draw_is_summarised_and_does_not_read_back() {
    let far = diagram(r#"{"pegs":[[0,0],[1000000000,-1000000000]]}"#);
    let huge = Problem::new(Lattice::Square, None, block("300x300").unwrap()).unwrap();
    for (problem, extent) in
        [(far, "(1000000000,-1000000000) and (0,0)"), (huge, "(0,0) to (299,299)")]
    {
        let text = plain(&terminal::position(&problem));
        assert!(text.lines().count() == 2 && text.contains(extent), "{text}");
        assert!(read_position(text.as_bytes(), &Choices::default()).is_err());
    }
}

#[test]
fn a_mark_may_lie_outside_the_pegs() {
    let text = terminal::marked(&diagram("XX"), &[(Cell::new(&[3, 0]).unwrap(), '*')]);
    assert_eq!(plain(&text), "  0 1 2 3\n0 ● ● · *\n");
}

#[test]
fn a_frame_shows_the_jumper_and_what_it_took() {
    let (problem, jumps) = (diagram("XXOX"), parse_moves("a1-c1-e1", 2).unwrap());
    let listed = plain(&terminal::solution(&problem, &jumps, false));
    assert_eq!(listed, "2 jumps in 1 move:\n  (0,0)-(2,0)-(4,0)\n");
    let drawn = plain(&terminal::solution(&problem, &jumps, true));
    assert!(drawn.ends_with("1. (0,0)-(2,0)-(4,0)\n  0 1 2 3 4\n0 · × · × ◉\n"), "{drawn}");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let text = terminal::position(&diagram("XX").with_name("a\u{1b}[2J\nb\u{202e}"));
    assert!(text.starts_with("Name: a\u{fffd}[2J\u{fffd}b\u{fffd}\n"), "{text}");
}
