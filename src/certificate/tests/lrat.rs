use super::*;
use crate::certificate::lrat::{self, Writer};
use crate::encode::{Cnf, Complete};

/// Clauses 1 to 4 rule out every assignment of two variables.
fn formula() -> Cnf {
    let mut cnf = Cnf::new(&Limits::default());
    let (a, b) = (cnf.fresh(), cnf.fresh());
    [[a, b], [a, !b], [!a, b], [!a, !b]].into_iter().for_each(|clause| cnf.add(clause));
    cnf
}

/// A step with no hints and one literal deletes that clause.
fn check_steps(steps: &[(&[i32], &[usize])]) -> Result<()> {
    let mut writer = Writer::new(4);
    for step in steps {
        match step {
            ([clause], []) => writer.deletion(clause.unsigned_abs() as usize).unwrap(),
            (literals, hints) => drop(writer.lemma(literals, hints).unwrap()),
        }
    }
    lrat::check(&formula(), &writer.finish().unwrap(), &Limits::default())
}

#[test]
fn a_true_proof_is_accepted() {
    assert_eq!(check_steps(&[(&[1], &[1, 2]), (&[1], &[]), (&[], &[5, 3, 4])]), Ok(()));
    assert_eq!(check_steps(&[(&[-2, -2], &[2, 4]), (&[], &[5, 1, 3])]), Ok(()));
}

#[test]
fn the_longest_useful_lemma_is_allowed_and_numbered_next() {
    assert_eq!(Writer::new(4).lemma(&[], &[]), Ok(5));
    assert_eq!(check_steps(&[(&[1, 1, 1, 1], &[1, 2, 2, 2, 2]), (&[], &[5, 3, 4])]), Ok(()));
}

#[test]
fn a_proof_must_reach_the_empty_clause() {
    assert_rejected(check_steps(&[]), "ends early");
    assert_rejected(check_steps(&[(&[1], &[1, 2])]), "ends early");
}

#[test]
fn each_hint_must_be_unit() {
    assert_rejected(check_steps(&[(&[], &[1, 2, 3, 4])]), "clause 1 is not unit");
}

#[test]
fn the_hints_must_reach_a_conflict() {
    assert_rejected(check_steps(&[(&[], &[])]), "no conflict");
    assert_rejected(check_steps(&[(&[1], &[1, 1])]), "no conflict");
}

#[test]
fn one_lemma_s_assumptions_do_not_leak_into_the_next() {
    assert_rejected(check_steps(&[(&[1], &[1, 2]), (&[], &[1])]), "not unit");
}

#[test]
fn a_hint_must_be_a_live_earlier_clause() {
    assert_rejected(check_steps(&[(&[1], &[5])]), "absent clause 5");
    assert_rejected(check_steps(&[(&[2], &[]), (&[1], &[1, 2])]), "absent clause 2");
    assert_rejected(check_steps(&[(&[2], &[]), (&[2], &[])]), "deletes absent clause 2");
}

#[test]
fn a_lemma_uses_only_the_formula_s_variables() {
    assert_rejected(check_steps(&[(&[3], &[1])]), "a variable that the formula lacks");
    assert_rejected(check_steps(&[(&[0], &[1])]), "a variable that the formula lacks");
}

#[test]
fn a_step_has_a_known_kind_and_a_bounded_length() {
    let raw = |numbers: &[usize]| lrat::check(&formula(), &attachment(numbers), &Limits::default());
    assert_rejected(raw(&[2]), "unknown kind");
    assert_rejected(raw(&[0, 5]), "longer than");
    assert_rejected(raw(&[0, 0, 6]), "longer than");
}

#[test]
fn a_refutation_is_checked_against_the_rebuilt_formula() {
    let problem = || ending(board("XX"), "X");
    let cnf = Complete::Parallel
        .encode(&instance(&Question::new(problem())), &Limits::default())
        .unwrap()
        .cnf;
    let mut writer = Writer::new(cnf.clause_count());
    writer.lemma(&[], &[1, 2]).unwrap();
    let end = End::Refutation(Refutation {
        encoding: Complete::Parallel,
        lrat: writer.finish().unwrap(),
    });
    assert_eq!(check(problem(), end.clone()), Ok(()));
    assert_rejected(check(ending(board("XXO"), "OOX"), end), "lemma");
}
