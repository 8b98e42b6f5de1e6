//! For each rule of the checker, a tiny certificate that it accepts and tiny wrong ones that it rejects.

mod army;
mod automaton;
mod boards;
mod cases;
mod claims;
mod corpus;
mod counts;
mod ends;
mod extremes;
mod facts;
mod file;
mod islands;
mod last_jump;
mod lrat;
mod moves;
mod search;
mod special;
mod trees;
mod trees_as_specified;

use std::sync::Arc;

use super::rules::Checker;
use super::*;
use crate::error::{Error, Result};
use crate::game::{Condition, FreeStart, Jump, Question};
use crate::limits::Limits;
use crate::testing::*;

fn verify(certificate: &Certificate) -> Result<()> {
    corpus::keep(certificate);
    certificate.verify(&Limits::default(), None)
}

fn check(problem: Problem, loss: impl Into<Loss>) -> Result<()> {
    verify(&Certificate::loss(Arc::new(problem), loss.into()))
}

fn check_question(question: &Question, loss: impl Into<Loss>) -> Result<()> {
    let loss = loss.into();
    corpus::keep_loss(question, &loss);
    Checker::new(&Limits::default(), None).check(question, &loss)
}

fn any_of(region: Problem, pegs: usize) -> Question {
    Question::with_free_start(region, FreeStart { pegs, symmetry: Vec::new() })
}

fn after(facts: Vec<Fact>, end: End) -> Loss {
    Loss { window: None, facts, end }
}

fn attachment(numbers: &[usize]) -> Attachment {
    let mut writer = AttachmentWriter::default();
    numbers.iter().for_each(|&number| writer.write(number).unwrap());
    writer.finish().unwrap()
}

#[track_caller]
fn assert_rejected<T: std::fmt::Debug>(result: Result<T>, reason: &str) {
    assert!(matches!(&result, Err(Error::Rejected(text)) if text.contains(reason)), "{result:?}");
}

#[test]
fn counting_needs_an_impossible_number_of_pegs() {
    assert_eq!(check(board("XXO").with_max_jumps(Some(0)), End::Counting), Ok(()));
    assert_rejected(check(board("XXO").with_max_jumps(Some(1)), End::Counting), "allow a solution");
}

#[test]
fn a_colouring_must_refute() {
    assert_eq!(check(unbounded("XXX"), End::Colouring), Ok(()));
    assert_rejected(check(unbounded("XX"), End::Colouring), "silent");
}

#[test]
fn a_cell_out_of_reach_must_be_in_the_goal_and_out_of_reach() {
    assert_eq!(check(ending(unbounded("XX"), "OOOX"), End::OutOfReach(at(3, 0))), Ok(()));
    assert_rejected(
        check(ending(unbounded("XX"), "OOX"), End::OutOfReach(at(2, 0))),
        "not out of reach",
    );
    assert_rejected(
        check(ending(unbounded("XX"), "OOX"), End::OutOfReach(at(9, 0))),
        "not a cell of the goal",
    );
}

#[test]
fn an_unbounded_board_needs_a_proved_window() {
    let within = |xs: &[i32]| Loss {
        window: Some(xs.iter().map(|&x| at(x, 0)).collect()),
        ..End::NoFinish.into()
    };
    assert_eq!(check(ending(unbounded("XX"), "OOOX"), within(&[-1, 0, 1, 2])), Ok(()));
    assert_rejected(check(ending(unbounded("XX"), "OOX"), within(&[-1, 0, 1])), "might leave");
    assert_rejected(
        check(ending(unbounded("XX"), "OOX"), within(&[-1, 0, 1, 2])),
        "a goal position remains",
    );
    assert_rejected(check(unbounded("XX"), End::NoFinish), "needs a window");
}

#[test]
fn nothing_in_a_certificate_goes_unchecked() {
    assert_rejected(check(board("XXX"), after(vec![Fact::Colouring], End::Colouring)), "uses none");
    assert_rejected(
        check(board("XXX"), Loss { window: Some(vec![]), ..End::Colouring.into() }),
        "uses none",
    );
    assert_rejected(
        check(board("XXX"), after(vec![Fact::Colouring], End::Cases(vec![]))),
        "uses none",
    );
}

#[test]
fn a_pagoda_must_hold_for_every_jump_and_leave_negative_slack() {
    assert_eq!(check(ending(board("XOX"), "OX"), End::Pagoda(vec![0, 1, 0])), Ok(()));
    assert_rejected(check(ending(board("XXO"), "OOX"), End::Pagoda(vec![0, 0, 1])), "a1-c1 raises");
    assert_rejected(check(ending(board("XXO"), "OOX"), End::Pagoda(vec![0, 1, 1])), "slack of 0");
}

#[test]
fn a_pagoda_against_a_free_start_must_outweigh_its_best_choice() {
    let region = || ending(board("XXO"), "OOX");
    assert_eq!(check_question(&any_of(region(), 1), End::Pagoda(vec![1, 1, 2])), Ok(()));
    assert_rejected(check_question(&any_of(region(), 2), End::Pagoda(vec![1, 1, 2])), "slack of 0");
}
