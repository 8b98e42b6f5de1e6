//! Texts with several plausible readings, and goals that a text states.

use pegsat::{Error, Options, Problem, Setup, Source};

use super::*;

/// The text is refused with readings, each of which its own options give. Returns those options.
#[track_caller]
fn readings(text: &str, vacate: &[&str]) -> Vec<String> {
    let mut setup = Setup::new(Source::Text(text.into()));
    setup.vacate = vacate.iter().map(|&cell| cell.into()).collect();
    let refusal = match pegsat::read(&setup, &Options::default()) {
        Err(Error::Input(refusal)) => refusal,
        other => panic!("{other:?} for\n{text}"),
    };
    assert!(!vacate.is_empty() || text.parse::<Problem>().is_err(), "{text}");
    let mut problems = Vec::new();
    let options = refusal.remedies().iter().map(|remedy| {
        let (mut chosen, mut words) = (setup.clone(), Vec::new());
        for setting in &remedy.settings {
            chosen.set(setting.option, setting.value.as_deref().unwrap()).unwrap();
            words.push(setting.value.clone().unwrap());
        }
        let problem = pegsat::read(&chosen, &Options::default()).unwrap();
        let picture = remedy.picture.as_deref().unwrap();
        assert!(!vacate.is_empty() || problem.to_string().contains(picture), "{picture}");
        assert!(!problems.contains(&problem));
        problems.push(problem);
        words.join(" ")
    });
    options.collect()
}

#[test]
fn each_doubt_offers_its_readings() {
    let (extents, lattices) = (["drawn", "unbounded"], ["triangular", "square"]);
    for (text, expected) in [
        ("XXXX\nXOXX\nXXXX", extents),
        ("XOXX\nXXX", extents),
        ("XX\nXXOX\nXXXX", extents),
        ("XXO   OXX\nXXX   XXX", extents),
        ("X\nXXX\nXXOXX\nXXX\nX", extents),
        (&cross("XO ", " ", |_, row| row.trim().to_owned()), extents),
        ("O\nXX\nXXX", lattices),
        ("X\nXX\nXXX", lattices),
        ("O..\nXX.\nXXX", lattices),
        ("  O\n X X\nX X X", lattices),
        ("Diagonal jumps are allowed\nXXO\nXXX", ["diagonal", "square"]),
        (".oo..\n.##..\n.##..\n.....", ["#o.", "o.#"]),
        (&bare("X  ", " "), ["X.", "X "]),
        (&bare("o#.", ""), ["o.#", "o#."]),
        (&bare("X .", ""), ["X.", "X ."]),
        (&bare("X..", ""), ["X.", "X.."]),
        (&bare("ox ", "").replacen('o', "x", 1), ["xo", "ox"]),
        (&bare("OX ", ""), ["XO", "OX"]),
        (&bare("01 ", ""), ["10", "01"]),
        ("4 3\n0 1\n1 2\n2 3", ["yes", "no"]),
        ("left,right\nv0,v1\nv1,v2", ["yes", "no"]),
        ("2 1\n3 1\n4 1", ["edges", "10"]),
    ] {
        let mut offered = readings(text, &[]);
        offered.sort_by_key(|options| expected.iter().position(|it| it == options));
        assert_eq!(offered, expected, "\n{text}");
    }
    assert_eq!(readings(&bare("XX ", ""), &["d4"]), extents);
    assert_eq!(readings(&bare("XX.", ""), &["d4"]), ["X. drawn", "X. unbounded", "X.."]);
    assert_eq!(readings("XXX\nXXX\nXXX", &["b2"]), extents);
}

#[test]
fn a_reading_that_fails_does_not_make_the_other_certain() {
    assert_eq!(readings("OXX\nXX\nX", &[]), ["square"]);
    for text in ["O X X\nX X .\nX . .", "##O\n#XX\nXXX"] {
        assert_refused(text, "- --lattice triangular", &["leans", "mirror"]);
    }
}

#[test]
fn what_is_plain_is_not_asked() {
    for text in [
        "XXOX",
        "XXX\nOXO",
        "XXXX\nXXXX\nXXXX",
        "XX.\n.XX\nX.X",
        "XXX\nXX\n X",
        "XX X",
        "OXO",
        "XOXX\nXXXX",
    ] {
        assert!(read(text, "").get("holes").is_none(), "{text}");
    }
}

#[test]
fn the_option_gives_the_board_that_was_meant() {
    for (symbols, option) in
        [("ox.", "ox."), ("OX ", "OX"), ("o* ", "o*"), ("○● ", "○●"), ("X  ", "X␣"), ("X #", "X␣#")]
    {
        assert_eq!(
            read(&bare(symbols, ""), &format!("--symbols {option}")),
            named("--board english --vacate d2")
        );
    }
    let central = named("--board english --vacate d4");
    assert_eq!(
        read(&bare("XX.", "").replacen("XXXXXXX\nXXXX", "XXXXXXX\nXXX.", 1), "--symbols X.."),
        central
    );
    assert_eq!(read(&bare("110", ""), "--vacate d4 --symbols 100"), central);
    assert_eq!(read(&bare("XX ", ""), "--vacate d4 --board drawn"), central);
    assert_eq!(
        read("O..\nXX.\nXXX", "--lattice triangular"),
        named("--board triangle:3 --vacate a1")
    );
    assert_refused("2 2\n1 0\n0 1", "- --symbols 120", &["--header yes", "--header no"]);
}

#[test]
fn a_region_and_a_goal_follow_the_same_rule() {
    let mut heart = Setup::new(Source::Text(" XX XX\nXXXXXXX\n XXXXX\n   X".into()));
    let options = Options::default();
    assert!(
        pegsat::read_region(&heart, &options).unwrap_err().to_string().contains("--board drawn")
    );
    assert_eq!(pegsat::read_board(&heart, &options).unwrap().holes().unwrap().len(), 17);
    heart.set("board", "drawn").unwrap();
    assert_eq!(pegsat::read_region(&heart, &options).unwrap().holes().unwrap().len(), 17);

    assert_refused("OOXO\nOO", "--diagram XXOO/OOOO --goal -", &["short"]);
    let on_the_board = show("OOX\nOO", r#"--diagram XXO/OO --board drawn --goal -"#).unwrap();
    assert_eq!(on_the_board["goal"], json!({"exactly": [[2, 0]]}));
}

#[test]
fn several_boards_are_named_as_such() {
    let (plain, table) = (bare("XO ", ""), bare("10", ","));
    assert_refused(&format!("{plain}\n{plain}"), "-", &["line 9", "second board"]);
    assert_refused(&format!("{table}\n{table}"), "-", &["line 9", "second board"]);
    assert_refused(
        &format!("Start\n{plain}Finish\n{plain}"),
        "-",
        &["line 9", "second board", "--goal"],
    );
    assert_refused("XXO -> OOX", "-", &["line 1, column 6", "--goal"]);
    assert_refused("a = [[1,1,0],[0,1,1]]\nb = [[1,0,0]]", "-", &["second board"]);
    assert_refused(&"{\"pegs\":[[0]]}\n".repeat(2), "-", &["several"]);
    assert_refused("3x1:PPH\n3x1:HPP", "-", &["several"]);
}

#[test]
fn a_goal_line_holds_however_the_header_is_edited() {
    let (plain, goal) = (bare("●○ ", " "), "Goal: a peg on d4 and no other");
    for text in [
        format!("{goal}.\n\n{plain}"),
        format!("{}.\n\n{plain}", goal.replace(' ', "\u{a0}")),
        format!("My puzzle. {goal}. Good luck!\n{plain}"),
        format!("{plain}**goal:** A peg on D4 and no other"),
        format!(
            "Plateau fini, 33 trous, 32 pions. Objectif\u{a0}: un pion sur d4 et aucun autre.\n{plain}"
        ),
    ] {
        assert_eq!(read(&text, ""), named("--board english --vacate d2 --finish d4"), "{text}");
    }
    for (line, flags) in [
        ("Mine: Finite board. Goal: at most 2 pegs, within 1 jump.", "--at-most 2 --max-jumps 1"),
        ("Finite board. Goal: at most 1 peg, within 2 jumps", "--max-jumps 2"),
        (
            "Plateau fini. Objectif : au plus 1 000 pions, en 3 sauts au plus.",
            "--at-most 1000 --max-jumps 3",
        ),
        (
            "Plateau fini. Objectif : des pions sur a1 (1,1), et peu importe les autres.",
            "--cover a1 --cover b2",
        ),
    ] {
        assert_eq!(
            read(&format!("{line}\nXXO\nXXX"), ""),
            named(&format!("--board rectangle:3x2 --vacate c1 {flags}"))
        );
    }
}

#[test]
fn a_goal_in_prose_must_be_given_by_an_option() {
    for line in [
        "Goal: the middle",
        "Finish in the centre",
        "Leave two pegs",
        "Le dernier pion doit rester en a1",
    ] {
        let text = format!("{line}\n\nXXOX");
        assert_refused(&text, "-", &["line 1", "--finish", "--at-most 1"]);
        assert_eq!(read(&text, "--at-most 2"), named("--diagram XXOX --at-most 2"));
    }
    assert_refused("The last peg must end on a1\nXXOX", "-", &["--finish a1"]);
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
