//! Fool's solitaire, final sweeps and marked pegs, from their flags to their pictures.

use serde_json::json;

use super::*;

const SWAP: &str = "--board french --vacate d4 --finish a4 --finish g4 --mark a4:g4 --mark g4:a4";

#[test]
fn the_published_optima_are_certified() {
    let workdir = Workdir::new();
    for (word, flags, best) in [
        ("most", "--board english --vacate d4", 26),
        ("sweep", "--board triangle:6 --vacate c5 --finish a1", 9),
    ] {
        let answer = workdir.json(&format!("analyze {word} {flags} --certificate c"));
        assert_eq!((&answer[word], &answer["checked"]), (&json!(best), &json!(true)));
        assert_eq!(workdir.json("check c")["claim"], json!({ word: best }));
    }
}

#[test]
fn an_optimum_without_a_game_is_null_and_one_that_is_cut_short_has_bounds() {
    let workdir = Workdir::new();
    assert_eq!(workdir.json("analyze sweep --diagram XXX --certificate c")["sweep"], Value::Null);
    assert_eq!(workdir.json("check c")["verdict"], "unwinnable");
    let cut = workdir.json_with(3, "analyze most --board rectangle:9x9 --vacate e5 --timeout 2");
    assert_eq!(
        (cut.get("most"), &cut["at_most"], &cut["complete"]),
        (None, &json!(80), &json!(false))
    );
}

#[test]
fn a_marked_peg_is_ringed_in_every_frame_and_a_sweep_is_one_path() {
    let workdir = Workdir::new();
    let drawn = |flags: &str| {
        assert_eq!(workdir.json(&format!("solve {flags} --certificate c"))["verdict"], "winnable");
        assert_eq!(workdir.run("pegsat render c -o game.svg").status, 0);
        fs::read_to_string(workdir.path("game.svg")).unwrap()
    };
    let swap = drawn(SWAP);
    assert_eq!(
        swap.matches("class=\"marked\"").count(),
        2 * swap.matches("class=\"plate\"").count()
    );
    assert_eq!(drawn("--diagram XXOXOX --final-sweep 3").matches("class=\"arrow\"").count(), 1);
}

#[test]
fn a_rule_that_does_not_fit_is_refused_with_its_cause() {
    for (flags, cause) in [
        ("--mark a1", "like a4:g4"),
        ("--mark c1:a1", "no peg on c1"),
        ("--mark a1:z9 --board drawn", "z9"),
        ("--mark a1:c1 --mark a1:e1", "listed twice"),
        ("--mark a1:c1 --at-most 2", "needs a goal of one peg"),
        ("--final-sweep 2 --stuck 1", "needs a goal of one peg"),
        ("--final-sweep 2 --engine sat --encoding parallel", "use sequential"),
    ] {
        Workdir::new().fails(2, &format!("pegsat solve --diagram XXOXO {flags}"), cause);
    }
}
