//! Sets of puzzles against a rating of every start.

use itertools::Itertools;

use super::*;
use crate::game::{Cell, Goal};
use crate::study::analyze::difficulty;
use crate::testing::*;

fn wanted(pegs: usize, count: usize, max_distinct: Option<u64>) -> DesignOptions {
    DesignOptions { pegs, symmetry: Symmetry::None, count, max_distinct, is_rated: false }
}

fn designed(region: &Problem, wanted: &DesignOptions) -> Designs {
    design(&Arc::new(region.clone()), wanted, &Settings::default(), &Job::default()).unwrap()
}

/// The least of the pattern's eight images, each moved to the origin.
fn pattern(pegs: &[Cell]) -> Vec<Cell> {
    let image = |((a, b), axis): ((i32, i32), usize)| {
        let cells = pegs.iter().map(|peg| at(a * peg.along(axis), b * peg.along(1 - axis)));
        let cells = cells.sorted().collect_vec();
        cells.iter().map(|cell| cell.minus(cells[0])).collect_vec()
    };
    let signs = [1, -1].into_iter().cartesian_product([1, -1]);
    signs.cartesian_product(0..2).map(image).min().unwrap()
}

#[test]
fn asking_for_too_many_gives_each_pattern_once() {
    let full = || board("XXXX/XXXX/XXXX");
    let regions = [
        full(),
        ending(full(), "OX"),
        leaving(full(), 2),
        covering(board("OOOO/XXXX/XXXX"), "OX"),
        unbounded("XXX/XXX/XXX"),
    ];
    for (region, most) in regions.iter().cartesian_product([None, Some(1)]) {
        let suits = |pegs: &Vec<Cell>| {
            let problem = region.with_pegs(pegs.clone()).unwrap().with_goal(region.goal().clone());
            let rated = difficulty(&Arc::new(problem.unwrap()), None, &Job::default()).unwrap();
            (1_u8.into()..=most.unwrap_or(u64::MAX).into()).contains(&rated.distinct)
        };
        let starts = region.pegs().iter().copied().combinations(4).filter(suits).collect_vec();
        let designs = designed(region, &wanted(4, 1000, most));
        let made = designs.puzzles.iter().map(|it| it.certificate.problem().pegs()).collect_vec();
        assert!(made.iter().all(|pegs| starts.contains(&pegs.to_vec())), "{region:?}");
        assert_eq!(
            made.into_iter().map(pattern).sorted().collect_vec(),
            starts.iter().map(|pegs| pattern(pegs)).sorted().dedup().collect_vec()
        );
        assert!(matches!(designs.ending, Ending::NoMore));
    }
}

#[test]
fn vacancies_of_a_graph_are_alike_under_its_automorphisms() {
    let cycle = |size: i32| graph((0..size).map(|at| (at, (at + 1) % size)), &[]);
    for goal in [Goal::AtMost(1), Goal::AtMost(2)] {
        let designs = designed(&cycle(8).with_goal(goal).unwrap(), &wanted(7, 8, None));
        assert_eq!(designs.puzzles.len(), 1);
        assert_eq!(designs.puzzles[0].certificate.problem().listing(), cycle(8).listing());
    }
    assert!(matches!(designed(&cycle(7), &wanted(6, 8, None)).ending, Ending::NoDesign(_)));
}

#[test]
fn rated_puzzles_come_from_easy_to_hard() {
    let designs = designed(&board("XXXX/XXXX/XXXX/XXXX"), &wanted(7, 6, Some(3)));
    let ratings = designs.puzzles.iter().filter_map(|it| it.difficulty.as_ref()).collect_vec();
    assert!(matches!(designs.ending, Ending::Fulfilled) && ratings.len() == 6);
    assert!(ratings.is_sorted_by(|a, b| a.chance >= b.chance - 1e-9));
    assert!(ratings.iter().all(|rated| rated.distinct <= 3_u8.into()));
}
