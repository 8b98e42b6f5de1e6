use super::*;

/// Each state is where a vacancy, a peg and the bar lead, and whether it accepts.
fn rule(states: &[([usize; 3], bool)]) -> End {
    let next = states.iter().map(|&([vacancy, peg, _], _)| [vacancy, peg]).collect();
    let (bar, accepting) = states.iter().map(|&([.., bar], accepts)| (bar, accepts)).unzip();
    End::LastJump(LastJump { automaton: Automaton { next, accepting }, bar })
}

fn anywhere() -> End {
    rule(&[([0; 3], true)])
}

fn finishing(line: &str, goal: &str, end: End) -> Result<()> {
    check(ending(unbounded(line), goal), end)
}

#[test]
fn no_last_jump_may_land_on_the_goal() {
    assert_eq!(finishing("XXOX", "OOOOOOX", anywhere()), Ok(()));
    assert_rejected(finishing("XXOX", "OOOOOX", anywhere()), "a last jump to f1");
    assert_rejected(finishing("OOXXOX", "X", anywhere()), "a last jump to a1");
    assert_rejected(check(unbounded("XX"), anywhere()), "a last jump to");
}

#[test]
fn the_automaton_must_accept_two_pegs_and_survive_undoing_a_jump() {
    let by = |states: &[_]| finishing("XXOX", "OOOOOOX", rule(states));
    assert_rejected(by(&[([0; 3], false)]), "rejects two pegs");
    assert_rejected(by(&[([0, 0, 1], true)]), "malformed");
    // Wants a peg before the bar, which only a jump across the bar can undo.
    let states = [([0, 1, 3], false), ([1, 1, 2], false), ([2; 3], true), ([3; 3], false)];
    assert_rejected(by(&states), "not closed");
}

#[test]
fn the_game_must_end_in_a_jump_that_leaves_one_peg_of_a_short_line() {
    assert_rejected(finishing("X", "X", anywhere()), "must leave one peg");
    assert_rejected(finishing("XXX", "XOOX", anywhere()), "must leave one peg");
    assert_rejected(finishing("XX/OOX", "OOO/OOO/OOX", anywhere()), "in one row");
    assert_rejected(finishing("XXOOOXX", "X", anywhere()), "close together");
}

#[test]
fn the_released_automaton_allows_exactly_the_true_finishes() {
    let file = include_bytes!("../../../tests/fixtures/format-1/last-jump.cert");
    let end = corpus::check_file(file).unwrap().proof.loss.unwrap().end;
    for (line, cell) in ["XX", "XXOX", "XOXX", "XXOOXX", "XXOXXX"]
        .into_iter()
        .flat_map(|line| (-2..8).map(move |x| (line, at(x, 0))))
    {
        let problem = unbounded(line).with_goal(crate::game::Goal::Exactly(vec![cell])).unwrap();
        assert_eq!(
            check(problem.clone(), end.clone()).is_err(),
            is_winnable(&problem),
            "{line} {cell}"
        );
    }
}

#[test]
fn the_automaton_must_be_closed_under_jumps_far_from_the_bar() {
    // It rejects a start of `XX` well before the bar: it accepts `OOXOO|`, but not `XXOOO|`.
    let next = [[0, 1, 2], [2, 3, 2], [2; 3], [4, 4, 2], [5, 5, 2], [5, 5, 6], [6; 3]];
    let states = next.map(|next| (next, next != [6; 3]));
    assert_rejected(finishing("XXOX", "OOOOOOX", rule(&states)), "not closed");
}
