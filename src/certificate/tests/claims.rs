use super::*;

fn verify(
    problem: Problem,
    statement: Statement,
    solutions: &[&[Jump]],
    end: Option<End>,
) -> Result<()> {
    let proof = Proof {
        solutions: solutions.iter().map(|game| game.to_vec()).collect(),
        loss: end.map(Loss::from),
        smaller_armies: None,
    };
    super::verify(&Certificate { problem: Arc::new(problem), statement, proof })
}

fn claim(problem: Problem, claim: Claim, solutions: &[&[Jump]], end: Option<End>) -> Result<()> {
    verify(problem, Statement::Claim(claim), solutions, end)
}

#[test]
fn a_win_needs_one_legal_game_that_meets_the_goal() {
    let win = |games: &[&[Jump]], end| {
        verify(board("XXO"), Statement::Verdict(Verdict::Winnable), games, end)
    };
    assert_eq!(win(&[&[hop(0, 2)]], None), Ok(()));
    assert_rejected(win(&[&[]], None), "do not reach the goal");
    assert_rejected(win(&[&[hop(2, 0)]], None), "is illegal");
    assert_rejected(win(&[], None), "needs 1 solutions");
    assert_rejected(win(&[&[hop(0, 2)]], Some(End::Counting)), "no loss to prove");
}

#[test]
fn a_loss_needs_a_proof_and_unknown_is_no_verdict() {
    assert_rejected(
        verify(board("XXO"), Statement::Verdict(Verdict::Unwinnable), &[], None),
        "needs a proof of loss",
    );
    assert_rejected(
        verify(board("XXO"), Statement::Verdict(Verdict::Unknown), &[], None),
        "not a verdict",
    );
}

#[test]
fn finishes_need_a_game_each_and_leave_none_out() {
    let finishes = |xs: &[i32], games: &[&[Jump]]| {
        let cells = xs.iter().map(|&x| at(x, 0)).collect();
        claim(ending(board("OXXO"), "OX"), Claim::Finishes(cells), games, Some(End::Colouring))
    };
    assert_eq!(finishes(&[3, 0], &[&[hop(1, 3)], &[hop(2, 0)]]), Ok(()));
    assert_rejected(finishes(&[0], &[&[hop(2, 0)]]), "silent");
    assert_rejected(finishes(&[0, 3], &[&[hop(2, 0)], &[hop(2, 0)]]), "does not end on d1");
    assert_rejected(finishes(&[0, 1, 3], &[&[hop(2, 0)], &[], &[hop(1, 3)]]), "does not end on b1");
}

#[test]
fn fewest_needs_a_game_and_a_proof_for_one_peg_fewer() {
    assert_eq!(
        claim(board("XXXO"), Claim::Fewest(2), &[&[hop(1, 3)]], Some(End::Colouring)),
        Ok(())
    );
    assert_eq!(claim(board("XXO"), Claim::Fewest(1), &[&[hop(0, 2)]], None), Ok(()));
    assert_rejected(
        claim(board("XXXO"), Claim::Fewest(1), &[&[hop(1, 3)]], None),
        "does not leave 1",
    );
    assert_rejected(claim(board("XXXO"), Claim::Fewest(3), &[&[]], Some(End::Colouring)), "silent");
    assert_rejected(claim(board("XXO"), Claim::Fewest(2), &[&[]], None), "needs a proof of loss");
}

#[test]
fn winning_jumps_need_a_win_each_and_leave_none_out() {
    let hints = |problem, jumps: &[Jump], games: &[&[Jump]]| {
        claim(problem, Claim::WinningJumps(jumps.to_vec()), games, Some(End::Cases(vec![])))
    };
    let (left, right) = (hop(2, 0), hop(1, 3));
    assert_eq!(hints(ending(board("OXXO"), "X"), &[left], &[&[left]]), Ok(()));
    assert_rejected(hints(board("OXXO"), &[left], &[&[left]]), "with no jump");
    assert_rejected(hints(board("OXXO"), &[], &[]), "no case covers");
    assert_rejected(
        hints(board("OXXO"), &[left, right], &[&[left], &[left]]),
        "no win that begins with it",
    );
    assert_rejected(
        hints(ending(board("OXXO"), "X"), &[left, right], &[&[left], &[right]]),
        "no win that begins with it",
    );
}

#[test]
fn a_part_proves_only_its_own_conditions() {
    let part = |x, solved| Claim::Part {
        given: vec![Condition::Finish(vec![at(x, 0)])],
        solved,
        found_by: None,
    };
    assert_eq!(claim(board("XXO"), part(0, false), &[], Some(End::Colouring)), Ok(()));
    assert_eq!(claim(board("XXO"), part(2, true), &[&[hop(0, 2)]], None), Ok(()));
    assert_rejected(claim(board("XXO"), part(2, false), &[], Some(End::Colouring)), "silent");
    assert_rejected(claim(board("XXO"), part(2, true), &[], None), "needs 1 solutions");
}

#[test]
fn no_design_is_about_every_choice_of_pegs() {
    let none = |pegs, end| {
        claim(board("XXX"), Claim::NoDesign(FreeStart { pegs, symmetry: vec![] }), &[], Some(end))
    };
    assert_eq!(none(4, End::Pagoda(vec![0; 3])), Ok(()));
    assert_rejected(none(2, End::Colouring), "silent");
}

#[test]
fn no_design_needs_a_sensible_number_of_pegs() {
    let none = |pegs, end| {
        claim(board("XXX"), Claim::NoDesign(FreeStart { pegs, symmetry: vec![] }), &[], Some(end))
    };
    let encoding = crate::encode::Complete::Parallel;
    let by_formula = End::Refutation(Refutation { encoding, lrat: attachment(&[]) });
    assert_rejected(none(1_000_000_000, by_formula), "choosing 1,000,000,000 pegs among 3");
    assert_rejected(none(usize::MAX, End::Pagoda(vec![0; 3])), "choosing");
    assert_rejected(none(0, End::Counting), "choosing 0 pegs");
}

#[test]
fn no_design_needs_true_symmetries_of_the_region() {
    let under = |axes: &[[i32; 2]], [x, y]: [i32; 2]| {
        let axes = axes.iter().map(|&[x, y]| at(x, y)).collect();
        let symmetry = vec![crate::game::Isometry { axes, shift: at(x, y) }];
        let none = Claim::NoDesign(FreeStart { pegs: 3, symmetry });
        claim(board("XXX").with_max_jumps(Some(0)), none, &[], Some(End::Counting))
    };
    assert_eq!(under(&[[-1, 0], [0, 1]], [2, 0]), Ok(()));
    assert_rejected(under(&[[-1, 0], [0, 1]], [3, 0]), "moves the region");
    assert_rejected(under(&[[1, 0], [0, 1]], [1, 0]), "moves the region");
    for axes in [&[][..], &[[1, 0]], &[[1, 0], [1, 0]], &[[1, 0], [1, 1]], &[[1, 0], [0, 2]]] {
        assert_rejected(under(axes, [0, 0]), "no rotation or reflection");
    }
}
