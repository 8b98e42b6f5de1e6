//! Parity, and the rules that a board without colourings or without geometry must refuse.

use super::*;
use crate::game::{Cell, Goal, Isometry, Lattice};

fn path(length: i32, vacant: &[i32]) -> Problem {
    graph((1..length).map(|at| (at - 1, at)), vacant)
}

fn by_parity(sets: &[&[i32]]) -> Loss {
    let fact = |set: &&[i32]| Fact::Parity(set.iter().copied().map(vertex).collect());
    after(sets.iter().map(fact).collect(), End::NoFinish)
}

#[test]
fn a_parity_set_must_meet_every_line_evenly_and_rule_out_every_finish() {
    assert_eq!(check(path(4, &[3]), by_parity(&[&[0, 1, 3], &[1, 2]])), Ok(()));
    assert_rejected(check(path(4, &[3]), by_parity(&[&[0, 1, 3]])), "a goal position remains");
    assert_rejected(check(path(4, &[1]), by_parity(&[&[0, 1, 3], &[1, 2]])), "remains");
    assert_rejected(check(path(4, &[1]), by_parity(&[&[0, 1]])), "changes the parity");
    assert_rejected(check(path(4, &[1]), by_parity(&[&[0, 1, 3, 7]])), "outside the instance");
    assert_rejected(check(path(3, &[2]), by_parity(&[&[0, 0]])), "changes the parity");
}

#[test]
fn parity_rules_out_a_goal_only_if_no_choice_of_pegs_can_mend_it() {
    let aiming = |goal| check(path(3, &[2]).with_goal(goal).unwrap(), by_parity(&[&[0, 1]]));
    assert_eq!(aiming(Goal::Exactly(vec![vertex(0)])), Ok(()));
    assert_rejected(aiming(Goal::Exactly(vec![vertex(2)])), "remains");
    assert_rejected(aiming(Goal::Cover(vec![vertex(0)])), "remains");
    let covered_already = path(3, &[2]).with_goal(Goal::Cover(vec![vertex(0)])).unwrap();
    assert_rejected(check(covered_already, by_parity(&[&[1, 2]])), "remains");
    assert_rejected(check_question(&any_of(path(3, &[]), 2), by_parity(&[&[0, 1]])), "fixed start");
}

#[test]
fn no_colouring_applies_with_diagonal_jumps_or_listed_lines() {
    // Each is lost by its colours on the square lattice, and won here.
    let pegs = vec![at(0, 0), at(1, 1)];
    let diagonal = Problem::new(Lattice::Diagonal, Some(vec![at(0, 0), at(1, 1), at(2, 2)]), pegs);
    for problem in [diagonal.unwrap(), graph([(0, 3), (3, 6)], &[6])] {
        assert_rejected(check(problem.clone(), End::Colouring), "silent");
        assert_rejected(
            check(problem, after(vec![Fact::Colouring], End::NoFinish)),
            "no colouring",
        );
    }
}

#[test]
fn a_rule_that_rests_on_geometry_is_rejected_on_a_graph() {
    // The coordinates say that the pegs are far apart, and the edges that they are neighbours.
    let problem = || graph([(0, 10), (10, 20)], &[20]);
    let pegs = || problem().pegs().to_vec();
    let covering = problem().with_goal(Goal::Cover(vec![vertex(20)])).unwrap();
    assert_rejected(check(covering, End::OutOfReach(vertex(20))), "needs a lattice");
    let windowed = Loss { window: Some(pegs()), ..End::Pagoda(vec![-1, -1]).into() };
    assert_rejected(check(problem(), windowed), "needs a lattice");
    let island = |peg: Cell| Island { window: vec![peg], keeps: 1, loss: None };
    let islands = End::Islands(pegs().into_iter().map(island).collect());
    assert_rejected(check(problem(), islands), "needs a lattice");
    let (helpers, prices, list) = (vec![], vec![], attachment(&[]));
    let trees = Trees { marked: pegs(), helpers, prices, count: 0, list };
    assert_rejected(check(problem(), End::Trees(Box::new(trees))), "need a lattice");
    let side = |layers| Side { guards: vec![], layers, positions: attachment(&[]) };
    let (forward, backward) = (side(vec![0]), side(vec![]));
    let search = Search { symmetries: vec![], stranding: true, forward, backward };
    assert_rejected(check(problem(), End::Search(Box::new(search))), "stranded pegs prove nothing");
    let automaton = crate::certificate::Automaton { next: vec![[0, 0]], accepting: vec![true] };
    assert_rejected(check(problem(), End::Automaton(automaton)), "one row");
}

#[test]
fn a_known_case_on_a_graph_needs_a_map_that_keeps_its_edges() {
    let mirror = Isometry { axes: vec![vertex(-1)], shift: vertex(3) };
    assert_rejected(check(path(4, &[1]), End::Known(mirror.clone())), "no earlier case");
    let lopsided = graph([(0, 1), (1, 2), (1, 3)], &[1]);
    assert_rejected(check(lopsided, End::Known(mirror)), "no symmetry of the board");
}

#[test]
fn a_jump_states_its_middle_exactly_where_the_board_lists_its_lines() {
    let won = |problem: Problem, jump| verify(&Certificate::win(Arc::new(problem), vec![jump]));
    let [a, b, c, d] = [0, 1, 2, 3].map(vertex);
    assert_eq!(won(path(3, &[2]), Jump::along(a, b, c)), Ok(()));
    assert_rejected(won(path(3, &[2]), Jump::new(a, c)), "passes over");
    assert_rejected(won(path(4, &[2, 3]), Jump::along(a, b, d)), "follows no line");
    assert_rejected(
        won(board("XXO"), Jump::along(at(0, 0), at(1, 0), at(2, 0))),
        "does not name the hole",
    );
}
