use super::*;

#[test]
fn a_win_shows_the_position_then_the_moves() {
    let run = Workdir::new().run("pegsat solve --diagram XXOX --finish b1");
    assert_eq!(run.status, 0);
    assert!(
        run.out.starts_with("Unbounded board, 3 pegs")
            && run.out.contains("(0,0)-(2,0) (3,0)-(1,0)"),
        "{}",
        run.out
    );
    assert!(run.out.contains("Certificate checked") && !run.out.contains('\x1b'));
}

#[test]
fn the_solver_alone_proves_a_loss_that_the_colouring_confirms() {
    let workdir = Workdir::new();
    let answer = workdir.json("solve --block 2x3 --engine sat --no-invariants --certificate c");
    assert_eq!(
        answer,
        serde_json::json!({"verdict": "unwinnable", "decided_by": "sat", "colouring": "refutes", "checked": true, "board": "unbounded"})
    );
    assert_eq!(workdir.json("check c --export proofs")["verdict"], "unwinnable");
    assert!(workdir.read("proofs/refutation-1.cnf").starts_with("p cnf "));
    assert_eq!(
        workdir.read("proofs/refutation-1.lrat").lines().last().unwrap().split(' ').nth(1),
        Some("0")
    );
}

#[test]
fn every_engine_certifies_a_loss_on_which_the_colouring_is_silent() {
    let workdir = Workdir::new().with("lost.json", LOST).with("other.txt", "XXO");
    for engine in ["auto", "sat", "search", "search --no-invariants"] {
        let answer =
            workdir.json(&format!("solve lost.json --engine {engine} --no-check --certificate c"));
        assert_eq!([&answer["verdict"], &answer["colouring"]], ["unwinnable", "silent"]);
        assert_eq!(answer["checked"], false);
        assert_eq!(workdir.json("check - --problem lost.json < c")["verdict"], "unwinnable");
    }
    workdir.fails(1, "pegsat check c --problem other.txt", "another problem");
}

#[test]
fn bad_input_is_refused_before_any_long_work() {
    let workdir = Workdir::new().with("off.json", r#"{"holes":[[0,0]],"pegs":[[1,0]]}"#);
    workdir.fails(2, "pegsat solve off.json", "pegs[0]: [1,0] is off the board");
    workdir.fails(
        2,
        &format!("pegsat solve {HARD} --certificate no/such/c"),
        "cannot write no/such/c",
    );
    workdir.fails(2, &format!("pegsat solve {HARD} --html ."), "cannot write .");
    workdir.fails(2, "pegsat solve --block 2 --timeout soon", "number of seconds");
    workdir.fails(2, "pegsat solve --block 2 --memory lots", "like 500M");
    workdir.fails(2, "pegsat solve --block 2 --encoding event", "needs --engine sat");
    workdir.fails(2, "pegsat check absent", "cannot read absent");
    workdir.fails(1, "pegsat check /dev/zero", "first line");
}

#[test]
fn a_limit_that_runs_out_gives_unknown_and_no_certificate() {
    let workdir = Workdir::new();
    for engine in ["auto", "search", "sat", "sat --solver varisat"] {
        let answer = workdir
            .json_with(3, &format!("solve {HARD} --engine {engine} --timeout 0.3 --certificate c"));
        assert_eq!([&answer["verdict"], &answer["reason"]], ["unknown", "the time limit ran out"]);
    }
    let answer =
        workdir.json_with(3, &format!("solve {HARD} --engine search --no-invariants --memory 40M"));
    assert_eq!(answer["reason"], "the memory limit ran out");
    assert!(workdir.files().is_empty());
}

#[test]
fn a_cap_on_address_space_gives_unknown_too() {
    let run = Workdir::new().run(&format!(
        "ulimit -v 250000; pegsat solve {HARD} --engine search --no-invariants --threads 2"
    ));
    assert!(run.status == 3 && run.out.contains("memory"), "{} {}", run.status, run.err);
}

#[test]
fn check_keeps_to_its_own_limits() {
    let workdir = Workdir::new().with("lost.json", LOST);
    workdir.json("solve lost.json --engine search --no-invariants --certificate c");
    assert_eq!(workdir.json_with(3, "check c --timeout 0")["verdict"], "unknown");
    assert_eq!(workdir.json_with(3, "check c --memory 1M")["verdict"], "unknown");
}

#[test]
fn a_tiny_certificate_cannot_make_check_allocate_without_bound() {
    let workdir = Workdir::new();
    workdir.json("solve --diagram XOOX --engine search --no-invariants --certificate c");
    let mut bytes = fs::read(workdir.path("c")).unwrap();
    let data = bytes.split_off(bytes.iter().position(|&byte| byte == b'\n').unwrap());
    let line = String::from_utf8(bytes)
        .unwrap()
        .replace(r#""layers":[0]"#, r#""layers":[99999999999999]"#);
    let workdir = workdir.with("c", [line.into_bytes(), data].concat());
    workdir.fails(1, "ulimit -v 700000; pegsat check c", "ends early");
}

#[test]
fn long_work_reports_progress_on_standard_error() {
    let run = Workdir::new().run(&format!("pegsat solve {HARD} --timeout 2.5 --json"));
    assert!(run.err.contains(" s] ") && run.err.contains("sweeps"), "{}", run.err);
    assert_eq!(run.out.lines().count(), 1);
}

#[test]
fn every_command_has_examples_a_manual_page_and_completions() {
    let workdir = Workdir::new();
    let (help, completions) =
        (workdir.run("pegsat --help").out, workdir.run("pegsat completions bash").out);
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert_eq!(commands.len(), 18);
    for command in commands {
        assert!(
            workdir.run(&format!("pegsat {command} --help")).out.contains("Example"),
            "{command}"
        );
        assert!(workdir.run(&format!("pegsat man {command}")).out.contains(".TH"), "{command}");
        assert!(completions.contains(command));
    }
}

#[test]
#[cfg(not(feature = "cadical"))]
fn the_pure_rust_build_says_that_it_lacks_cadical() {
    Workdir::new().fails(2, "pegsat solve --block 2 --solver cadical", "`cadical` feature");
}
