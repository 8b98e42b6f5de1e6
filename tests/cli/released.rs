//! Files that a release wrote. They must open, whole, in every later one, so never regenerate them.

use super::*;

#[test]
fn every_kind_of_released_certificate_is_accepted() {
    let workdir = Workdir::new();
    let files = fs::read_dir(in_project("tests/fixtures/format-1"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut first_lines = String::new();
    for path in files.filter(|path| path.extension().unwrap() == "cert") {
        let line =
            String::from_utf8_lossy(&fs::read(&path).unwrap()).lines().next().unwrap().to_owned();
        let (written, checked) = (
            serde_json::from_str::<Value>(&line).unwrap(),
            workdir.json(&format!("check '{}'", path.display())),
        );
        for key in ["problem", "verdict", "claim"] {
            assert_eq!(checked[key], written[key], "{path:?}");
        }
        assert_eq!(
            workdir.run(&format!("pegsat render '{}' -o page.html", path.display())).status,
            0,
            "{path:?}"
        );
        first_lines += &line;
    }
    let kinds = r#""winnable" "end":"counting" "end":"colouring" "out_of_reach" "no_finish" "end":{"pagoda"
        "sequential-1" "parallel-1" "event-1" "search" "guards":[[ "symmetries":[[ "automaton" "window"
        "stranding":true "given":{"postponed" "facts":["colouring" [{"pagoda" "budget" "arrivals" "given":{"finish" "given":{"opening"
        "finishes" "fewest" "winning_jumps" "solved":true "solved":false "no_design" "axes"
        "end":{"trees" "facts":[{"trees" "prices" "islands" "last_jump" "closings" "known" "counts"
        "parity" "edges" "lines" "over" "diagonal" "smaller_armies" "pegs":null "max_moves" "moving"
        "move-1" "end":"regions" [{"regions" "move_search" "guards":[{ "relaxed" "shortest": "shortest_between"
        "given":{"taken" "given":{"spared" "stuck" "final_sweep" "swept" "marked" "end":"games" "sweeps" "most": "sweep":"#;
    for kind in kinds.split_whitespace() {
        assert!(first_lines.contains(kind), "no fixture has {kind}");
    }
}

#[test]
fn a_released_problem_part_and_formula_still_open() {
    let (workdir, folder) =
        (Workdir::new().with("unsat", "s UNSATISFIABLE"), in_project("tests/fixtures/format-1"));
    let problem: Value =
        serde_json::from_slice(&fs::read(folder.join("problem.json")).unwrap()).unwrap();
    let folder = folder.display();
    assert_eq!(workdir.json(&format!("show '{folder}/problem.json'")), problem);
    assert_eq!(workdir.json(&format!("solve '{folder}/split.part'"))["part"], true);
    assert_eq!(
        workdir.json_with(3, &format!("decode '{folder}/formula.cnf' unsat"))["verdict"],
        "unknown"
    );
}
