use super::*;

#[test]
fn a_bad_line_is_reported_by_number_and_the_rest_still_run() {
    let lines = [
        r#"{"pegs":[[0],[1]]}"#,
        "",
        r#"{"pegs":[[0],[0]]}"#,
        r#"{"name":"three","pegs":[[0],[1],[2]]}"#,
    ];
    let workdir = Workdir::new().with("set.jsonl", format!("\u{feff}{}", lines.join("\r\n")));
    let run = workdir.run(
        "pegsat compare set.jsonl --json --encoding parallel,sweep --solver varisat --plot p.svg",
    );
    assert!(
        run.status == 2 && run.err.contains("line 3: pegs: [0] is listed twice"),
        "{}",
        run.err
    );
    let rows: Vec<Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts = |row: &Value| {
        row["methods"]
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| entry["verdict"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(verdicts(&rows[0]), ["unknown", "unknown", "winnable", "winnable", "winnable"]);
    assert_eq!(verdicts(&rows[1]), ["unwinnable"; 5]);
    assert!(rows[0]["methods"][2]["clauses"].as_u64() > Some(0) && rows[1]["name"] == "three");
    assert!(workdir.read("p.svg").contains(">sweep/varisat</text>"));
}

#[test]
fn a_seed_fixes_the_random_positions() {
    let problem = |seed| {
        Workdir::new().json(&format!("compare --random 1 --seed {seed} --board english --pegs 9"))["problem"].clone()
    };
    assert!(problem(1) == problem(1) && problem(1) != problem(2));
    assert_eq!(problem(1)["pegs"].as_array().unwrap().len(), 9);
}

#[test]
fn the_table_sums_up_every_position_of_a_small_board() {
    let workdir = Workdir::new();
    let table = workdir.run("pegsat compare --all --board rectangle:3x1 --method search").out;
    assert!(
        table.contains("7 problems")
            && table.lines().any(|line| line.split_whitespace().eq(["winnable", "5"])),
        "{table}"
    );
    workdir.fails(2, "pegsat compare --all --board english", "over the limit");
}

#[test]
fn a_solver_that_never_ran_gets_no_credit() {
    let workdir = Workdir::new().with("three.jsonl", r#"{"pegs":[[0],[1],[2]]}"#);
    let entry = |flags| {
        workdir.json(&format!("compare three.jsonl --method sat {flags}"))["methods"][0].clone()
    };
    let (helped, alone) = (entry(""), entry("--no-invariants"));
    assert!(helped["forestalled"] == true && helped["decided_by"] != "sat", "{helped}");
    assert!(alone.get("forestalled").is_none() && alone["decided_by"] == "sat", "{alone}");
    let table = workdir.run("pegsat compare three.jsonl --method sat,search").out;
    let has_row = |row: &str| table.lines().any(|line| line.split_whitespace().eq(row.split(' ')));
    assert!(has_row("unwinnable 0 0") && has_row("by an invariant first 1 1"), "{table}");
}

#[test]
fn every_column_gets_the_same_help() {
    let workdir = Workdir::new();
    let forestalled = |problem: &str| {
        fs::write(workdir.path("p"), problem).unwrap();
        let row = workdir.json("compare p --method sat,search,beam --outside : --timeout 600");
        let entries = row["methods"].as_array().unwrap().iter();
        entries.map(|entry| entry["forestalled"] == true).collect::<Vec<_>>()
    };
    // A colouring refutes the first, and only a pagoda the second.
    let holes = r#""holes":[[0,0],[1,0],[2,0],[0,1],[1,1],[2,1],[0,2],[1,2],[2,2]]"#;
    for (pegs, finish) in [("[[0,0],[1,0],[0,1],[1,1]]", "[1,2]"), ("[[0,0],[1,1]]", "[2,2]")] {
        let problem = format!(r#"{{{holes},"pegs":{pegs},"goal":{{"exactly":[{finish}]}}}}"#);
        assert_eq!(forestalled(&problem), [true; 4]);
    }
    assert_eq!(forestalled(r#"{"pegs":[[0],[1]]}"#), [false; 4]);
}

#[test]
fn embedded_and_outside_solvers_get_the_same_sweep() {
    let workdir = Workdir::new().with("p", r#"{"pegs":[[0],[1],[3],[5],[7]]}"#);
    let flags = "--method sat --encoding sweep --outside 'cp {formula} sweep.cnf'";
    let embedded = &workdir.json(&format!("compare p {flags}"))["methods"][0];
    let header = format!("p cnf {} {}\n", embedded["variables"], embedded["clauses"]);
    assert!(workdir.read("sweep.cnf").contains(&header), "{header}");
}

const WIN_AND_LOSS: &str = r#"{"pegs":[[0],[1]],"holes":[[0],[1],[2]],"goal":{"exactly":[[2]]}}
{"pegs":[[0],[1],[2]]}"#;

/// The exit status, and the last method's entry for the win and for the loss.
fn with_outside(workdir: &Workdir, flags: &str) -> (i32, Vec<Value>) {
    let run = workdir.run(&format!("pegsat compare set --json --no-invariants {flags}"));
    let last = |line| {
        serde_json::from_str::<Value>(line).unwrap()["methods"].as_array().unwrap().last().cloned()
    };
    (run.status, run.out.lines().filter_map(last).collect())
}

#[test]
fn an_outside_answer_counts_only_once_it_is_checked() {
    let workdir = Workdir::new().with("set", WIN_AND_LOSS);
    let saying = |answer: &str, methods: &str| {
        with_outside(&workdir, &format!("--method {methods} --outside 'printf \"{answer}\"; :'"))
    };
    // The jump is played, which leaves a peg on the last cell alone.
    let (status, entries) = saying("s SATISFIABLE\\nv 1 -2 -3 4 0", "search");
    assert!(entries[0]["checked"] == true && entries[0]["par2"] == entries[0]["seconds"]);
    assert!(status == 1 && entries[1]["checked"] == false && entries[1]["par2"] == 20.0);

    let standings = |(status, entries): (i32, Vec<Value>)| {
        assert!(entries.iter().all(|entry| entry["verdict"] == "unknown"));
        let of = |it: &Value| {
            format!("{} {}", it["unproved_loss"].as_str().unwrap(), it["par2"] == 20.0)
        };
        (status, of(&entries[0]), of(&entries[1]))
    };
    let claim = "s UNSATISFIABLE";
    assert_eq!(
        standings(saying(claim, "search")),
        (1, "refuted true".into(), "confirmed false".into())
    );
    assert_eq!(standings(saying(claim, "colouring")).1, "unconfirmed true");
}

#[test]
fn an_outside_proof_is_checked() {
    let workdir = Workdir::new()
        .with("set", WIN_AND_LOSS.lines().last().unwrap())
        .with("bad", "9999 0 1 0\n");
    workdir.json("solve set --engine sat --no-invariants --certificate c");
    workdir.json("check c --export .");
    let entry = |proof| {
        let solver = format!("cp {proof} {{proof}}; echo s UNSATISFIABLE; :");
        with_outside(&workdir, &format!("--method colouring --outside '{solver}'")).1.remove(0)
    };
    let (good, bad) = (entry("refutation-1.lrat"), entry("bad"));
    assert!(good["verdict"] == "unwinnable" && good["checked"] == true, "{good}");
    assert!(bad["verdict"] == "unknown" && bad["unproved_loss"] == "confirmed", "{bad}");
}

#[test]
fn each_seed_gives_an_outside_solver_the_same_clauses_in_another_order() {
    let workdir = Workdir::new().with("set", WIN_AND_LOSS.lines().last().unwrap());
    let flags = "--method colouring --outside 'cp {formula} {seed}.cnf' --seeds 2 --summary sum";
    assert!(with_outside(&workdir, flags).1[0]["reason"].as_str().unwrap().contains("no `s` line"));
    let clauses = "pegsat encode set -o - | grep -v ^c | cmp - 0.cnf";
    let same = "sort 0.cnf > sorted; sort 1.cnf | cmp - sorted && ! cmp 0.cnf 1.cnf";
    assert_eq!([clauses, same].map(|script| workdir.run(script).status), [0, 0]);
    let totals = &serde_json::from_str::<Value>(&workdir.read("sum")).unwrap()["methods"][1];
    assert!(totals["undecided"] == 2 && totals["par2"] == 20.0, "{totals}");
}

#[test]
fn an_outside_solver_and_its_children_end_at_the_limit_and_with_pegsat() {
    // The reader of the pipe waits for as long as the solver's child lives.
    let workdir = Workdir::new().with("set", WIN_AND_LOSS.lines().last().unwrap());
    let compare = "pegsat compare set --method colouring --no-invariants --outside '(echo up; exec sleep 600) > pipe & wait; :'";
    let timed = workdir
        .run(&format!("mkfifo pipe; {compare} --timeout 0.5 --json & timeout 60 cat pipe && wait"));
    assert!(timed.status == 0 && timed.out.contains("the time limit ran out"), "{}", timed.out);
    let killed =
        format!("{compare} --timeout 600 & {{ read _; kill -s KILL $!; timeout 60 cat; }} < pipe");
    assert_eq!(workdir.run(&killed).status, 0);
    assert_eq!(workdir.files(), ["pipe", "set"]);
    workdir.fails(
        2,
        "pegsat compare set --no-invariants --outside ./absent",
        "cannot run `./absent`",
    );
}

#[test]
#[ignore = "needs the minisat program, and cadical of version 2 or later"]
fn real_solvers_win_and_prove_with_any_seed() {
    let workdir = Workdir::new().with("set", WIN_AND_LOSS);
    let ran = |solver: &str| {
        let (status, entries) =
            with_outside(&workdir, &format!("--method search --seeds 2 --outside '{solver}'"));
        assert!(status == 0 && entries[0]["checked"] == true, "{entries:?}");
        entries[1].clone()
    };
    assert_eq!(ran("minisat -verb=0 {formula} /dev/stdout")["unproved_loss"], "confirmed");
    assert_eq!(ran("CADICAL_FACTOR=false cadical --lrat {formula} {proof}")["checked"], true);
}

#[test]
fn no_column_ignores_a_bound_on_moves() {
    let row = r#"{"pegs":[[0],[1],[3],[4],[6],[7]],"goal":{"at_most":4},"max_moves":MOVES}"#;
    for (moves, verdict) in [("1", "unwinnable"), ("2", "winnable")] {
        let workdir = Workdir::new().with("set", row.replace("MOVES", moves));
        for help in ["", "--no-invariants"] {
            let compared = workdir.json(&format!("compare set --method sat,search {help}"));
            assert_eq!(compared["methods"][0]["method"].as_str().unwrap()[..5], *"move/");
            for entry in compared["methods"].as_array().unwrap() {
                assert!(entry["verdict"] == verdict && entry["checked"] == true, "{entry}");
            }
        }
        let blind =
            workdir.json("compare set --method sat,beam --encoding parallel --no-invariants");
        assert!(blind["methods"].as_array().unwrap().iter().all(|it| it["verdict"] == "unknown"));
    }
}
