//! Diagrams with two plausible readings, and goals that a diagram states.

use super::*;

#[track_caller]
fn assert_doubted(text: &str, flags: &str, doubt: &str, settled_by: &str) {
    let warnings = |flags: &str| show_warily(text, &format!("- {flags}")).unwrap().1;
    assert!(warnings(flags).contains(doubt), "{}for\n{text}", warnings(flags));
    assert_eq!(warnings(&format!("{flags} {settled_by}")), "");
}

#[test]
fn a_lone_peg_on_a_full_board_may_be_the_hole() {
    for symbols in ["ox.", "OX", "o*", "01", "○●"] {
        let text = bare(&format!("{symbols} "), "");
        assert_refused(&text, "-", &[&format!("--symbols '{symbols}'")]);
        assert_eq!(
            read(&text, &format!("--symbols {symbols}")),
            named("--board english --vacate d2")
        );
    }
    assert_doubted(&bare("ox ", "").replacen('o', "x", 1), "", "--symbols 'ox'", "--symbols ox");
    assert_doubted("XOXO", "--at-most 2", "already meets the goal", "--symbols XO");
}

#[test]
fn a_board_that_lost_its_indents_is_refused() {
    let flush = cross("XO ", " ", |_, row| row.trim().to_owned());
    for text in [&flush, &bare("XO ", "").replace("  ", " "), "X\nXXX\nXXOXX\nXXX\nX"] {
        assert_refused(text, "-", &["indents", "--board drawn"]);
    }
    assert_eq!(read(&flush, "--board drawn")["holes"][0], json!([0, 0]));
    assert_doubted("O\nXX\nXXX", "", "--lattice triangular", "--lattice triangular");
}

#[test]
fn short_rows_may_not_mean_a_finite_board() {
    assert_doubted("XOXX\nXXX", "", "--board unbounded", "--board unbounded");
    assert_doubted("XX\nXXOX\nXXXX", "", "short", "--board drawn");
}

#[test]
fn a_triangle_may_not_lean_against_the_lattice() {
    for text in ["O X X\nX X .\nX . .", "##O\n#XX\nXXX"] {
        assert_refused(text, "- --lattice triangular", &["leans", "mirror"]);
    }
    assert_eq!(
        read("O..\nXX.\nXXX", "--lattice triangular"),
        named("--board triangle:3 --vacate a1")
    );
}

#[test]
fn a_full_board_needs_its_margin_named() {
    let expected = named("--board english --vacate d4");
    for (symbols, flags) in [("XX.", "X0."), ("110", "1.0")] {
        let text = bare(symbols, "");
        assert_refused(&text, "- --vacate d4", &[&format!("--symbols '{flags}' --board drawn")]);
        assert_eq!(read(&text, &format!("--vacate d4 --symbols {flags} --board drawn")), expected);
        assert_doubted(&text, "", "off the board", "--board unbounded");
    }
    assert_doubted(&bare("X..", ""), "", "off the board", "--symbols X.");
    assert_refused(&bare("XX ", ""), "- --vacate d4", &["--board drawn", "--board unbounded"]);
    assert_eq!(read(&bare("XX ", ""), "--vacate d4 --board drawn"), expected);
}

#[test]
fn several_boards_are_named_as_such() {
    let plain = bare("XO ", "");
    assert_refused(&format!("{plain}\n{plain}"), "-", &["line 9", "second board"]);
    assert_refused(&format!("Start\n{plain}Finish\n{plain}"), "-", &["line 9", "second board"]);
    assert_refused("a = [[1,1,0],[0,1,1]]\nb = [[1,0,0],[0,0,0]]", "-", &["second board"]);
    assert_refused(&"{\"pegs\":[[0]]}\n".repeat(2), "-", &["several"]);
    assert_refused("3x1:PPH\n3x1:HPP", "-", &["several"]);
    assert_doubted("XXO   OXX\nXXX   XXX", "", "several boards", "--board drawn");
}

#[test]
fn a_goal_line_holds_however_the_header_is_edited() {
    let (plain, goal) = (bare("●○ ", " "), "Goal: a peg on d4 and no other");
    for text in [
        format!("{goal}.\n\n{plain}"),
        format!("My puzzle. {goal}. Good luck!\n{plain}"),
        format!("{plain}**goal:** A peg on D4 and no other"),
    ] {
        assert_eq!(read(&text, ""), named("--board english --vacate d2 --finish d4"), "{text}");
    }
    let retitled = read("Mine: Finite board. Goal: at most 2 pegs, within 1 jump.\nXXO\nXXX", "");
    assert_eq!(retitled, named("--board rectangle:3x2 --vacate c1 --at-most 2 --max-jumps 1"));
    for line in ["Goal: the middle", "Finish in the centre"] {
        let warnings = show_warily(&format!("{line}\n{plain}"), "-").unwrap().1;
        assert!(warnings.contains("line 1") && warnings.contains("--finish"), "{warnings}");
    }
}

#[test]
fn a_ring_marks_a_finishing_cell() {
    for symbols in ["●◎.", "X◎ ", "o◎ "] {
        assert_eq!(read(&bare(symbols, ""), ""), named("--board english --vacate d2 --finish d2"));
    }
    let on_a_peg = bare("●○ ", " ").replacen('●', "◉", 1);
    assert_eq!(read(&on_a_peg, ""), named("--board english --vacate d2 --finish c1"));
    assert_eq!(read("@@◎~", "--symbols @~"), named("--diagram XXOO --finish c1"));
    assert_refused(&format!("Goal: one peg anywhere\n{on_a_peg}"), "-", &["line 1", "differs"]);
}
