//! `pegsat enumerate`, through the real binary.

use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use pegsat::Problem;
use serde_json::{Value, json};

fn enumerate(flags: &str) -> Output {
    cargo_bin_cmd!("pegsat").arg("enumerate").args(flags.split(' ')).output().unwrap()
}

#[test]
fn counts_are_right_on_every_lattice() {
    for (flags, patterns, placements) in [
        ("--pegs 1", 1, 1),
        ("--pegs 7", 5539, 44060),
        ("--pegs 12 --dimensions 1", 38, 75),
        // Moore and Eppstein's n² - 7n + 15 placements for an even n, one of which is a palindrome.
        ("--pegs 20000 --dimensions 1", 199_930_008, 399_860_015),
        ("--pegs 5 --lattice diagonal", 1298, 10176),
        ("--pegs 4 --dimensions 3", 17, 372),
        ("--pegs 5 --lattice triangular", 258, 2952),
    ] {
        let counts: Value =
            serde_json::from_slice(&enumerate(&format!("{flags} --count --json")).stdout).unwrap();
        assert_eq!(
            counts,
            json!({"patterns": patterns, "placements": placements, "uncertified": ["patterns", "placements"]}),
            "{flags}"
        );
    }
}

#[test]
fn a_list_is_one_problem_for_each_pattern() {
    let list = String::from_utf8(enumerate("--pegs 5").stdout).unwrap();
    let problems: Vec<Problem> =
        list.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(problems.len(), 89);
    assert!(problems.iter().all(|problem| problem.pegs().len() == 5));
}

#[test]
fn absurd_requests_are_refused_by_name() {
    for (flags, cause) in [
        ("--pegs 0", "--pegs"),
        ("--pegs 17", "1 to 16"),
        ("--pegs 1000001 --dimensions 1", "1 to 1,000,000"),
        ("--pegs 3 --dimensions 1 --lattice diagonal", "diagonal"),
        ("--pegs 3 --dimensions 7", "--dimensions"),
        ("--pegs 3 --dimensions 3 --lattice triangular", "triangular"),
    ] {
        let run = enumerate(flags);
        assert_eq!(run.status.code(), Some(2), "{flags}");
        assert!(String::from_utf8_lossy(&run.stderr).contains(cause), "{flags}");
    }
}

#[test]
fn a_limit_that_runs_out_gives_no_count() {
    for limit in ["--timeout 0.05", "--memory 20M"] {
        let run = enumerate(&format!("--pegs 16 --count {limit}"));
        assert_eq!((run.status.code(), run.stdout.len()), (Some(3), 0), "{limit}");
    }
}
