use super::*;

fn solve_all(folder: &str) -> String {
    format!(
        "for part in {folder}/*.part; do pegsat solve $part --certificate ${{part%.part}}.cert || exit 9; done"
    )
}

fn split_and_solved(position: &str) -> Workdir {
    let workdir = Workdir::new().with("lost.json", LOST);
    assert!(
        workdir.json(&format!("split {position} --parts 6 -o parts"))["parts"]
            .as_array()
            .unwrap()
            .len()
            >= 2
    );
    assert_eq!(workdir.run(&solve_all("parts")).status, 0);
    workdir
}

#[test]
fn the_parts_of_any_problem_merge_into_its_verdict() {
    for position in [
        "lost.json",
        "--block 1",
        "--block 2",
        "--block 3",
        "--block 4x4",
        "--diagram XOOX",
        "--block 3x3 --cover -1,-1",
        "--block 2x2 --at-most 4",
        "--block 2 --finish 0 --finish 1",
        "--diagram XXOX --board drawn --finish c1 --finish d1",
    ] {
        let workdir = split_and_solved(position);
        let verdict = &workdir.json(&format!("solve {position}"))["verdict"];
        assert_eq!(&workdir.json("merge parts --certificate c")["verdict"], verdict, "{position}");
        assert_eq!(&workdir.json("check c")["verdict"], verdict);
    }
}

#[test]
fn a_missing_foreign_or_damaged_certificate_is_named_and_is_never_a_loss() {
    let workdir = split_and_solved("lost.json");
    workdir.fails(1, "pegsat check parts/part-001.cert --problem lost.json", "only one part");
    workdir.fails(2, "pegsat solve parts/part-001.part --at-most 2", "cannot change");
    workdir.fails(2, "pegsat split lost.json --parts 6 -o parts", "an earlier split");
    workdir.fails(
        3,
        "mv parts/part-001.cert good; pegsat merge parts",
        "part-001.part has no certificate",
    );
    workdir.fails(
        3,
        "cp parts/part-002.cert parts/part-001.cert; pegsat merge parts",
        "part-001.cert: certificate rejected: it belongs to another",
    );
    workdir.fails(
        3,
        "head -c 300 good > parts/part-001.cert; pegsat merge parts",
        "part-001.cert: certificate rejected",
    );
    let run = workdir.run("rm parts/part-001.*; pegsat merge parts");
    assert!(run.status == 3 && run.out.contains("a .part file is missing"), "{}", run.out);
    workdir.fails(
        2,
        "pegsat split --block 4x4 --parts 2 -o parts/other; pegsat merge parts",
        "different splits",
    );
}

#[test]
fn a_part_can_be_split_again_in_place_or_elsewhere() {
    let workdir = split_and_solved("lost.json");
    let again = "rm parts/part-00[12].cert && pegsat split parts/part-001.part --parts 3 -o parts && pegsat split parts/part-002.part --parts 3 -o far";
    let finer = solve_all("parts").replace("*.part", "part-001-*.part");
    assert_eq!(workdir.run(&format!("{again} && {finer} && {}", solve_all("far"))).status, 0);
    assert_eq!(workdir.json("merge far --certificate parts/part-002.cert")["verdict"], "part_lost");
    assert_eq!(workdir.json("merge parts --certificate c")["verdict"], "unwinnable");
    assert_eq!(workdir.json("check c --problem lost.json")["verdict"], "unwinnable");
}

#[test]
fn eight_parts_in_open_space_search_under_twice_the_positions_of_the_whole() {
    let problems = fs::read_to_string(in_project("benchmarks/problems/lost.jsonl")).unwrap();
    let problem = problems.lines().find(|line| line.contains("plane18")).unwrap();
    let workdir = Workdir::new().with("open.json", problem);
    let positions = |file: &str| -> u64 {
        workdir.json(&format!(
            "solve {file} --engine search --no-invariants --threads 1 --certificate c"
        ));
        let line: Value = serde_json::from_str(&workdir.run("head -n 1 c").out).unwrap();
        let layers = &line["proof"]["loss"]["end"]["search"]["forward"]["layers"];
        layers.as_array().unwrap().iter().map(|size| size.as_u64().unwrap()).sum()
    };
    workdir.json("split open.json --parts 8 -o parts");
    let in_parts: u64 = (1..=8).map(|part| positions(&format!("parts/part-00{part}.part"))).sum();
    assert!(in_parts < 2 * positions("open.json"), "{in_parts}");
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_documented_recipe_runs_and_resumes() {
    let page = fs::read_to_string(in_project("docs/scaling.md")).unwrap();
    let recipe = page.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
    let workdir = Workdir::new().with("puzzle.json", LOST);
    let run = |script: &str| workdir.run(&format!("set -e; export PARALLEL=--will-cite; {script}"));
    assert_eq!(run(recipe).status, 0);
    let resumed =
        run(&format!("rm puzzle.cert parts/part-002.cert\n{}", recipe.split_once('\n').unwrap().1));
    assert_eq!(
        (resumed.status, resumed.out.matches("This part").count()),
        (0, 1),
        "{}",
        resumed.err
    );
    assert_eq!(workdir.json("check puzzle.cert --problem puzzle.json")["verdict"], "unwinnable");
}

#[test]
fn a_won_part_that_is_split_again_keeps_its_win() {
    let workdir = Workdir::new();
    workdir.json("split --diagram XXO --board drawn --cover c1 --parts 2 -o first");
    workdir.json("split first/part-001.part --parts 2 -o finer");
    assert_eq!(workdir.run(&solve_all("finer")).status, 0);
    assert_eq!(workdir.json("merge finer")["verdict"], "winnable");
}

#[test]
fn a_thousand_parts_are_cut_and_merged_with_few_open_files() {
    let workdir = Workdir::new().with("lost.json", LOST);
    let english = "--board english --vacate d4 --finish d4";
    let cut = workdir.json(&format!("split {english} --parts 1000 -o many --timeout 60"));
    assert_eq!(cut["parts"].as_array().unwrap().len(), 1000);

    assert_eq!(
        workdir.json("split lost.json --parts 40 -o parts")["parts"].as_array().unwrap().len(),
        40
    );
    let by_search = solve_all("parts").replace("solve", "solve --engine search --no-invariants");
    assert_eq!(workdir.run(&by_search).status, 0);
    let merged = workdir.run("ulimit -n 20; pegsat merge parts --certificate c");
    assert_eq!(merged.status, 0, "{}", merged.err);
    assert_eq!(workdir.json("check c --problem lost.json")["verdict"], "unwinnable");
}

#[test]
fn merge_credits_the_method_that_found_the_win_or_none() {
    let workdir = Workdir::new();
    workdir.json("split --block 2x4 --parts 2 -o parts");
    let by_sat = solve_all("parts").replace("solve", "solve --engine sat --no-invariants");
    assert_eq!(workdir.run(&by_sat).status, 0);
    assert_eq!(workdir.json("merge parts")["decided_by"], "sat");
    for part in ["parts/part-001.cert", "parts/part-002.cert"] {
        assert_eq!(workdir.json(&format!("check {part}"))["claim"]["part"].get("found_by"), None);
        fs::write(workdir.path(part), workdir.read(part).replace(r#","found_by":"sat""#, ""))
            .unwrap();
    }
    let merged = workdir.json("merge parts");
    assert_eq!((&merged["verdict"], merged.get("decided_by")), (&"winnable".into(), None));
}

#[test]
fn a_lost_part_of_a_winnable_problem_says_that_it_is_a_part() {
    let part = r#"{"part":{"format":1,"problem":{"name":"pair","pegs":[[0,0],[1,0]]},
        "given":[{"finish":[[5,0]]}],"inherited":0}}"#;
    let workdir = Workdir::new().with("p.part", part);
    let json = workdir.json("solve p.part --certificate c");
    assert_eq!((&json["verdict"], &json["part"]), (&"part_lost".into(), &true.into()));
    assert_eq!(json["name"], "one part of pair (last peg on (5,0))");
    let text = workdir.run("pegsat solve p.part").out;
    assert!(
        text.starts_with("Name: one part of pair") && text.contains("Another part may"),
        "{text}"
    );
    let page = workdir.run("pegsat render c -o -").out;
    assert!(page.contains("No solution in this part"));
    assert!(!(page + &text).to_lowercase().contains("unwinnable"));
    assert!(
        workdir.run("pegsat check c").out.ends_with("though another may: last peg on (5,0).\n")
    );
}

#[test]
fn a_folder_of_parts_is_solved_and_resumed() {
    let workdir = Workdir::new();
    let parts = workdir.json("split --board triangle:9 --vacate c5 --max-moves 15 --parts 2 -o p");
    assert_eq!(parts["parts"].as_array().unwrap().len(), 2);
    assert!(workdir.read("p/part-001.part").contains(r#""given":[{"#));
    assert_eq!(workdir.json("solve p --certificate all.cert")["verdict"], "unwinnable");
    assert!(workdir.read("all.cert").contains(r#""given":{"spared":"#));

    let workdir = Workdir::new().with("lost.json", LOST);
    workdir.json("split lost.json --parts 3 -o p");
    workdir.fails(2, "pegsat solve p --at-most 2", "cannot change");
    workdir.fails(3, "echo mine > p/part-002.cert; pegsat solve p", "part-002.cert");
    assert_eq!(workdir.read("p/part-002.cert"), "mine\n");
    let resumed = workdir.run("rm p/part-002.cert; touch -t 200001010000 p/* then; pegsat solve p >&2 && find p -type f -newer then");
    assert_eq!((resumed.status, resumed.out.as_str()), (0, "p/part-002.cert\n"));
}
