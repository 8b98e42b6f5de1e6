use super::*;
use crate::game::Cell;

fn trees(marked: &[i32], helpers: &[i32], prices: &[u32], list: &[[usize; 3]]) -> End {
    End::Trees(listed(marked, helpers, prices, list).into())
}

/// Each tree is its cell, its pegs and its price.
fn listed(marked: &[i32], helpers: &[i32], prices: &[u32], list: &[[usize; 3]]) -> Trees {
    let cells = |xs: &[i32]| -> Vec<Cell> { xs.iter().map(|&x| at(x, 0)).collect() };
    let numbers: Vec<_> =
        list.iter().flat_map(|&[cell, pegs, price]| [cell, pegs, 0, price]).collect();
    let (marked, helpers, prices) = (cells(marked), cells(helpers), prices.to_vec());
    Trees { marked, helpers, prices, count: list.len(), list: attachment(&numbers) }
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

/// All the trees of `XXOX`.
const TREES_OF_A_WIN: [[usize; 3]; 5] = [[0, 1, 0], [1, 2, 0], [3, 4, 0], [2, 3, 0], [1, 7, 0]];

/// Claims that the trees leave no first jump.
fn no_first_jump(list: &[[usize; 3]]) -> Loss {
    let side = |layers| Side { guards: Vec::new(), layers, positions: attachment(&[]) };
    let (forward, backward) = (side(vec![0]), side(Vec::new()));
    let search = Search { symmetries: Vec::new(), stranding: false, forward, backward };
    after(vec![Fact::Trees(listed(&[0, 1, 3], &[], &[], list).into())], End::Search(search.into()))
}

#[test]
fn the_fact_keeps_just_the_jumps_of_trees_with_every_marked_peg() {
    let kept = |problem| {
        let (question, loss) = (Question::new(problem), no_first_jump(&TREES_OF_A_WIN));
        let instance = rules::instance_of(&question, &loss, &Limits::default()).unwrap();
        instance.lines.iter().map(|line| (line.from, line.to)).collect::<Vec<_>>()
    };
    assert_eq!(kept(board("XXOX")), [(0, 2), (3, 1)]);
    assert_eq!(kept(ending(board("XXOX"), "OX")), [(0, 2), (3, 1)]);
    assert_eq!(kept(ending(board("XXOX"), "X")), []);
    assert_eq!(check(ending(board("XXOX"), "X"), no_first_jump(&TREES_OF_A_WIN)), Ok(()));
    assert!(check(board("XXOX"), no_first_jump(&TREES_OF_A_WIN)).is_err());
}

#[test]
fn the_fact_needs_a_closed_list_and_a_goal_of_one_peg() {
    let rejected = |problem, trees: usize, reason| {
        assert_rejected(check(problem, no_first_jump(&TREES_OF_A_WIN[..trees])), reason);
    };
    rejected(board("XXOX"), 2, "leave out the peg on d1");
    rejected(board("XXOX"), 4, "that a jump makes");
    rejected(ending(board("XXOX"), "OOXX"), 5, "the goal is one peg");
    rejected(covering(board("XXOX"), "OOX"), 5, "the goal is one peg");
    let region = any_of(board("XXOX"), 3);
    assert_rejected(check_question(&region, no_first_jump(&TREES_OF_A_WIN)), "fixed start");
}
