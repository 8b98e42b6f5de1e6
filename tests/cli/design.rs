use itertools::Itertools;

use super::*;

fn pegs(design: &Value) -> Vec<[i32; 2]> {
    serde_json::from_value(design["problem"]["pegs"].clone()).unwrap()
}

#[test]
fn conway_s_armies_come_out_and_smaller_ones_are_refuted() {
    let workdir = Workdir::new();
    let army = |pegs: usize, row: usize| {
        workdir.json(&format!("design --pegs {pegs} --within rectangle:9x5 --board unbounded --finish 4,-{row} --certificate c"))
    };
    for (size, row) in [(2, 1), (4, 2), (8, 3), (20, 4)] {
        assert_eq!(pegs(&army(size, row)).len(), size);
        assert_eq!(workdir.json("check c")["verdict"], "winnable");
    }
    for (size, row) in [(1, 1), (3, 2), (7, 3), (45, 5)] {
        assert_eq!(army(size, row)["problem"], Value::Null);
        assert_eq!(workdir.json("check c")["claim"]["no_design"]["pegs"], size);
    }
}

#[test]
fn seeds_give_different_designs_with_the_symmetry_asked_for() {
    let design = |seed| {
        pegs(&Workdir::new().json(&format!(
            "design --pegs 15 --within english --finish d4 --symmetry mirror --seed {seed} --threads 1"
        )))
    };
    let designs = (0..5).map(design).collect_vec();
    assert!(designs.iter().all_unique());
    assert!(
        designs
            .iter()
            .all(|pegs| pegs.len() == 15 && pegs.iter().all(|&[x, y]| pegs.contains(&[6 - x, y])))
    );
}

#[test]
fn a_symmetry_can_rule_out_every_design_or_be_missing_from_the_region() {
    let workdir = Workdir::new();
    assert_eq!(
        workdir.json("design --pegs 3 --within XXXXX --symmetry mirror")["problem"],
        Value::Null
    );
    assert_eq!(workdir.json("design --pegs 9 --within XXXXX")["problem"], Value::Null);
    workdir.fails(
        2,
        "pegsat design --pegs 2 --within XXX/XOO --symmetry mirror",
        "does not have this symmetry",
    );
}

#[test]
fn a_few_pegs_are_placed_in_a_patch_of_a_large_region() {
    let workdir = Workdir::new();
    let design = |flags| {
        pegs(&workdir.json(&format!("design --within rectangle:300x301 {flags} --timeout 60")))
    };
    assert_eq!(design("--pegs 5").len(), 5);
    assert!(design("--pegs 5 --finish 200,100").iter().all(|&[x, _]| (195..=205).contains(&x)));
    let flipped = design("--pegs 6 --symmetry flip");
    assert!(flipped.len() == 6 && flipped.iter().all(|&[x, y]| flipped.contains(&[x, 300 - y])));
}

#[test]
fn check_states_the_symmetry_of_a_missing_design() {
    let workdir = Workdir::new();
    workdir.json("design --pegs 3 --within XXXXX --symmetry mirror --certificate c");
    let text = workdir.run("pegsat check c").out;
    assert!(text.contains("3 of these pegs that is symmetric under (x,y) -> (4-x,y) is"), "{text}");
    workdir.json("design --pegs 4000000000 --within XXXXX --certificate c");
    assert_eq!(workdir.json("check c")["claim"]["no_design"]["pegs"], 4_000_000_000_u32);
}

#[test]
fn a_drawn_region_keeps_its_shape_once_its_symbols_are_named() {
    let (workdir, design) = (Workdir::new(), "design --pegs 2 --within .X./XXX/.X. --board drawn");
    workdir.fails(2, &format!("pegsat {design} --json"), "--symbols 'X..'");
    let holes = &workdir.json(&format!("{design} --symbols X.."))["problem"]["holes"];
    assert_eq!(holes.as_array().unwrap().len(), 5);
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_set_of_unique_puzzles_comes_from_easy_to_hard() {
    let workdir = Workdir::new();
    let run = workdir
        .run("pegsat design --pegs 8 --within english --count 5 --max-distinct 1 --json > set");
    let made = lines(&workdir.read("set"));
    assert_eq!((run.status, made.iter().map(pegs).unique().count()), (0, 5));
    let chances = made.iter().map(|line| line["chance"].as_f64().unwrap());
    assert!(chances.is_sorted_by(|a, b| *a >= b - 1e-9));
    let ordered = lines(&workdir.run("tac set | pegsat analyze order - --json").out);
    assert_eq!(ordered.len(), 5);
    assert!(ordered.iter().all(|line| line["distinct"] == "1"));
    workdir.fails(
        2,
        "pegsat design --pegs 8 --within english --count 2 --certificate c",
        "one design",
    );
}

#[test]
fn a_set_that_falls_short_says_why() {
    let workdir = Workdir::new();
    let few = workdir.run("pegsat design --pegs 3 --within english --count 9 --json");
    assert_eq!((few.status, lines(&few.out).len()), (0, 2));
    assert!(few.err.contains("Found 2 of 9 puzzles, and there is no other."), "{}", few.err);
    let none = workdir.json("design --pegs 2 --within XX --max-distinct 1");
    assert_eq!((&none["problem"], &none["checked"]), (&Value::Null, &false.into()));
    let late = workdir.run("pegsat design --pegs 12 --within english --count 99999999 --timeout 1");
    let said = late.out + &late.err;
    assert!(late.status == 3 && said.contains("the time limit ran out"), "{said}");
}

#[test]
fn a_graph_is_asked_whether_some_single_vacancy_solves_it() {
    let cycle = |size: i32| {
        let holes = (0..size).map(|at| [at]).collect_vec();
        let edges = (0..size).map(|at| [[at], [(at + 1) % size]]).collect_vec();
        serde_json::json!({ "name": "a/b", "holes": holes, "pegs": holes, "edges": edges })
    };
    let workdir = Workdir::new().with("odd", cycle(7).to_string());
    let even = workdir.json(&format!("design --pegs 7 --within '{}'", cycle(8)));
    assert_eq!(even["problem"]["edges"].as_array().unwrap().len(), 8);
    assert_eq!(
        workdir.json("design --pegs 6 --within odd --certificate c")["problem"],
        Value::Null
    );
    assert_eq!(workdir.json("check c")["claim"]["no_design"]["pegs"], 6);
    workdir.fails(2, "pegsat design --pegs 2 --within englsh", "there is no board");
}
