use super::*;

#[test]
fn a_bad_line_is_reported_by_number_and_the_rest_still_run() {
    let lines = [
        r#"{"pegs":[[0],[1]]}"#,
        "",
        r#"{"pegs":[[0],[0]]}"#,
        r#"{"name":"three","pegs":[[0],[1],[2]]}"#,
    ];
    let desk = Desk::new().with("set.jsonl", format!("\u{feff}{}", lines.join("\r\n")));
    let run = desk.run(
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
    assert_eq!(
        verdicts(&rows[1]),
        ["unwinnable", "unwinnable", "unwinnable", "unknown", "unwinnable"]
    );
    assert!(rows[0]["methods"][2]["clauses"].as_u64() > Some(0) && rows[1]["name"] == "three");
    assert!(desk.read("p.svg").contains(">sweep/varisat</text>"));
}

#[test]
fn a_seed_fixes_the_random_positions() {
    let problem = |seed| {
        Desk::new().json(&format!("compare --random 1 --seed {seed} --board english --pegs 9"))["problem"].clone()
    };
    assert!(problem(1) == problem(1) && problem(1) != problem(2));
    assert_eq!(problem(1)["pegs"].as_array().unwrap().len(), 9);
}

#[test]
fn the_table_sums_up_every_position_of_a_small_board() {
    let desk = Desk::new();
    let table = desk.run("pegsat compare --all --board rectangle:3x1 --method search").out;
    assert!(
        table.contains("7 problems")
            && table.lines().any(|line| line.split_whitespace().eq(["winnable", "5"])),
        "{table}"
    );
    desk.fails(2, "pegsat compare --all --board english", "over the limit");
}

#[test]
fn a_solver_that_never_ran_gets_no_credit() {
    let desk = Desk::new().with("three.jsonl", r#"{"pegs":[[0],[1],[2]]}"#);
    let entry = |flags| {
        desk.json(&format!("compare three.jsonl --method sat {flags}"))["methods"][0].clone()
    };
    let (helped, alone) = (entry(""), entry("--no-invariants"));
    assert!(helped["forestalled"] == true && helped["decided_by"] != "sat", "{helped}");
    assert!(alone.get("forestalled").is_none() && alone["decided_by"] == "sat", "{alone}");
    let table = desk.run("pegsat compare three.jsonl --method sat,search").out;
    let has_row = |row: &str| table.lines().any(|line| line.split_whitespace().eq(row.split(' ')));
    assert!(has_row("unwinnable 0 0") && has_row("by an invariant first 1 1"), "{table}");
}
