//! Batches of every task, their folders, `--expect`, and graded sets of puzzles.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::*;

const LEVELS: &str = r#"{"name":"same","pegs":[[0,0],[1,0],[3,0]],"meta":"the secret"}
{"name":"same","pegs":[[0,0],[1,0],[2,0]]}
{"name":"../../up","pegs":[[0,0],[1,0]]}
"#;

fn lines(workdir: &Workdir, status: i32, arguments: &str) -> Vec<Value> {
    let run = workdir.run(&format!("pegsat {arguments} --json"));
    assert_eq!(run.status, status, "{arguments}: {}{}", run.out, run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_certified_task_keeps_its_certificates_in_one_folder_and_resumes() {
    let workdir = Workdir::new().with("q", LEVELS);
    let words = ["finishes", "fewest", "hints", "shortest", "most", "sweep"];
    for task in words.map(|word| format!("analyze {word}")).into_iter().chain(["solve".into()]) {
        let command = format!("{task} --batch q --certificates d");
        let (first, again) = (lines(&workdir, 0, &command), lines(&workdir, 0, &command));
        assert_eq!(first.len(), 3);
        for (mut first, mut again) in first.into_iter().zip(again) {
            assert_eq!(
                again.as_object_mut().unwrap().remove("resumed"),
                Some(true.into()),
                "{task}"
            );
            for line in [&mut first, &mut again] {
                line.as_object_mut().unwrap().remove("decided_by");
            }
            assert_eq!(first, again);
        }
    }
    assert_eq!(
        (lines(&workdir, 0, "check d").len(), workdir.files()),
        (21, vec!["d".into(), "q".into()])
    );
    workdir.fails(2, "pegsat analyze count --batch q --certificates d", "no certificates");
}

#[test]
fn a_kept_file_that_is_damaged_or_about_another_problem_is_set_aside() {
    let (workdir, command) = (Workdir::new().with("q", LEVELS), "solve --batch q --certificates d");
    let first = lines(&workdir, 0, command);
    let file = |line: usize| workdir.path(first[line]["file"].as_str().unwrap());
    fs::copy(file(0), file(1)).unwrap();
    fs::write(file(2), "notes").unwrap();
    assert!(lines(&workdir, 1, "check d").iter().any(|line| line["error"].is_string()));
    let again = lines(&workdir, 0, command);
    assert_eq!((&again[1]["verdict"], again[1].get("resumed")), (&"unwinnable".into(), None));
    assert_eq!(fs::read(file(2).with_extension("rejected")).unwrap(), b"notes");
    assert_eq!(lines(&workdir, 0, "check d").len(), 3);
}

#[test]
fn only_the_expected_verdict_passes() {
    let workdir = Workdir::new().with("q", LEVELS).with("none", "");
    workdir.json("solve --block 2x2 --expect winnable --certificate won.cert");
    workdir.json("analyze fewest --block 2x2 --certificate claim.cert");
    workdir.json("check won.cert --expect winnable");
    workdir.fails(1, "pegsat solve --block 3x3 --expect winnable", "expected winnable, but");
    workdir.fails(1, "pegsat solve --batch q --expect winnable", "line 2: expected");
    workdir.fails(1, "pegsat check won.cert claim.cert --expect winnable", "claim.cert: expected");
    workdir.fails(2, "pegsat solve --batch none --expect winnable", "no verdict");
    workdir.fails(2, "mkdir empty; pegsat check won.cert empty", "no certificate");
    workdir.json_with(3, &format!("solve {HARD} --timeout 0.1 --expect unwinnable"));
}

#[test]
fn a_batch_of_formulas_has_a_file_for_each_and_gives_no_meta_away() {
    let workdir = Workdir::new().with("q", LEVELS);
    for line in lines(&workdir, 0, "encode --batch q -o d") {
        let formula = workdir.read(line["file"].as_str().unwrap());
        assert!(formula.contains("\np cnf ") && !formula.contains("secret"));
    }
    assert_eq!(fs::read_dir(workdir.path("d")).unwrap().count(), 3);
}

#[test]
fn stored_games_are_replayed_and_a_bad_one_costs_only_its_line() {
    let games = [r#"[{"from":[0],"to":[2]}]"#, r#""0-2""#, r#"[{"from":[0],"to":[3]}]"#, "null"];
    let games = games.map(|game| format!(r#"{{"problem":{{"pegs":[[0],[1]]}},"jumps":{game}}}"#));
    let found = lines(&Workdir::new().with("q", games.join("\n")), 2, "review --batch q");
    assert!(found[0]["status"] == "won" && found[1]["status"] == "won");
    assert!(found[2]["error"].as_str().unwrap().contains("line 3"));
    assert!(found[3]["error"].as_str().unwrap().contains("no game"));
}

#[test]
fn a_hint_is_answered_before_the_next_line_is_sent() {
    let workdir = Workdir::new();
    let mut server = workdir.shell("pegsat analyze hints --batch - --json");
    let mut server = server.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(server.stdout.take().unwrap()).lines();
    for (row, hints) in
        [("XXOX".to_owned(), 1), ("XX".to_owned() + &"OX".repeat(3_000), 1), ("XXX".into(), 0)]
    {
        writeln!(server.stdin.as_ref().unwrap(), "{row}").unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["winning_jumps"].as_array().unwrap().len(), hints);
    }
    assert!(server.wait().unwrap().success());
}

#[test]
fn a_graded_set_keeps_to_both_ranges_and_uses_several_sizes() {
    let workdir = Workdir::new();
    let set =
        lines(&workdir, 0, "design --within english --pegs 6..9 --count 8 --chance 0.02..0.2");
    let sizes: Vec<_> =
        set.iter().map(|it| it["problem"]["pegs"].as_array().unwrap().len()).collect();
    assert!(set.len() == 8 && sizes.iter().all(|size| (6..=9).contains(size)));
    assert!(sizes.iter().min() < sizes.iter().max());
    assert!(set.iter().all(|it| (0.02..=0.2).contains(&it["chance"].as_f64().unwrap())));
    workdir.fails(2, "pegsat design --within english --pegs 9..6", "the smaller one");
    workdir.fails(2, "pegsat design --within english --pegs 6 --chance 1..5", "from 0 to 1");
}
