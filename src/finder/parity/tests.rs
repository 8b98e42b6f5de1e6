use super::*;
use crate::testing::*;

#[test]
fn the_sets_span_all_that_every_line_meets_evenly() {
    for problem in (0..300).map(uncoloured_problem).filter(applies) {
        let instance = instance(&Question::new(problem.clone()));
        let is_even = |set: &Vec<Cell>| {
            let met = |cell: &usize| set.contains(&instance.cells[*cell]);
            instance.lines.iter().all(|line| line.cells().into_iter().filter(met).count() % 2 == 0)
        };
        let basis = sets(&instance, &Limits::default()).unwrap();
        let all = instance.cells.iter().copied().powerset().filter(is_even).count();
        assert!(basis.iter().all(is_even) && 1 << basis.len() == all, "{problem:?}");
    }
}

#[test]
fn a_long_path_needs_only_two_unknowns_however_it_is_numbered() {
    let edges = (1..5_001).map(|at| ((at - 1) * 7_919 % 5_001, at * 7_919 % 5_001));
    let instance = instance(&Question::new(graph(edges, &[])));
    let sizes = sets(&instance, &Limits::default()).unwrap().iter().map(Vec::len).collect_vec();
    assert_eq!(sizes, [3_334, 3_334]);
}
