//! Pagodas alone, on positions with 20 pegs or more.

use super::*;
use crate::finder::tests::*;

#[test]
fn no_fact_excludes_a_known_solution() {
    let (job, mut dropped, mut budgets) = (Job::default(), 0, 0);
    for (problem, game) in (0..6).map(|seed| english_win(20, seed)) {
        let mut draft = draft(&problem);
        let before = draft.instance.lines.len();
        assert!(narrow(&mut draft, &job).unwrap().is_none());
        bound_arrivals(&mut draft, &job).unwrap();
        add_budgets(&mut draft, 4, &job).unwrap();
        let remaining =
            |&jump| draft.instance.lines.iter().find(|&&it| draft.instance.jump(it) == jump);
        let lines: Vec<_> = game.iter().filter_map(remaining).collect();
        assert_eq!(lines.len(), game.len(), "every jump of the solution remains");
        for (cell, &most) in draft.instance.arrivals.iter().enumerate() {
            assert!(lines.iter().filter(|line| line.to == cell).count() <= most);
        }
        for budget in &draft.instance.budgets {
            let cost: i64 = lines.iter().map(|line| line.cost(&budget.weights)).sum();
            assert!(cost <= budget.slack as i64);
        }
        dropped += before - draft.instance.lines.len();
        budgets += draft.instance.budgets.len();
    }
    assert!(dropped > 0 && budgets > 5, "{dropped} jumps dropped, {budgets} budgets");
}

#[test]
fn pagodas_refute_some_losses_of_the_diamond_and_none_of_its_wins() {
    let classics = include_str!("../../../benchmarks/problems/classics.jsonl");
    let mut refuted = 0;
    for line in classics.lines().filter(|line| line.contains("diamond41")) {
        let draft = draft(&serde_json::from_str(line).unwrap());
        if let Some(outcome) = decide(&draft, &Job::default()).unwrap() {
            assert!(line.contains("unwinnable") && !checked(&draft, outcome).is_empty());
            refuted += 1;
        }
    }
    assert!(refuted >= 3, "{refuted}");
}

#[test]
fn a_clone_gets_the_pagodas_without_work_and_another_instance_does_not() {
    let original = draft(&english_win(20, 0).0);
    let (mut first, mut second, mut other) = (original.clone(), original.clone(), original);
    let expired = Job::new(Some(std::time::Duration::ZERO), None, None);
    assert!(narrow(&mut first, &Job::default()).unwrap().is_none());
    assert!(narrow(&mut second, &expired).unwrap().is_none());
    assert_eq!(first.instance.lines, second.instance.lines);
    other.instance.lines.pop();
    assert!(narrow(&mut other, &expired).is_err());
}
