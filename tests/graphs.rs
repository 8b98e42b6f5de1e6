//! Graphs and boards of lines as people give them and see them.

use assert_cmd::cargo::cargo_bin_cmd;
use itertools::Itertools;
use serde_json::{Value, json};

const PETERSEN: &str = "IheA@GUAo";
const HEXAGON: &str = "--edges 0-1-2-3-4-5-0 --vacate 0";

/// Standard output and standard error, after the expected exit status.
#[track_caller]
fn run(status: i32, command: &str, input: &str) -> [String; 2] {
    let mut pegsat = cargo_bin_cmd!("pegsat");
    let assert = pegsat.args(command.split_whitespace()).write_stdin(input).assert().code(status);
    [&assert.get_output().stdout, &assert.get_output().stderr]
        .map(|bytes| String::from_utf8_lossy(bytes).into_owned())
}

#[track_caller]
fn read(text: &str, flags: &str) -> Value {
    serde_json::from_str(&run(0, &format!("show - --json {flags}"), text)[0]).unwrap()
}

/// The page and the default still of the certificate that `command` writes.
fn pictures(command: &str, input: &str) -> [String; 2] {
    let folder = tempfile::TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    run(0, &format!("{command} --certificate {}", path("a.cert")), input);
    ["a.html", "a.svg"].map(|name| {
        run(0, &format!("render {} -o {}", path("a.cert"), path(name)), "");
        std::fs::read_to_string(path(name)).unwrap()
    })
}

/// The steps of the first path of a class.
fn path<'a>(picture: &'a str, class: &str) -> &'a str {
    let rest = picture.split_once(&format!("<path class=\"{class}\" d=\"")).expect(class).1;
    rest.split('"').next().unwrap()
}

/// A torus of 4 by 4 holes.
fn torus(pegs: Value) -> String {
    let holes = (0..4).cartesian_product(0..4).map(|(x, y)| [x, y]).collect_vec();
    let line =
        |[x, y]: [i32; 2], [a, b]: [i32; 2]| [0, 1, 2].map(|n| [(x + n * a) % 4, (y + n * b) % 4]);
    let lines =
        holes.iter().flat_map(|&hole| [line(hole, [1, 0]), line(hole, [0, 1])]).collect_vec();
    json!({"holes": holes, "lines": lines, "pegs": pegs}).to_string()
}

#[test]
fn every_way_to_write_a_graph_gives_the_same_board() {
    let expected = json!({
        "holes": [[0], [1], [2], [3], [4]],
        "edges": [[[0], [1]], [[1], [2]], [[2], [3]]],
        "pegs": [[0], [1], [2], [4]],
        "goal": {"exactly": [[1]]},
    });
    for text in [
        "0 1\n1 2\n2 3\n4\n",
        "# a path\r\n0,1\r\n2,1 # backwards\r\n\r\n2,3\r\n4",
        "source,target\n0,1\n1,2\n2,3\n1,0\n4",
        "0-1 1-2 2-3 4",
        "0 -- 1; 1 - 2-3 / 4",
        "0 1 {}\n1 2 {'weight': 3}\n2\t3\t0.5\n4",
        "0;1\n1;2\n2;3\n4",
        "0 1 0.5\n1 2 -3\n2 3 1e-3\n4",
        "\"source\",\"target\"\n\"0\",\"1\"\n\"1\",\"2\"\n\"2\",\"3\"\n\"4\",",
        "My graph;;\n;;\nWeight;Target;Source\n0,5;1;0\n7;2.0;1.0\n;3;2\n;;4\n;;",
        "u,v,weight\n0,1,7\n1,2,7\n2,3,7\n4",
        "0,1,\"{'weight': 1, 'colour': 2}\"\n1,2,{}\n2,3,{}\n4",
        "ann bob\nbob cy\ncy dee\neve",
        "Dh?\n",
        ">>graph6<<Dh?",
    ] {
        assert_eq!(read(text, "--vacate 3 --finish 1"), expected, "{text}");
    }
    for flag in ["--edges 0-1-2-3,4", "--graph6 Dh?"] {
        let [out, _] = run(0, &format!("show {flag} --vacate 3 --finish 1 --json"), "");
        assert_eq!(serde_json::from_str::<Value>(&out).unwrap(), expected);
    }
}

#[test]
fn graph6_has_any_number_of_vertices() {
    // The code of 60 begins like JSON, and that of 63 takes four characters.
    for (size, vertices) in [("{", 60_usize), ("~??~", 63)] {
        let problem = read(
            &format!("{size}_{}", "?".repeat((vertices * (vertices - 1)).div_ceil(12) - 1)),
            "",
        );
        assert_eq!(problem["holes"].as_array().unwrap().len(), vertices);
        assert_eq!(problem["edges"], json!([[[0], [1]]]));
    }
}

#[test]
fn a_flag_says_whether_a_short_list_is_a_graph() {
    assert!(run(2, "show -", "2 1\n3 1\n4 1")[1].contains("--format edges: Graph, 4 vertices"));
    for flags in ["--format edges", "--vacate 2"] {
        assert_eq!(read("2 1\n3 1\n4 1", flags)["holes"], json!([[1], [2], [3], [4]]));
    }
    // It is graph6 too, by its length.
    assert_eq!(read(&"X".repeat(51), "")["lattice"], "square");
}

#[test]
fn a_graph_says_how_its_names_are_numbered_and_whether_it_is_full() {
    for (text, warning) in [("a b\nb c", "a = 0, b = 1, c = 2"), (PETERSEN, "the board is full")] {
        let [_, warnings] = run(0, "show -", text);
        assert!(warnings.contains(warning), "{warnings}");
    }
}

#[test]
fn a_bad_graph_is_refused_with_the_place_and_the_cause() {
    let star = (1..1500).map(|leaf| format!("0 {leaf}\n")).join("");
    for (text, flags, cause) in [
        ("0 1\n1 2\n2 2", "", "line 3: `2` is joined to itself"),
        ("0 1\n1 2\n2 x", "", "line 3: `x` does not fit in"),
        ("0 1\n1 2\n2 -3", "", "line 3: `-3` is not a vertex"),
        ("0 1\n1 2\n2 3 4", "", "line 3: `2 3 4` is not an edge"),
        ("0 1 7\n1 2 7\n2 3 7", "", "--format edges: the third numbers are weights"),
        ("id,a,b\n7,0,1\n8,1,2", "--format edges", "name them source and target"),
        ("0 1\n2 99999999999", "", "line 2: `99999999999` is beyond"),
        ("# nothing", "--format edges", "no vertex"),
        (&star, "", "1,122,751 lines, over the limit"),
        ("IheA@GUA", "", "line 1: a graph of 10 vertices takes 9 characters, not 8"),
        ("IheA@GU1o", "", "line 1: character 8, `1`,"),
        ("DQp", "", "an edge beyond the last vertex"),
        ("~~~~~~~~", "", "68719476735 vertices"),
        ("DQo\nDQw\nDQ{", "", "line 2: there are 3 graphs"),
        (":Fa@x^", "", "sparse6"),
        (PETERSEN, "--vacate 10", "--vacate: 10 is off the board"),
        (PETERSEN, "--vacate b1", "not the number of a vertex"),
        (PETERSEN, "--lattice square", "--lattice does not apply"),
        (&torus(json!([[0, 0]])), "--board unbounded", "--board does not apply"),
        (&torus(json!([[0, 0]])), "--board drawn", "--board does not apply"),
    ] {
        let [_, message] = run(2, &format!("show - {flags}"), text);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_picture_of_a_listed_board_is_never_read_as_a_lattice() {
    let [graph, _] = run(0, "show - --vacate 0", PETERSEN);
    let [lines, _] = run(0, "show -", &torus(json!([[0, 0], [1, 0]])));
    assert!(lines.contains("those of the square lattice, and a1-d1-c1"), "{lines}");
    for text in [&graph, &lines, lines.split_once('\n').unwrap().1] {
        assert!(run(2, "show -", text)[1].contains("save the position as JSON"));
    }
}

#[test]
fn a_printed_game_reads_back() {
    let wrapping = torus(json!([[0, 0], [3, 0], [2, 1]]));
    for (text, flags) in [(PETERSEN, "--vacate 0"), (&wrapping, "")] {
        let [out, _] = run(0, &format!("solve - {flags}"), text);
        let moves = out.split_once(":\n  ").unwrap().1.split("\n\n").next().unwrap();
        assert!(moves.contains('x') && !moves.contains('('), "{out}");
        let moves = moves.split_whitespace().join(",");
        assert!(run(0, &format!("review - {flags} --moves {moves}"), text)[0].contains("is won"));
    }
}

#[test]
fn parity_is_explained_and_drawn_and_no_colouring_is() {
    let command = format!("solve {HEXAGON} --finish 1");
    let ([out, _], [page, still]) = (run(0, &command, ""), pictures(&command, ""));
    assert!(out.contains("[○] (●) [●] [●]  ●  [●]") && out.contains("Decided by parity."), "{out}");
    assert!(!out.contains("colour"));
    for picture in [&page, &still] {
        assert_eq!(picture.matches("class=\"member\"").count(), 4);
        assert!(picture.contains("start 3 (odd), goal 0 (even)") && !picture.contains("colouring"));
    }
    assert_eq!(still, include_str!("../docs/images/parity.svg"));
}

#[test]
fn every_kind_of_answer_draws_the_edges() {
    for command in [
        format!("solve {HEXAGON}"),
        format!("analyze finishes {HEXAGON}"),
        format!("analyze hints {HEXAGON}"),
        "analyze fewest --edges 0-1,0-2,0-3,0-4,0-5,0-6 --vacate 1".to_owned(),
        format!("solve {HEXAGON} --finish 1 --engine sat --no-invariants"),
        format!("solve {HEXAGON} --finish 1 --engine search --no-invariants"),
    ] {
        for picture in pictures(&command, "") {
            assert_eq!(path(&picture, "link").matches('M').count(), 6, "{command}");
            assert!(picture.contains(">5</text>") && !picture.contains("(5)"), "{command}");
        }
    }
}

#[test]
fn a_torus_goes_round_its_rows_and_columns() {
    for picture in pictures("solve -", &torus(json!([[0, 0], [3, 0]]))) {
        assert_eq!(path(&picture, "link").matches('M').count(), 24);
        assert_eq!(path(&picture, "link detour").matches('M').count(), 8);
        assert!(picture.contains("Pegs jump along these lines"));
    }
}

#[test]
fn a_diagonal_board_shows_its_diagonals() {
    let command = "solve --board rectangle:3x3 --vacate a1 --lattice diagonal";
    for picture in pictures(command, "") {
        assert_eq!(path(&picture, "diagonal").matches('M').count(), 8);
    }
    let [out, _] = run(0, "solve --diagram XOOOX --lattice diagonal", "");
    assert!(out.contains("Pegs also jump diagonally") && !out.contains("colour"), "{out}");
}

#[test]
fn a_huge_graph_makes_a_small_picture() {
    for picture in pictures("solve - --vacate 0 --at-most 2000", &(0..2000).join("-")) {
        assert!(picture.contains("class=\"tile\"") && picture.len() < 200_000);
    }
}

#[test]
fn a_star_asks_the_memory_limit_before_its_lines_are_listed() {
    let star = (1..999).map(|leaf| format!("0 {leaf}\n")).join("");
    let [out, _] = run(3, "solve - --vacate 1 --at-most 997 --memory 50M --json", &star);
    assert!(out.contains("memory limit"), "{out}");
}
