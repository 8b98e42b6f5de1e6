//! The fast parts of the rule of merging trees, against the plain words of `docs/certificates.md`.

use fastrand::Rng;
use itertools::Itertools;

use super::*;
use crate::certificate::rules::trees::{CellTrees, ForestSearch, NamedPegs, Tree};
use crate::game::{Geometry, Goal, Instance};
use crate::invariant::stranding::pull;

/// About an eighth of the bits are set, or a half if it `is_dense`.
fn some_pegs(dice: &mut Rng, is_dense: bool) -> u64 {
    dice.u64(..) & if is_dense { u64::MAX } else { dice.u64(..) & dice.u64(..) }
}

#[test]
fn an_index_shows_exactly_the_trees_that_avoid_some_pegs() {
    let dice = &mut Rng::with_seed(1);
    for (size, pegs) in [(47, 0xff), (48, u64::MAX), (49, 0xf0f), (513, 0x3f), (1_100, u64::MAX)] {
        let mut trees = CellTrees::default();
        let tree =
            |price: u32| Tree { pegs: (some_pegs(dice, false) | 1 << (price % 4)) & pegs, price };
        let list = (0..size).map(tree).collect_vec();
        list.iter().for_each(|&tree| trees.push(tree, 0));
        for round in 0..60 {
            let avoided = match round {
                0 => 0,
                1..30 => some_pegs(dice, false),
                _ => !list[round - 30].pegs,
            };
            let mut shown = Vec::new();
            let has_passed = trees.all.any_avoiding(avoided, |tree| {
                shown.push(tree);
                false
            });
            assert!(
                !has_passed && shown.iter().eq(list.iter().filter(|it| it.pegs & avoided == 0))
            );
            assert_eq!(trees.all.any_avoiding(avoided, |_| true), !shown.is_empty());
        }
    }
}

#[test]
fn a_tree_is_covered_by_one_with_its_marks_and_no_other_peg_or_higher_price() {
    let dice = &mut Rng::with_seed(2);
    let mut tree = || Tree { pegs: dice.u64(..64), price: dice.u32(..3) };
    let (list, mut trees, marks) =
        ((0..12).map(|_| tree()).collect_vec(), CellTrees::default(), 0b101);
    list.iter().for_each(|&listed| trees.push(listed, marks));
    for tree in (0..300).map(|_| tree()) {
        let covers = |it: &Tree| {
            (it.pegs ^ tree.pegs) & marks == 0
                && it.pegs & !tree.pegs == 0
                && it.price <= tree.price
        };
        assert_eq!(trees.covers(tree, marks), list.iter().any(covers));
    }
}

#[test]
fn pegs_past_the_thirty_second_are_read_from_the_high_half() {
    let (problem, pegs) =
        (board(&"XO".repeat(40)), (0..40).map(|peg| at(2 * peg, 0)).collect_vec());
    let leaf = |peg: usize| {
        if peg < 32 { [2 * peg, 1 << peg, 0, 0] } else { [2 * peg, 0, 1 << (peg - 32), 0] }
    };
    let listing = |numbers: &[usize]| {
        let (marked, list) = (pegs.clone(), attachment(numbers));
        let trees = Trees { marked, helpers: vec![], prices: vec![], count: 40, list };
        check(leaving(problem.clone(), 40), End::Trees(trees.into()))
    };
    assert_rejected(listing(&(0..40).flat_map(leaf).collect_vec()), "take in every marked peg");
}

/// A sparse board with any goal. Some of its pegs are named, and the others have prices.
fn setting(dice: &mut Rng, most_named: usize) -> (Instance, Vec<crate::game::Cell>, Vec<u32>) {
    let symbol = |index| {
        if index % 9 == 8 {
            '/'
        } else if index == 0 || dice.u8(..4) == 0 {
            'X'
        } else {
            'O'
        }
    };
    let problem = board(&(0..44).map(symbol).collect::<String>());
    let cells = dice.choose_multiple(problem.holes().unwrap().iter().copied(), 2);
    let goals =
        [Goal::AtMost(1), Goal::AtMost(3), Goal::Exactly(cells.clone()), Goal::Cover(cells)];
    let problem = problem.with_goal(dice.choice(goals).unwrap()).unwrap();
    let problem = problem.with_max_jumps(dice.bool().then_some(2));
    let count = problem.pegs().len().saturating_sub(dice.usize(..3)).clamp(1, most_named);
    let prices = (count..problem.pegs().len()).map(|_| dice.u32(..2)).collect();
    (instance(&Question::new(problem.clone())), problem.pegs()[..count].to_vec(), prices)
}

#[test]
fn a_tree_is_excused_in_the_four_cases_and_no_others() {
    let (dice, limits, mut excused) = (&mut Rng::with_seed(3), Limits::default(), [0, 0]);
    for _ in 0..100 {
        let (instance, named, prices) = setting(dice, 12);
        let pegs = NamedPegs::new(&instance, &named, &prices, &limits).unwrap();
        let unnamed = instance.start.required[named.len()..].iter().map(|&peg| instance.cells[peg]);
        let (goal, all) = (&instance.goal, (1 << named.len()) - 1);
        for _ in 0..100 {
            let (own, marks) = (dice.usize(..instance.cells.len()), some_pegs(dice, false) & all);
            let tree = Tree { pegs: some_pegs(dice, true) & all, price: 0 };
            let outside = || (0..named.len()).filter(|bit| tree.pegs >> bit & 1 == 0);
            let is_stranded = |cell| {
                let of = |peg| pull(Geometry::Square, cell, peg);
                let others = outside().map(|bit| named[bit]).chain([instance.cells[own]]).map(of);
                let pulls = others.chain([unnamed.clone().map(of).sum()]);
                pulls.map(|pull| pull.div_ceil(1 << 28)).sum::<u128>() < 4_096
            };
            let is_forbidden = |cell| {
                !goal.required.iter().chain(&goal.optional).any(|&it| instance.cells[it] == cell)
            };
            let marked = outside().filter(|bit| marks >> bit & 1 == 1).map(|bit| named[bit]);
            let (stranded, movable): (Vec<_>, Vec<_>) = marked.partition(|&cell| is_stranded(cell));
            let (k, high, cell) = (stranded.len(), *goal.pegs.end(), instance.cells[own]);
            let is_excused = stranded.into_iter().any(is_forbidden)
                || k >= 1 && k + 1 > high
                || is_stranded(cell) && (is_forbidden(cell) || !movable.is_empty() && k + 2 > high);
            assert_eq!(pegs.rules_out(own, tree, marks), is_excused);
            excused[usize::from(is_excused)] += 1;
        }
    }
    assert!(excused.iter().all(|&count| count > 500), "{excused:?}");
}

fn is_completable(
    choice: &[Tree],
    list: &[(usize, Tree)],
    marks: u64,
    pegs: &NamedPegs<'_>,
) -> bool {
    let (goal, t) = (&pegs.instance.goal, choice.len());
    let (used, price) =
        choice.iter().fold((0, 0), |(used, price), it| (used | it.pegs, price + it.price));
    let missing = marks & !used;
    let with_one_more = |cells: &[usize], needed: u64| {
        let needed = if t + 1 == *goal.pegs.end() { missing } else { needed };
        let fits = |tree: Tree| {
            tree.pegs & used == 0
                && tree.pegs & needed == needed
                && price + tree.price <= pegs.purse
        };
        let mut fitting = list.iter().filter(|(cell, tree)| cells.contains(cell) && fits(*tree));
        fitting.any(|&(_, tree)| is_completable(&[choice, &[tree]].concat(), list, marks, pegs))
    };
    if used.count_ones() as usize > t + pegs.instance.most_jumps() {
        false
    } else if t < goal.required.len() {
        with_one_more(&goal.required[t..=t], 0)
    } else {
        missing == 0
            || t < *goal.pegs.end() && with_one_more(&goal.optional, 1 << missing.trailing_zeros())
    }
}

#[test]
fn a_forest_is_found_exactly_where_the_empty_choice_is_completable() {
    let (dice, limits, mut found) = (&mut Rng::with_seed(4), Limits::default(), [0, 0]);
    for _ in 0..60 {
        let (instance, named, prices) = setting(dice, 6);
        let named_pegs = &NamedPegs::new(&instance, &named, &prices, &limits).unwrap();
        let (cells, all) =
            ([&instance.goal.required[..], &[0, 1]].concat(), (1 << named.len()) - 1);
        for _ in 0..30 {
            let marks = dice.u64(..) & all;
            let tree = |_| {
                (
                    *dice.choice(&cells).unwrap(),
                    Tree { pegs: dice.u64(..) & all, price: dice.u32(..2) },
                )
            };
            let list = (0..14).map(tree).collect_vec();
            let mut trees = instance.cells.iter().map(|_| CellTrees::default()).collect_vec();
            list.iter().for_each(|&(cell, tree)| trees[cell].push(tree, marks));
            let search = ForestSearch { named_pegs, trees_by_cell: &trees, marks, limits: &limits };
            let is_found = search.find().unwrap().is_some();
            assert_eq!(is_found, is_completable(&[], &list, marks, named_pegs));
            found[usize::from(is_found)] += 1;
        }
    }
    assert!(found.iter().all(|&count| count > 200), "{found:?}");
}

#[test]
fn a_choice_of_128_trees_counts_as_completable() {
    let (problem, limits) = (board(&"X".repeat(130)), Limits::default());
    let problem = problem.clone().with_goal(Goal::Cover(problem.pegs().to_vec())).unwrap();
    let instance = instance(&Question::new(problem));
    let named_pegs = &NamedPegs::new(&instance, &[], &[0; 130], &limits).unwrap();
    for cells in [127, 128] {
        let mut trees = (0..130).map(|_| CellTrees::default()).collect_vec();
        trees[..cells].iter_mut().for_each(|trees| trees.push(Tree::default(), 0));
        let search = ForestSearch { named_pegs, trees_by_cell: &trees, marks: 0, limits: &limits };
        assert_eq!(search.find().unwrap().is_some(), cells == 128);
    }
}
