//! `solve --batch`, commands that feed each other, and what `--stats` and `--verbose` show.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::*;

fn lines(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_line_is_answered_in_order_and_a_bad_one_costs_only_itself() {
    let file =
        "\u{feff}{\"name\":\"pair\",\"pegs\":[[0],[1]]}\r\n\r\n{\"pegs\":[]}\r\n{\"pegs\r\nXXX";
    let run = Workdir::new().with("p", file).run("pegsat solve --batch p --json");
    let [won, empty, cut, lost] = &lines(&run)[..] else { panic!("{}", run.out) };
    assert_eq!((&won["name"], &won["verdict"]), (&"pair".into(), &"winnable".into()));
    assert!(empty["error"].as_str().unwrap().starts_with("line 3: pegs: there must be"));
    assert!(cut["error"].as_str().unwrap().starts_with("line 4, column 6: "));
    assert_eq!((&lost["line"], &lost["verdict"], run.status), (&5.into(), &"unwinnable".into(), 2));
}

#[test]
fn the_time_limit_is_for_each_problem() {
    let script = format!(
        "(pegsat show {HARD} --json; echo XX) | pegsat solve --batch - --json --timeout 0.3 --threads 1"
    );
    let run = Workdir::new().run(&script);
    let verdicts: Vec<Value> = lines(&run).iter().map(|line| line["verdict"].clone()).collect();
    assert_eq!((verdicts, run.status), (vec!["unknown".into(), "winnable".into()], 3));
}

#[test]
fn an_answer_comes_before_the_next_line_is_written() {
    let workdir = Workdir::new();
    let mut shell = workdir.shell("pegsat solve --batch -");
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (row, answer) in [("XXOX", "XXOX: winnable"), ("XXX", "XXX: unwinnable")] {
        writeln!(child.stdin.as_ref().unwrap(), "{row}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(answer));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_endless_batch_ends_with_its_reader() {
    let run = Workdir::new().run("yes XXOX | pegsat solve --batch - | head -3");
    assert_eq!((run.out.lines().count(), run.err.as_str()), (3, ""));
}

#[test]
fn what_one_command_prints_the_next_reads() {
    for (first, wins) in [
        ("pegsat enumerate --pegs 5", 89),
        ("pegsat enumerate --pegs 5 --diagrams", 89),
        ("pegsat design --pegs 6 --within english --count 3 --json", 3),
        (
            "pegsat design --pegs 6 --within english --count 3 --json | pegsat analyze order - --json",
            3,
        ),
        ("pegsat army --row 3 --json | pegsat show - --json", 1),
        ("pegsat solve --block 2x2 --certificate - 2>/dev/null | pegsat check - --json", 1),
    ] {
        let run = Workdir::new().run(&format!("{first} | pegsat solve --batch - --json"));
        assert_eq!((run.out.matches("\"winnable\"").count(), run.status), (wins, 0), "{first}");
    }
    let drawn =
        Workdir::new().run("pegsat solve --block 3x3 --certificate - | pegsat render - -o -");
    assert!(drawn.out.contains("Unwinnable"), "{}", drawn.err);
}

#[test]
fn a_batch_of_graphs_takes_its_vacancy_from_the_flags() {
    // The path and the star on four vertices.
    let run = Workdir::new().with("g", "Ch\nCs\n").run("pegsat solve --batch g --vacate 1");
    assert!(
        run.out.starts_with("Ch: winnable") && run.out.contains("Cs: unwinnable"),
        "{}",
        run.out
    );
}

#[test]
fn statistics_have_each_solver_s_conflicts_and_come_only_on_request() {
    let workdir = Workdir::new();
    for solver in ["cadical", "varisat"].into_iter().skip(usize::from(!cfg!(feature = "cadical"))) {
        let flags = format!("--engine sat --no-invariants --solver {solver} --stats");
        let answer = workdir.json(&format!("solve --block 2x3 {flags}"));
        let entries = answer["statistics"].as_array().unwrap();
        let entry = entries.iter().find(|it| it["method"] == "sat").unwrap();
        assert!(entry["conflicts"].as_u64() > Some(0) && entry["ending"] == "decided", "{entry}");
        assert_eq!(entries.last().unwrap()["method"], "checker");
    }
    assert!(workdir.json("solve --block 2x3").get("statistics").is_none());
    let logged = workdir.run("pegsat solve --diagram XXO/OOX --board drawn --verbose --json");
    assert!(logged.err.contains("checker: decided after"), "{}", logged.err);
}

#[test]
fn a_json_array_is_a_batch_whose_faults_keep_their_lines() {
    let file = "[\n {\"pegs\": [[0], [1]]},\n {\"name\": 1,\n  \"pegs\": 2}, \"XXX\"\n]\n";
    let run = Workdir::new().with("p", file).run("pegsat solve --batch p --json");
    let [won, bad, lost] = &lines(&run)[..] else { panic!("{}", run.out) };
    assert_eq!((&won["verdict"], &lost["verdict"]), (&"winnable".into(), &"unwinnable".into()));
    assert_eq!((&bad["error"], &lost["line"]), (&"line 3: expected a string".into(), &3.into()));
}

#[test]
fn a_listed_pattern_is_never_mistaken_for_a_whole_board() {
    let script = "pegsat enumerate --pegs 8 --diagrams | grep -E '^(X*O?X*O?/?){3}$' | pegsat solve --batch -";
    let run = Workdir::new().run(script);
    assert!(run.status == 0 && run.out.contains("XXXO/"), "{}", run.out);
}
