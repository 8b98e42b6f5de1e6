use super::*;
use crate::finder::line::LAST_JUMP;
use crate::finder::line::automata::with_bar_from_pattern;

fn finishing(line: &str, goal: &str, rule: &LastJump) -> Result<()> {
    check(ending(unbounded(line), goal), End::LastJump(rule.clone()))
}

#[test]
fn no_last_jump_may_land_on_the_goal() {
    assert_eq!(finishing("XXOX", "OOX", &LAST_JUMP), Ok(()));
    assert_rejected(finishing("XXOX", "OX", &LAST_JUMP), "a last jump to b1");
    assert_rejected(finishing("XXOX", "OOOOX", &LAST_JUMP), "a last jump to e1");
}

#[test]
fn the_automaton_must_accept_two_pegs_and_survive_undoing_a_jump() {
    let by = |pattern| finishing("XXOX", "OX", &with_bar_from_pattern(pattern));
    assert_rejected(by("O*XIOXO*"), "rejects two pegs");
    assert_rejected(by("O*XIXO*"), "not closed");
    // Closed under the jumps that keep clear of the bar.
    assert_rejected(by("[OX]*(XIX|XIO(XO)*XX)[OX]*"), "not closed");
    assert_rejected(
        finishing("XXOX", "OOX", &LastJump { bar: vec![], ..LAST_JUMP.clone() }),
        "malformed",
    );
}

#[test]
fn the_game_must_end_in_a_jump_that_leaves_one_peg_of_a_short_line() {
    assert_rejected(finishing("X", "X", &LAST_JUMP), "must leave one peg");
    assert_rejected(finishing("XXX", "XOOX", &LAST_JUMP), "must leave one peg");
    assert_rejected(finishing("XX/OOX", "OOO/OOO/OOX", &LAST_JUMP), "in one line");
    assert_rejected(finishing("XXOOOXX", "X", &LAST_JUMP), "close together");
}
