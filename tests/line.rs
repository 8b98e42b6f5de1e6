//! Pegs in one line, through the real binary.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// The word laid out from the origin in steps of `step`.
fn problem(word: &str, step: &[i64]) -> Value {
    let places = word.match_indices('X').map(|(place, _)| place as i64);
    let cell = |place: i64| step.iter().map(|part| part * place).collect::<Vec<_>>();
    json!({"pegs": places.map(cell).collect::<Vec<_>>()})
}

fn solve(problem: &Value, flags: &[&str]) -> Value {
    let mut command = cargo_bin_cmd!("pegsat");
    let run = command.args(["solve", "-", "--json"]).args(flags).write_stdin(problem.to_string());
    let answer: Value =
        serde_json::from_slice(&run.assert().success().get_output().stdout).unwrap();
    assert_eq!(answer["checked"], true);
    answer
}

#[test]
fn long_lines_are_decided_along_any_axis() {
    let winning = format!("XX{}OO{}{}XX", "OX".repeat(999), "XX".repeat(999), "XO".repeat(999));
    // Six more pegs in a row change no colour's parity.
    let losing = format!("{winning}XXXXXX");
    for step in [&[1][..], &[0, 1], &[0, 0, -1]] {
        for (word, verdict) in [(&winning, "winnable"), (&losing, "unwinnable")] {
            let answer = solve(&problem(word, step), &[]);
            assert_eq!(
                (&answer["verdict"], &answer["decided_by"]),
                (&json!(verdict), &json!("automaton"))
            );
        }
    }
}

#[test]
fn a_full_row_keeps_half_its_pegs() {
    let row = problem(&"X".repeat(1000), &[1]);
    assert_eq!(solve(&row, &["--at-most", "500"])["verdict"], "winnable");
    assert_eq!(solve(&row, &["--at-most", "499"])["verdict"], "unwinnable");
}

#[test]
fn the_reason_is_given_in_words() {
    for (word, reason) in [
        ("XXXX", "no vacancy"),
        ("XXXX", "(●)  ●   ●  (●)"),
        ("XXOXOOXX", "kernel XX"),
        ("XXOXXX", "(●) (●)  ·   ●"),
        ("XXOXXX", "are a chain end"),
    ] {
        let run = cargo_bin_cmd!("pegsat").args(["solve", "--diagram", word]).assert().success();
        let text = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
        assert!(text.contains(reason) && !text.contains("Proposition"), "{text}");
    }
}
