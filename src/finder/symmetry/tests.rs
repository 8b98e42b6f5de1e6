use super::*;
use crate::testing::*;

fn order(problem: &Problem) -> usize {
    let generators = of_board(problem, &Limits::default()).unwrap();
    let mut group = FxHashSet::from_iter([(0..problem.holes().unwrap().len()).collect_vec()]);
    let mut pending = group.iter().cloned().collect_vec();
    while let Some(member) = pending.pop() {
        let product = |map: &Permutation| member.iter().map(|&cell| map[cell]).collect_vec();
        pending.extend(generators.iter().map(product).filter(|map| group.insert(map.clone())));
    }
    group.len()
}

fn cycle(first: i32, length: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..length).map(move |at| (first + at, first + (at + 1) % length))
}

fn petersen(vacant: &[i32]) -> Problem {
    let inner = (0..5).flat_map(|at| [(at, at + 5), (at + 5, (at + 2) % 5 + 5)]);
    graph(cycle(0, 5).chain(inner), vacant)
}

#[test]
fn well_known_boards_have_their_well_known_groups() {
    assert_eq!(order(&petersen(&[])), 120);
    assert_eq!(order(&graph(cycle(0, 9), &[])), 18);
    assert_eq!(order(&graph((0..6).array_combinations().map(|[a, b]| (a, b)), &[])), 720);
    // Refinement alone cannot tell these cycles apart.
    assert_eq!(
        order(&graph(cycle(0, 4).chain(cycle(4, 4)).chain(cycle(8, 8)), &[])),
        8 * 8 * 2 * 16
    );
    let holes = (0..5).cartesian_product(0..5).map(|(x, y)| at(x, y)).collect_vec();
    assert_eq!(order(&Problem::on_lines(holes.clone(), &torus(5, 5), holes).unwrap()), 200);
    assert_eq!(order(&board("XXX/XXX")), 4);
}

#[test]
fn the_generators_give_every_permutation_that_keeps_the_lines() {
    let small =
        |problem: &Problem| problem.listing().is_some() && problem.holes().unwrap().len() < 8;
    for problem in (0..300).map(uncoloured_problem).filter(small) {
        let Instance { cells, lines, .. } = instance(&Question::new(problem.clone()));
        let keeps = |map: &Permutation| lines.iter().all(|line| lines.contains(&line.mapped(map)));
        let expected = (0..cells.len()).permutations(cells.len()).filter(keeps).count();
        assert_eq!(order(&problem), expected, "{problem:?}");
    }
}

#[test]
fn a_case_gets_as_much_of_its_group_as_the_checker_accepts() {
    let group = |problem: Problem| of_instance(&instance(&Question::new(problem)));
    assert_eq!(group(petersen(&[0])).len(), 12);
    assert_eq!(group(graph((1..7).map(|leaf| (0, leaf)), &[1])).len(), 24);
    let star = group(graph((1..200).map(|leaf| (0, leaf)), &[1]));
    assert!((1..=MAX_SYMMETRIES).contains(&star.len()));
}
