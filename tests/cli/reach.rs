//! Scattered, large and full positions, and what is said when one is too hard.

use serde_json::json;

use super::known_answers::problems;
use super::*;

#[test]
fn every_large_position_is_decided() {
    for problem in problems("large") {
        let answer = Workdir::new().with("p", problem.to_string()).json("solve p");
        let expected = problem["meta"]["verdict"].as_str().unwrap_or("winnable");
        assert_eq!(answer["verdict"], expected, "{}", problem["name"]);
    }
}

#[test]
fn a_scattered_loss_marks_few_pegs() {
    let problem = problems("plane").into_iter().find(|it| it["name"] == "plane-025-44in11");
    let workdir = Workdir::new().with("p", problem.unwrap().to_string());
    assert_eq!(workdir.json("solve p --threads 1 --certificate c")["decided_by"], "trees");
    let line: Value = serde_json::from_str(workdir.read("c").lines().next().unwrap()).unwrap();
    assert_eq!(line["proof"]["loss"]["end"]["trees"]["marked"].as_array().unwrap().len(), 2);
    assert_eq!(workdir.json("check c")["verdict"], "unwinnable");
}

#[test]
fn the_fewest_pegs_of_islands_are_their_sum() {
    let problem = problems("large").into_iter().find(|it| it["name"] == "large-026-islands40");
    let workdir = Workdir::new().with("p", problem.unwrap().to_string());
    assert_eq!(workdir.json("analyze fewest p --certificate c")["fewest"], 40);
    assert_eq!(workdir.json("check c")["claim"], json!({"fewest": 40}));
}

#[test]
fn the_finishes_of_a_long_line_come_from_the_automaton() {
    let line = format!("XX{}OO{}{}XX", "OX".repeat(300), "XX".repeat(200), "XO".repeat(300));
    let workdir = Workdir::new().with("p", line);
    assert_eq!(
        workdir.json("analyze finishes p --certificate c")["finishes"].as_array().unwrap().len(),
        2
    );
    assert!(workdir.read("c").contains("last_jump"));
}

#[test]
fn the_losses_of_full_boards_have_short_proofs() {
    for problem in problems("ends") {
        let workdir = Workdir::new().with("p", problem.to_string());
        let answer = workdir.json("solve p --simplest --certificate c");
        assert_eq!(answer["decided_by"], "pagoda", "{}", problem["name"]);
        assert!(workdir.read("c").len() < 30_000, "{}", problem["name"]);
        assert_eq!(workdir.json("check c")["verdict"], "unwinnable");
    }
}

#[test]
fn unknown_says_how_few_pegs_were_reached_and_how_far_each_method_got() {
    let answer = Workdir::new().json_with(3, &format!("solve {HARD} --timeout 3"));
    assert!((1..44).contains(&answer["fewest_reached"].as_u64().unwrap()), "{answer}");
    assert!(answer["tried"]["beam"].as_str().unwrap().contains("width"), "{answer}");
}

#[test]
fn counting_and_the_window_get_the_credit_for_their_losses() {
    let by = |flags: &str| Workdir::new().json(&format!("solve {flags}"))["decided_by"].clone();
    assert_eq!(by("--block 5x5 --max-jumps 1"), "counting");
    assert_eq!(by("--diagram XXOOOOOO/OOOOOOXX"), "window");
}

#[test]
fn only_the_named_methods_run() {
    let workdir = Workdir::new();
    let answer = workdir.json("solve --block 2x3 --method colouring,search --stats");
    let ran = answer["statistics"].as_array().unwrap().iter().map(|it| it["method"].clone());
    assert_eq!(ran.collect::<Vec<_>>(), ["colouring", "checker"]);
    let answer = workdir.json_with(3, "solve --diagram XXX --method beam");
    assert_eq!(answer["reason"], "the chosen methods cannot decide this problem");
    workdir.fails(2, "pegsat solve --block 2x3 --method guess", "possible values");
}
