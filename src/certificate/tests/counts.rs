use super::*;

fn split(jump: Jump, at_most: u32) -> Count {
    Count::Split { jump, at_most }
}

fn leaf(weights: [i32; 3]) -> Count {
    Count::Pagoda(weights.to_vec())
}

/// Without a1-c1 no peg gets to c1, and with it b1 would have to give a peg.
fn both_cases() -> Vec<Count> {
    vec![split(hop(0, 2), 0), leaf([0, 0, 1]), leaf([0, 1, 0])]
}

fn counting(start: &str, tree: Vec<Count>) -> Result<()> {
    check(ending(board(start), "OOX"), End::Counts(tree))
}

#[test]
fn each_leaf_charges_for_the_bounds_above_it_and_for_no_others() {
    assert_eq!(counting("XOO", both_cases()), Ok(()));
    assert_rejected(counting("XXO", both_cases()), "cost 1 fit a slack of 1");
    let allowing_one = vec![split(hop(0, 2), 1), leaf([0, 0, 1]), leaf([0, 1, 0])];
    assert_rejected(counting("XXO", allowing_one), "cost -1 fit a slack of -1");
    let unbounded = vec![split(hop(0, 2), 0), leaf([0, 0, 1]), leaf([0, 0, 1])];
    assert_rejected(counting("XXO", unbounded), "a1-c1 raises");
    let other_jump = vec![split(hop(2, 0), 0), leaf([0, 0, 1]), leaf([0, 1, 0])];
    assert_rejected(counting("XXO", other_jump), "a1-c1 raises");
}

#[test]
fn the_tree_must_be_whole_and_fit_the_case() {
    assert_rejected(counting("XXO", vec![]), "left open");
    assert_rejected(counting("XXO", both_cases()[..2].to_vec()), "left open");
    assert_rejected(counting("XOO", [both_cases(), both_cases()].concat()), "after their end");
    assert_rejected(counting("XOO", vec![split(hop(1, 3), 0)]), "no jump of the instance");
    assert_rejected(counting("XOO", vec![split(hop(0, 2), 0); 1_001]), "over 1,000 deep");
    assert_rejected(counting("XOO", vec![Count::Pagoda(vec![0])]), "1 weights for 3 cells");
}
