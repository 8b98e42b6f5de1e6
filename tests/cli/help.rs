//! Runs the examples of each `--help`, as `docs.rs` runs those of the manual.

use varisat::Solver;

use super::*;

/// The commands with an example that calls `cadical` or GNU parallel.
const WITH_OTHER_PROGRAMS: [&str; 3] = ["decode", "compare", "split"];

fn help(command: &str) -> String {
    Workdir::new().run(&format!("pegsat {command} --help")).out
}

/// The first words of the lines under `heading`.
fn listed(help: &str, heading: &str) -> Vec<String> {
    let lines = help
        .lines()
        .skip_while(|line| *line != heading)
        .skip(1)
        .take_while(|line| !line.is_empty());
    let lines = lines.filter(|line| !line.starts_with("   "));
    lines.map(|line| line.split_whitespace().next().unwrap().to_owned()).collect()
}

fn run_examples(command: &str) -> Workdir {
    let puzzle = r#"{"pegs":[[0,0],[1,0],[3,0],[3,1]]}"#;
    let workdir =
        ["puzzle.json", "puzzle.txt"].iter().fold(Workdir::new(), |it, name| it.with(name, puzzle));
    let workdir =
        workdir.with("puzzles.jsonl", "XXOX\nXX/XX\n").with("problems.jsonl", "XXOX\nXXX\n");
    let before = "mkdir -p .local/share/bash-completion/completions; pegsat solve puzzle.json --certificate proof.cert";
    assert_eq!(workdir.run(before).status, 0);
    let text = help(command);
    let examples =
        text.lines().skip_while(|line| !line.ends_with("xample:") && *line != "Examples:").skip(1);
    let examples: Vec<_> = examples.take_while(|line| !line.is_empty()).collect();
    assert!(!examples.is_empty(), "{command} has no example");
    for example in examples {
        let run = workdir.run(&format!("HOME=$PWD; {example}"));
        assert_eq!(run.status, 0, "{example}\n{}", run.err);
    }
    workdir
}

#[test]
fn every_example_of_the_help_runs() {
    let words =
        listed(&help("analyze"), "Words:").into_iter().map(|word| format!("analyze {word}"));
    let commands: Vec<_> =
        listed(&help(""), "Commands:").into_iter().chain(words).chain([String::new()]).collect();
    assert!(commands.len() > 25, "{commands:?}");
    let is_alone =
        |command: &&String| *command != "help" && !WITH_OTHER_PROGRAMS.contains(&command.as_str());
    commands.iter().filter(is_alone).for_each(|command| drop(run_examples(command)));
}

#[test]
#[ignore = "needs cadical and GNU parallel"]
fn the_examples_with_other_programs_run() {
    WITH_OTHER_PROGRAMS.iter().for_each(|command| drop(run_examples(command)));
}

#[test]
fn the_formulas_of_the_examples_have_models() {
    let workdir = run_examples("encode");
    for name in ["block.cnf", "triangle.cnf"] {
        let mut solver = Solver::new();
        solver.add_dimacs_cnf(workdir.read(name).as_bytes()).unwrap();
        assert!(solver.solve().unwrap(), "{name}");
    }
}

#[test]
fn each_word_of_analyze_shows_only_its_flags() {
    let has =
        |word: &str, flag: &str| help(&format!("analyze {word}")).contains(&format!("  --{flag} "));
    assert!(has("difficulty", "list") && !has("hints", "list"));
    assert!(has("hints", "certificate") && !has("count", "certificate"));
    assert!(has("hints", "finish") && !has("fewest", "finish"));
    assert!(has("shortest", "engine") && !has("order", "engine") && !has("order", "batch"));
}
