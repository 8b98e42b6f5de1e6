//! Sets of puzzles against a rating of every start.

use itertools::Itertools;

use super::*;
use crate::finder::Draft;
use crate::game::{Cell, Goal, Lattice, Question};
use crate::study::analyze::difficulty;
use crate::testing::*;

fn wanted(pegs: usize, count: usize, max_distinct: Option<u64>) -> DesignOptions {
    DesignOptions { count, max_distinct, ..DesignOptions::new(pegs) }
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

#[test]
fn far_coordinates_give_as_many_puzzles_as_near_ones() {
    let count = |lattice, pegs: &[Cell], leaves, most| {
        let region = leaving(Problem::new(lattice, None, pegs.to_vec()).unwrap(), leaves);
        designed(&region, &wanted(3, 50, most)).puzzles.len()
    };
    for lattice in [Lattice::Square, Lattice::Triangular] {
        let apart = |far: i32| [at(-far, far), at(1 - far, far), at(far, -far), at(far - 1, -far)];
        let corner = |far: i32| [0, 1, 2, 3].map(|back| at(far - back, -far));
        for far in [600_000_000, 1_000_000_000] {
            assert_eq!(count(lattice, &apart(far), 2, None), count(lattice, &apart(50), 2, None));
            assert_eq!(count(lattice, &corner(far), 1, Some(2)), 1);
        }
    }
}

#[test]
fn a_design_stays_on_a_finite_board() {
    let region = board("XXX");
    assert!(matches!(designed(&region, &wanted(3, 1, None)).ending, Ending::NoDesign(_)));
    let region =
        board("XXXXXXXXXX/XXXXXXXXXX/XXXXXXXXXX/XXXXXXXXXX/XXXXXXXXXX/XXXXXXXXXX/XXXXXXXXXX");
    let puzzles = designed(&region, &wanted(5, 4, None)).puzzles;
    assert_eq!(puzzles.len(), 4);
    assert!(puzzles.iter().all(|it| it.certificate.problem().holes() == region.holes()));
}

#[test]
fn a_symmetry_that_is_out_of_range_is_refused_and_not_dropped() {
    let maps = |far: i32| {
        let pegs = vec![at(far, -far), at(far, 1 - far), at(far + 1, 1 - far)];
        Symmetry::Full.maps(&Problem::new(Lattice::Triangular, None, pegs).unwrap())
    };
    assert_eq!(maps(1000).unwrap().len(), 5);
    assert!(maps(900_000_000).unwrap_err().to_string().contains("too far from the origin"));
}

#[test]
fn no_design_is_not_claimed_under_a_symmetry_that_no_certificate_can_hold() {
    let ending = |x: i32| {
        let region = Problem::new(Lattice::Square, None, vec![at(x - 3, 0), at(x, 0)]).unwrap();
        designed(&region, &DesignOptions { symmetry: Symmetry::Mirror, ..wanted(2, 1, None) })
            .ending
    };
    assert!(matches!(ending(50), Ending::NoDesign(_)));
    assert!(matches!(ending(999_999_999), Ending::Stopped(Stop::GaveUp(_))));
}

#[test]
fn a_glance_counts_as_many_distinct_solutions_as_a_rating() {
    let (job, mut counted) = (Job::default(), 0);
    for problem in (0..400).map(any_problem).chain((0..40).map(crowded_problem)).map(Arc::new) {
        let instance = Draft::new(&Question::new(problem.clone()), &job).unwrap().instance;
        let glance =
            instance.goal.members().and_then(|_| crate::finder::search::Glance::new(&instance));
        let Some(mut glance) = glance else { continue };
        let distinct = u64::try_from(difficulty(&problem, None, &job).unwrap().distinct).unwrap();
        for most in distinct.saturating_sub(1)..=distinct {
            let seen = glance.has_more(&instance.start.required, most, &job).unwrap();
            assert!(seen.is_none_or(|has_more| has_more == (most < distinct)), "{problem:?}");
        }
        counted += usize::from(distinct > 1);
    }
    assert!(counted > 20, "{counted}");
}
