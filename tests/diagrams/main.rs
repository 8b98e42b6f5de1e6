//! Positions as people type and save them are read as meant, or refused with the cause.

mod misreads;
mod programs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// The English board with d2 empty, which no flip or turn but the mirror leaves alone.
const CROSS: [&str; 7] =
    ["  ooo  ", "  o.o  ", "ooooooo", "ooooooo", "ooooooo", "  ooo  ", "  ooo  "];
const PDDL: &str = include_str!("../fixtures/input/corner.pddl");

/// The problem JSON, or the message of a refusal. No diagram is read with a warning.
fn show(input: &str, flags: &str) -> Result<Value, String> {
    let mut command = cargo_bin_cmd!("pegsat");
    let words = flags.split_whitespace().map(|word| word.replace('␣', " "));
    let output = command.args(["show", "--json"]).args(words).write_stdin(input).output().unwrap();
    let remarks = String::from_utf8(output.stderr).unwrap();
    match output.status.code() {
        Some(0) if remarks.is_empty() => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        Some(2) => Err(remarks),
        other => panic!("exit status {other:?} and {remarks:?} for {flags} on\n{input}"),
    }
}

fn read(text: &str, flags: &str) -> Value {
    show(text, &format!("- {flags}")).unwrap_or_else(|refusal| panic!("{refusal}for\n{text}"))
}

fn named(flags: &str) -> Value {
    show("", flags).unwrap()
}

#[track_caller]
fn assert_refused(text: &str, flags: &str, causes: &[&str]) {
    let refusal = show(text, flags).expect_err(text);
    assert!(causes.iter().all(|cause| refusal.contains(cause)), "{refusal}for {flags} on\n{text}");
}

/// The cross in other `symbols` (peg, hole, off-board), with `gap` between its cells.
fn cross(symbols: &str, gap: &str, row: impl Fn(usize, String) -> String) -> String {
    let symbol = |c| symbols.chars().nth("o. ".find(c).unwrap()).map(String::from);
    let cells =
        |text: &str| text.chars().map(|c| symbol(c).unwrap_or_default()).collect::<Vec<_>>();
    (1..).zip(CROSS).map(|(number, text)| row(number, cells(text).join(gap)) + "\n").collect()
}

fn bare(symbols: &str, gap: &str) -> String {
    cross(symbols, gap, |_, row| row)
}

#[track_caller]
fn assert_all_read_as_the_cross(texts: &[String]) {
    let expected = named("--board english --vacate d2");
    for text in texts {
        assert_eq!(show(text, "-"), Ok(expected.clone()), "\n{text}");
    }
}

#[test]
fn the_usual_symbols_need_no_flag() {
    let conventions = [
        "XO ", "xo ", "o. ", "O. ", "*o ", "+- ", "#. ", "#o ", "10 ", "●○ ", "·o ", "o.#", "XO_",
        "*O.", "10-", "PO ", "p. ",
    ];
    assert_all_read_as_the_cross(&conventions.map(|symbols| bare(symbols, "")));
    assert_all_read_as_the_cross(&conventions.map(|symbols| bare(symbols, " ")));
}

#[test]
fn what_surrounds_a_diagram_is_passed_over() {
    let plain = bare("o. ", "");
    assert_all_read_as_the_cross(&[
        format!("My puzzle\n{plain}"),
        format!("Top pop\n\n{plain}"),
        format!("#12\n\n{plain}\n\no = peg, . = hole\n"),
        format!("English\n-------\n{plain}"),
        format!("Here it is:\n```text\n{plain}```\nThanks in advance!"),
        format!("┌───────┐\n{}└───────┘", cross("o. ", "", |_, row| format!("│{row}│"))),
        cross("o. ", "", |_, row| format!("> \t{row}")),
        plain.replace('\n', "\n\n"),
        plain.replace('\n', "\u{2028}"),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")),
    ]);
}

#[test]
fn labels_name_the_cells() {
    let numbered = |symbols, gap| cross(symbols, gap, |number, row| format!("{number} {row}"));
    let upside_down = numbered("o. ", " ").lines().rev().collect::<Vec<_>>().join("\n");
    assert_all_read_as_the_cross(&[
        format!("  a b c d e f g\n{}", numbered("o. ", " ")),
        format!("  A B C D E F G\n{}", numbered("10 ", " ")),
        format!("  abcdefg\n{}", numbered("XO ", "")),
        format!("{upside_down}\n  a b c d e f g"),
        format!("  0123456\n{}", cross("o. ", "", |number, row| format!("{} {row}", number - 1))),
        cross("o. ", " ", |number, row| format!("{number}: {row}")),
    ]);
}

#[test]
fn spreadsheets_and_tables_are_diagrams() {
    let table = cross("XO ", " | ", |number, row| format!("| {number} | {row} |"));
    assert_all_read_as_the_cross(&[
        bare("10", ","),
        bare("10", ",").replace('1', "1.0"),
        bare("XO", "\t"),
        bare("10", ",").replacen('\n', "\n\n", 1),
        cross("XO ", "][", |_, row| format!("[{row}]").replace("[ ]", "   ")),
        format!("sep=,\nMy report,,\n,,\n{},,,\n", bare("10", ",")),
        cross("XO ", " | ", |_, row| format!("| {row} |").replace("|   ", "    ")),
        cross("xo", "\";\"", |_, row| format!("\"{row}\"")),
        format!(",A,B,C,D,E,F,G\n{}", cross("10", ",", |number, row| format!("{number},{row}"))),
        format!("| | a | b | c | d | e | f | g |\n{}|\n{table}", "|---".repeat(8)),
    ]);
}

#[test]
fn ones_and_zeros_are_cells_even_where_they_count_up() {
    assert_eq!(read("0 1\n1 1", "")["pegs"], json!([[1, 0], [0, 1], [1, 1]]));
    assert_eq!(
        read("0 1 2\n1 1 1", "--symbols 120")["pegs"],
        json!([[1, 0], [0, 1], [1, 1], [2, 1]])
    );
}

#[test]
fn a_board_is_finite_if_it_has_a_margin_and_an_empty_hole() {
    let holes = |text, flags| read(text, flags)["holes"].as_array().map(Vec::len);
    assert_eq!(holes("XXO\n XX", ""), Some(5));
    assert_eq!(holes("XXO\nXXX", "--symbols XO#"), Some(6));
    assert_eq!(holes("XXO\nXXX", "--symbols XO"), None);
    assert_eq!(holes("X X O\nX X X", ""), None);
    assert_eq!(holes("XXX\nXX", ""), None);
    assert_eq!(holes("XXO\nXXX", "--board drawn"), Some(6));
    assert_eq!(holes("XXO\nXX", "--board unbounded"), None);
}

#[test]
fn triangles_and_layers_are_read_when_announced() {
    let (centred, expected) = ("  .\n o o\no o o", named("--board triangle:3 --vacate a1"));
    assert_eq!(read(centred, "--lattice triangular"), expected);
    assert_eq!(read(".\noo\nooo", "--lattice triangular"), expected);
    assert_refused(centred, "-", &["--lattice triangular"]);
    assert_refused("ooo\noo\n.", "- --lattice triangular", &["centre its rows"]);

    assert_eq!(read("XO\n\nOX", "--dimensions 3")["pegs"], json!([[0, 0, 0], [1, 0, 1]]));
    assert_refused("XO\n\nOX", "-", &["line 3", "--dimensions 3"]);
    assert_refused("XO\nXX\n\nOX", "- --dimensions 3", &["line 4", "height"]);
}

#[test]
fn two_plausible_readings_are_both_shown() {
    assert_refused(
        "##o#\n#oo#",
        "-",
        &["--symbols '#o': Unbounded board, 5 pegs", "● ● · ●", "--symbols 'o.#'"],
    );
    assert_refused("o o ·\n· · o", "-", &["--symbols 'o·'", "--symbols '·o'"]);
    assert_refused(&bare("o.x", ""), "-", &["--symbols 'o.x'", "--symbols 'xo.'"]);
    assert_refused("O = peg, X = hole\nOOX\nXOO", "-", &["line 1", "--symbols"]);
    assert_all_read_as_the_cross(&[format!("O = peg, X = hole\n{}", bare("OX ", ""))]);
    assert_eq!(read(&bare("o.x", ""), "--symbols o.x"), named("--board english --vacate d2"));
}

#[test]
fn a_damaged_row_is_never_dropped_as_a_title() {
    assert_refused("XXOX\nXX?X", "-", &["line 2, column 3", "`?`"]);
    assert_refused("XXX\nXOX\nX0X\nOXX", "-", &["line 3, column 2", "`0`"]);
    assert_refused("ppp\nXXO\nXXX", "-", &["line 1, column 1"]);
    assert_refused("XXO\nXXX  <- the last row", "-", &["line 2, column 6"]);
    assert_refused("XTRUEX\nXXO", "-", &["line 1, column 2"]);
    assert_refused("XXO\nX|X\nXXX", "-", &["line 2, column 2", "`|`"]);
    assert_refused("1,NaN,1\n1,0,1", "-", &["line 1, column 2", "`NaN`"]);
    assert_refused("XXO\nand then\nXXX", "-", &["line 2", "middle"]);
    assert_refused("o o o\no  o o", "-", &["line 2", "line up"]);
    assert_refused("XXX\n\tXO", "-", &["line 2, column 1", "tab"]);
    assert_refused(bare("o. ", " ").trim(), "-", &["line 1", "indent"]);
}

#[test]
fn a_game_id_is_a_finite_board() {
    assert_eq!(read("3x2:PPHPPP\n", ""), named("--board rectangle:3x2 --vacate c1"));
    assert_eq!(read("3x2cross:PPHOPO", "")["holes"], json!([[0, 0], [1, 0], [2, 0], [1, 1]]));
    assert_refused("3x2:PPH", "-", &["3 cells, not 3x2"]);
    assert_refused("7x7cross#1234", "-", &["seed"]);
}

#[test]
fn pddl_names_are_row_then_column() {
    let problem = read(PDDL, "");
    assert_eq!(problem["pegs"], json!([[0, 0], [1, 0], [2, 1]]));
    assert_eq!(problem["goal"], json!({"exactly": [[2, 2]]}));
    assert_eq!(problem["holes"].as_array().unwrap().len(), 11);

    let start = PDDL.split("(:goal").next().unwrap().replace("sequential", "invasion");
    let invasion = read(&format!("{start} (:goal (occupied pos-1-3)))"), "");
    assert_eq!(invasion["goal"], json!({"cover": [[1, 0]]}));
}

#[test]
fn pddl_lines_need_not_form_the_square_lattice() {
    let with = |lines: &[[&str; 3]]| {
        let both_ways = lines.iter().flat_map(|&[a, b, c]| [[a, b, c], [c, b, a]]);
        let facts: String =
            both_ways.map(|[a, b, c]| format!("(IN-LINE pos-{a} pos-{b} pos-{c})")).collect();
        read(&PDDL.replacen("(IN-LINE", &format!("{facts} (IN-LINE"), 1), "")
    };
    let bent = with(&[["0-0", "0-1", "1-1"]]);
    assert!(bent["lines"].as_array().unwrap().contains(&json!([[0, 0], [1, 0], [1, 1]])));
    assert_eq!(bent["goal"], json!({"exactly": [[2, 2]]}));

    let holes = bent["holes"].as_array().unwrap();
    let name = |x: i64, y: i64| holes.contains(&json!([x, y])).then(|| format!("{y}-{x}"));
    let slanted =
        |(x, y, slant)| Some([name(x - slant, y - 1)?, name(x, y)?, name(x + slant, y + 1)?]);
    let diagonals: Vec<[String; 3]> =
        itertools::iproduct!(0..4, 0..4, [1, -1]).filter_map(slanted).collect();
    let diagonals: Vec<_> =
        diagonals.iter().map(|line| line.each_ref().map(String::as_str)).collect();
    assert_eq!(with(&diagonals)["lattice"], "diagonal");
}

#[test]
fn pddl_locations_without_coordinates_are_numbered() {
    let text = "(define (problem p) (:domain pegsol) (:objects c b a - location)
        (:init (IN-LINE a b c) (IN-LINE c b a) (occupied a) (occupied b) (free c))
        (:goal (occupied c)))";
    let problem = read(text, "");
    assert_eq!(
        (&problem["lines"], &problem["pegs"]),
        (&json!([[[0], [1], [2]]]), &json!([[1], [2]]))
    );
}

#[test]
fn a_problem_with_its_jumps_is_a_position() {
    let line = r#"{"pegs": 2, "problem": {"pegs": [[0], [1]]}, "jumps": [], "checked": true}"#;
    assert_eq!(read(line, "")["pegs"], json!([[0], [1]]));
    assert_refused(&format!("{line}\n{line}"), "-", &["one JSON object"]);
    assert_refused(r#"{"problem": null, "jumps": null}"#, "-", &["found none"]);
    assert_refused(r#"{"problem": {"pegs": []}, "jumps": []}"#, "-", &["at least one peg"]);
}

#[test]
fn any_plane_board_can_have_diagonals() {
    for position in ["--board english --vacate d4", "--block 3x3", "--diagram XXO/OXX"] {
        let mut square = named(position);
        square["lattice"] = "diagonal".into();
        assert_eq!(named(&format!("{position} --lattice diagonal")), square);
    }
}

#[test]
fn pddl_of_another_game_is_refused() {
    let jump = "(IN-LINE pos-0-0 pos-0-1 pos-0-2)";
    let bent = format!("{jump} (IN-LINE pos-0-0 pos-0-1 pos-1-1)");
    assert_refused(
        &PDDL.replace(jump, &bent),
        "-",
        &["line 11", "(IN-LINE pos-1-1 pos-0-1 pos-0-0) is missing"],
    );
    assert_refused(&PDDL.replace(jump, ""), "-", &[jump, "missing"]);
    assert_refused(&PDDL.replace("(free pos-0-0)", ""), "-", &["the goal must say"]);
    assert_refused(&PDDL.replace("(move-ended)", "(gravity)"), "-", &["line 10", "`gravity`"]);
    let preference = show(&PDDL.replace("(free pos-0-0)", "(preference p (free pos-0-0))"), "-");
    assert!(preference.is_err_and(|it| it.contains("`preference`") && it.lines().count() == 1));
    assert_refused(&format!("(define {}", "(".repeat(100_000)), "-", &["nest too deeply"]);
}

#[test]
fn flags_set_the_goal() {
    let goal = |input, flags| {
        show(input, &format!("--diagram -XX-/XX-- {flags}")).unwrap()["goal"].clone()
    };
    assert_eq!(goal("", "--finish -1,2 --finish a1"), json!({"exactly": [[0, 0], [-1, 2]]}));
    assert_eq!(goal("", "--cover (4,-1)"), json!({"cover": [[4, -1]]}));
    assert_eq!(goal(r#"{"at_most": 2}"#, "--goal -"), json!({"at_most": 2}));
    assert_eq!(goal("....\n...X", "--goal -"), json!({"exactly": [[3, 1]]}));
    assert_eq!(goal(r#"{"pegs": [[5, 5]]}"#, "--goal -"), json!({"exactly": [[5, 5]]}));
}

#[test]
fn holes_in_the_plane_have_numbers() {
    assert_eq!(
        named("--board triangle:5 --vacate 13 --finish 1"),
        named("--board triangle:5 --vacate c5 --finish a1")
    );
    assert_refused("", "--board english --vacate 34", &["from 1 to 33"]);
    assert_refused("", "--board english --vacate 0", &["from 1 to 33"]);
    assert_refused("", "--block 3x3 --vacate 2", &["2D board"]);
}

#[test]
fn flags_that_conflict_or_miss_the_board_are_refused() {
    let refusals = [
        ("", "give a position"),
        ("--block 3x3 --diagram XX", "cannot be used with"),
        ("--block 3x3 --finish a1 --at-most 2", "cannot be used with"),
        ("--block 3x3 --board english", "cannot go with"),
        ("--block 3x3 --symbols XO", "only to a diagram"),
        ("--block 3x3 --dimensions 3", "contradicts"),
        ("--block 3x3 --at-most 0", "--at-most"),
        ("--board english", "--vacate d4"),
        ("--board english --vacate a1", "--vacate: a1 is off the board"),
        ("--board english --vacate d4 --finish 1,2,3", "--finish: `1,2,3`"),
        ("--board english --vacate d4 --goal -", "another board"),
        ("- --goal -", "only one"),
    ];
    for (flags, cause) in refusals {
        assert_refused("XO\n O", flags, &[cause]);
    }
}
