use super::*;

fn count(table: &Value, key: &str, value: impl Into<Value>) -> usize {
    let value = value.into();
    table["problems"].as_array().unwrap().iter().filter(|row| row[key] == value).count()
}

#[test]
fn each_row_has_its_certificate_and_a_second_run_only_checks_them() {
    let workdir = Workdir::new();
    let table = workdir.json("table --board triangle:5 --certificates .");
    assert_eq!(
        [count(&table, "verdict", "winnable"), count(&table, "verdict", "unwinnable")],
        [12, 5]
    );
    for row in table["problems"].as_array().unwrap() {
        let checked = workdir.json(&format!("check {}", row["certificate"]));
        assert_eq!(checked["verdict"], row["verdict"]);
        assert_eq!(checked["problem"]["goal"]["exactly"][0], row["finish"]);
        assert!(!checked["problem"]["pegs"].as_array().unwrap().contains(&row["vacate"]));
    }
    assert_eq!(workdir.run("mv a1-to-a1.cert mine.cert").status, 0);
    assert_eq!(
        count(&workdir.json("table --board triangle:5 --certificates ."), "resumed", true),
        17
    );
    assert_eq!(workdir.files().len(), 17);
}

#[test]
fn nothing_in_the_folder_is_lost_or_believed() {
    let workdir = Workdir::new().with("notes.cert", "my notes").with("a1-to-b3.cert", "more notes");
    workdir.json("solve --block 2x2 --certificate a1-to-a1.cert");
    workdir.json("solve --board triangle:5 --vacate b3 --finish b3 --certificate loss");
    let forged = workdir.read("loss").replacen("unwinnable", "winnable", 1);
    let (foreign, workdir) =
        (workdir.read("a1-to-a1.cert"), workdir.with("b3-to-b3.cert", &forged));
    let run = workdir.run("pegsat table --board triangle:5 --certificates . --json");
    let table: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((count(&table, "verdict", "winnable"), count(&table, "resumed", true)), (12, 0));
    assert!(run.status == 0 && run.err.contains("kept as ./b3-to-b3.rejected"), "{}", run.err);
    let kept = ["notes.cert", "a1-to-b3.rejected", "a1-to-a1.cert", "b3-to-b3.rejected"];
    assert_eq!(kept.map(|name| workdir.read(name)), ["my notes", "more notes", &foreign, &forged]);
    assert_eq!(workdir.json("check a1-to-a1.2.cert")["verdict"], "winnable");
}

#[test]
fn a_row_that_is_not_decided_is_unknown() {
    let flags = "--board triangle:4 --engine sat --encoding sweep --no-invariants";
    let table = Workdir::new().json_with(3, &format!("table {flags}"));
    assert!(count(&table, "verdict", "unknown") > 0 && count(&table, "verdict", "winnable") > 0);
    let table = Workdir::new().json_with(3, "table --board wiegleb --timeout 2");
    assert!(count(&table, "reason", "the time limit ran out") > 0 && table["complete"] == false);
}

#[test]
fn a_board_is_the_same_however_it_is_given() {
    let workdir = Workdir::new();
    let verdicts = |board: &str| workdir.run(&format!("pegsat table {board}")).out;
    let named = verdicts("--board rectangle:4x3");
    assert!(named.contains("unwinnable, 0 unknown"), "{named}");
    workdir.run("pegsat show --board rectangle:4x3 --vacate b2 --max-jumps 1 --json > board.json");
    for board in
        ["--block 4x3", "--diagram XXXX/XXXX/XXXX", "--diagram XOXX/XXXX/XXOX", "board.json"]
    {
        assert_eq!(verdicts(board), named, "{board}");
    }
}

#[test]
fn what_is_no_board_is_refused() {
    let workdir = Workdir::new().with("file", "").with("open.json", r#"{"pegs":[[0],[1]]}"#);
    workdir.fails(2, "pegsat table", "give a board");
    workdir.fails(2, "pegsat table open.json", "finite board");
    workdir.fails(2, "pegsat table --block 1", "2 to 1,000 holes");
    workdir.fails(2, "pegsat table --block 40x40", "2 to 1,000 holes");
    workdir.fails(2, "pegsat table --board english --block 3", "cannot go with");
    workdir.fails(2, "pegsat table --board english --certificates file", "cannot create file");
}

#[test]
fn the_fewest_moves_are_certified_and_resumed_beside_the_plain_wins() {
    let workdir = Workdir::new();
    let table = |flags| workdir.json(&format!("table --board triangle:5 --certificates . {flags}"));
    table("");
    let shortest = table("--shortest");
    assert_eq!([9, 10, 11].map(|moves| count(&shortest, "moves", moves)), [2, 6, 4]);
    assert_eq!(count(&shortest, "resumed", true), 5, "a loss settles both questions");
    for row in shortest["problems"].as_array().unwrap() {
        let checked = workdir.json(&format!("check {}", row["certificate"]));
        assert_eq!(checked["claim"]["shortest"], row["moves"]);
    }
    let again = table("--shortest");
    assert_eq!((count(&again, "resumed", true), count(&again, "moves", 9)), (17, 2));
    let bounded = table("--max-moves 9");
    assert_eq!((count(&bounded, "resumed", true), count(&bounded, "verdict", "winnable")), (0, 2));
}

#[test]
fn a_row_whose_bounds_do_not_meet_has_no_fewest_moves() {
    let table = Workdir::new().json_with(3, "table --board rectangle:9x9 --shortest --timeout 3");
    for row in table["problems"].as_array().unwrap().iter().filter(|row| row["at_most"].is_u64()) {
        assert!(row["at_least"].as_u64() < row["at_most"].as_u64() && row["moves"].is_null());
        assert!(row["verdict"] == "winnable" && row["reason"].is_string(), "{row}");
    }
    assert_eq!(table["complete"], false);
}
