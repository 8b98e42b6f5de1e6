//! Pagodas alone, on positions of the English board with 20 to 24 pegs.

use super::*;
use crate::finder::trials::*;
use crate::game::{Goal, Jump, Line};

fn numbered(draft: &Draft, game: &[Jump]) -> Vec<Option<Line>> {
    let instance = &draft.instance;
    game.iter()
        .map(|&jump| instance.lines.iter().copied().find(|&it| instance.jump(it) == jump))
        .collect()
}

#[test]
fn no_fact_excludes_a_known_solution() {
    let (job, mut dropped, mut budgets) = (Job::default(), 0, 0);
    for (problem, game) in (0..6).map(|seed| english_win(20, seed)) {
        let mut draft = draft(&problem);
        let before = draft.instance.lines.len();
        assert!(narrow(&mut draft, &job).unwrap().is_none());
        bound_arrivals(&mut draft, &job).unwrap();
        add_budgets(&mut draft, 4, &job).unwrap();
        let lines: Option<Vec<Line>> = numbered(&draft, &game).into_iter().collect();
        let lines = lines.expect("every jump of the solution remains");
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
    assert!(dropped > 50 && budgets > 5, "{dropped} jumps dropped, {budgets} budgets");
}

#[test]
fn pagodas_refute_finishes_that_the_colourings_allow_and_never_the_known_one() {
    let mut refuted = 0;
    for (problem, _) in (0..12).map(|seed| english_win(24, seed)) {
        let anywhere = draft(&problem.clone().with_goal(Goal::AtMost(1)).unwrap());
        for finish in anywhere.single_finishes() {
            let aimed = draft(&problem.clone().with_goal(Goal::Exactly(finish)).unwrap());
            if let Some(outcome) = decide(&aimed, &Job::default()).unwrap() {
                assert!(
                    aimed.question.problem() != &problem && !checked(&aimed, outcome).is_empty()
                );
                refuted += 1;
            }
        }
    }
    assert!(refuted > 3, "{refuted}");
}
