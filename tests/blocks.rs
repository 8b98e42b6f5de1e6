//! Blocks and compact shapes, through the real binary.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

fn solve(flags: &str, input: String) -> Value {
    let mut command = cargo_bin_cmd!("pegsat");
    let run = command.args(["solve", "--json"]).args(flags.split(' ')).write_stdin(input);
    let answer: Value =
        serde_json::from_slice(&run.assert().success().get_output().stdout).unwrap();
    assert_eq!(answer["checked"], true, "{flags}");
    answer
}

fn assert_won_by(method: &str, flags: &str, input: String) {
    let answer = solve(flags, input);
    assert_eq!(
        (&answer["verdict"], &answer["decided_by"]),
        (&json!("winnable"), &json!(method)),
        "{flags}"
    );
}

fn shape(contains: impl Fn(i32, i32) -> bool) -> String {
    let square = (-60..60).flat_map(|x| (-60..60).map(move |y| [x, y]));
    json!({"pegs": square.filter(|&[x, y]| contains(x, y)).collect::<Vec<_>>()}).to_string()
}

#[test]
fn boxes_are_built_in_any_dimension() {
    for block in
        ["100x100", "2x500", "10x11x13", "4x2x5x2x4", "99x99 --at-most 2", "9x9x9 --at-most 2"]
    {
        assert_won_by("blocks", &format!("--block {block}"), String::new());
    }
}

#[test]
fn a_side_that_three_divides_loses() {
    assert_eq!(solve("--block 99x100", String::new())["verdict"], "unwinnable");
}

#[test]
fn a_block_can_finish_on_a_chosen_cell() {
    assert_won_by("search", "--block 40x40 --finish 21,21", String::new());
}

#[test]
fn compact_shapes_of_a_thousand_pegs_are_cleared() {
    let within = |x, y, side| (0..side).contains(&x) && (0..side).contains(&y);
    for problem in [
        shape(|x, y| within(x, y, 46) && x <= y),
        shape(|x, y| x.abs() + y.abs() <= 24),
        shape(|x, y| x * x + y * y <= 400),
        shape(|x, y| within(x, y, 50) && x.min(y) < 14),
        shape(|x, y| within(x, y, 35) && (7 * x + 13 * y * y + x * y) % 97 != 0),
    ] {
        assert_won_by("search", "- --at-most 2 --threads 1", problem);
    }
}

#[test]
fn a_large_answer_is_summarised() {
    let run = cargo_bin_cmd!("pegsat").args(["solve", "--block", "200x200"]).assert().success();
    assert!(run.get_output().stdout.len() < 10_000);
}
