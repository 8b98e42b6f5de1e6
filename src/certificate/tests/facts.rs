use super::*;
use crate::certificate::rules::instance_of;
use crate::game::Instance;

fn narrowed(question: &Question, fact: Fact) -> Result<Instance> {
    let loss = after(vec![fact], End::NoFinish);
    corpus::keep_loss(question, &loss);
    instance_of(question, &loss, &Limits::default())
}

#[test]
fn the_colouring_fact_keeps_exactly_the_finishes_in_class() {
    let finishes =
        |question| narrowed(&question, Fact::Colouring).map(|instance| instance.goal.optional);
    assert_eq!(finishes(Question::new(board("OXXO"))), Ok(vec![0, 3]));
    assert_rejected(finishes(Question::new(leaving(board("OXXX"), 2))), "one peg anywhere");
    assert_rejected(finishes(any_of(board("OXXX"), 2)), "fixed start");
}

#[test]
fn a_pagoda_fact_keeps_every_jump_that_the_slack_can_pay_for() {
    let question = Question::new(ending(board("XXO"), "OOX"));
    let instance = narrowed(&question, Fact::Pagoda(vec![1, 2, 2])).unwrap();
    assert_eq!(
        instance.lines.iter().map(|&line| instance.jump(line)).collect::<Vec<_>>(),
        [hop(0, 2)]
    );
    assert_rejected(narrowed(&question, Fact::Pagoda(vec![1, 2, 4])), "raises");
}

#[test]
fn a_pagoda_fact_keeps_every_finish_no_heavier_than_the_start() {
    let finishes = |problem, weights| {
        narrowed(&Question::new(problem), Fact::Pagoda(weights)).unwrap().goal.optional
    };
    assert_eq!(finishes(board("XXOO"), vec![1, 1, 2, 3]), [0, 1, 2]);
    assert_eq!(finishes(leaving(board("XXOO"), 2), vec![1, 1, 2, 3]), [0, 1, 2, 3]);
}

#[test]
fn a_budget_is_the_slack_of_a_true_pagoda() {
    let question = Question::new(ending(board("XXO"), "OOX"));
    assert_eq!(narrowed(&question, Fact::Budget(vec![3, 2, 2])).unwrap().budgets[0].slack, 3);
    assert_rejected(narrowed(&question, Fact::Budget(vec![1, 2, 4])), "raises");
}

#[test]
fn a_budget_past_32_bits_is_not_taken_for_a_smaller_one() {
    let question = Question::new(board("XXOXOX"));
    let budget = narrowed(&question, Fact::Budget(vec![i32::MAX; 6])).unwrap().budgets.remove(0);
    assert_eq!(budget.slack, 3 * i32::MAX as u64);
    let forged = include_bytes!("../../../tests/fixtures/budget-past-32-bits.cert");
    assert!(corpus::check_file(forged).is_err());
}

#[test]
fn an_arrival_bound_cannot_be_lowered() {
    let question = Question::new(ending(board("XXOXO"), "OOOOX"));
    let bound = |x, at_most, weights: [i32; 5]| {
        narrowed(&question, Fact::Arrivals { cell: at(x, 0), at_most, weights: weights.to_vec() })
            .map(|instance| instance.arrivals)
    };
    assert_eq!(bound(2, 2, [3; 5]), Ok(vec![3, 3, 2, 3, 3]));
    assert_eq!(bound(2, usize::MAX, [3; 5]), Ok(vec![3; 5]));
    assert_eq!(bound(0, 0, [1, 1, 2, 3, 5]), Ok(vec![0, 3, 3, 3, 3]));
    assert_rejected(bound(2, 1, [3; 5]), "over 1 landings on c1");
    assert_rejected(bound(2, 9, [0; 5]), "over 9 landings");
    assert_rejected(bound(4, 0, [1, 1, 2, 3, 5]), "over 0 landings");
    assert_rejected(bound(7, 0, [3; 5]), "outside the instance");
}
