use super::*;
use crate::game::Cell;

/// Each tree is its cell, its pegs and its price.
fn trees(marked: &[i32], helpers: &[i32], prices: &[u32], list: &[[usize; 3]]) -> End {
    let cells = |xs: &[i32]| -> Vec<Cell> { xs.iter().map(|&x| at(x, 0)).collect() };
    let numbers: Vec<_> =
        list.iter().flat_map(|&[cell, pegs, price]| [cell, pegs, 0, price]).collect();
    let (marked, helpers, prices) = (cells(marked), cells(helpers), prices.to_vec());
    End::Trees(
        Trees { marked, helpers, prices, count: list.len(), list: attachment(&numbers) }.into(),
    )
}

#[test]
fn every_peg_and_every_jump_of_two_trees_must_be_listed() {
    let all = [[0, 1, 0], [1, 2, 0], [6, 4, 0], [2, 3, 0]];
    let problem = || covering(board("XXOOOOX"), "OOOX");
    let listing = |list: &[[usize; 3]]| check(problem(), trees(&[], &[0, 1, 6], &[], list));
    assert_rejected(listing(&all[..2]), "leave out the peg on g1");
    assert_rejected(listing(&all[..3]), "that a jump makes");
    assert_eq!(listing(&all), Ok(()));
}

#[test]
fn no_listed_tree_may_hold_every_marked_peg() {
    let all = [[0, 1, 0], [1, 2, 0], [2, 3, 0]];
    assert_rejected(check(board("XXO"), trees(&[0, 1], &[], &[], &all)), "take in every marked");
    assert_eq!(check(ending(board("XXO"), "X"), trees(&[0, 1], &[], &[], &all)), Ok(()));
}

#[test]
fn a_tree_covers_only_trees_with_its_marks_and_no_lower_price() {
    let without_a_mark = [[0, 1, 0], [1, 2, 0], [2, 1, 0]];
    assert_rejected(
        check(board("XXO"), trees(&[0, 1], &[], &[], &without_a_mark)),
        "that a jump makes",
    );
    let priced = |price| {
        check(
            ending(board("XXO"), "OX"),
            trees(&[0], &[], &[3], &[[0, 1, 0], [1, 0, price], [2, 1, 3]]),
        )
    };
    assert_eq!(priced(3), Ok(()));
    assert_rejected(priced(4), "leave out the peg on b1");
}

#[test]
fn a_stranded_peg_counts_once_against_the_goal() {
    let apart = || board("XOOXOOX");
    assert_eq!(check(leaving(apart(), 2), trees(&[0, 3, 6], &[], &[], &[])), Ok(()));
    assert_rejected(
        check(leaving(apart(), 3), trees(&[0, 3, 6], &[], &[], &[])),
        "leave out the peg",
    );
    let leaves = [[0, 1, 0], [3, 2, 0], [6, 4, 0]];
    assert_rejected(
        check(leaving(apart(), 3), trees(&[0, 3, 6], &[], &[], &leaves)),
        "take in every",
    );
}

#[test]
fn the_cells_of_a_cover_need_disjoint_trees_within_the_bound_on_jumps() {
    let all = || trees(&[], &[1, 2], &[], &[[1, 1, 0], [2, 2, 0], [0, 3, 0], [3, 3, 0]]);
    assert_eq!(check(covering(board("OXXO"), "XOOX"), all()), Ok(()));
    assert_eq!(check(covering(board("OXXO"), "X").with_max_jumps(Some(0)), all()), Ok(()));
    assert_rejected(check(covering(board("OXXO"), "X"), all()), "take in every");
}

#[test]
fn names_prices_and_cells_must_fit_the_case() {
    let rejected = |end, reason| assert_rejected(check(board("XOOX"), end), reason);
    rejected(trees(&[0, 1], &[3], &[], &[]), "absent or repeated");
    rejected(trees(&[0, 3], &[3], &[], &[]), "absent or repeated");
    rejected(trees(&[0], &[], &[], &[]), "needs one price");
    rejected(trees(&[], &[], &[u32::MAX, 1], &[]), "2^32");
    rejected(trees(&[0, 3], &[], &[], &[[4, 1, 0]]), "outside the instance");
    rejected(trees(&[0, 3], &[], &[], &[[0, 1 << 32, 0]]), "32 bits");
    rejected(trees(&[0; 65], &[], &[], &[]), "over 64");
    assert_rejected(
        check_question(&any_of(board("XOOX"), 1), trees(&[0, 3], &[], &[], &[])),
        "fixed start",
    );
}
