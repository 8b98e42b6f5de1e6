//! `pegsat render`: what the page and the stills hold. `browser.rs` runs the page.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder with a certificate in it.
struct Workdir(TempDir);

impl Workdir {
    fn after(command: &str) -> Self {
        let workdir = Self(TempDir::new().unwrap());
        workdir.run(&format!("{command} --certificate proof.cert")).success();
        workdir
    }

    fn with(problem: Value, verdict: &str, proof: Value) -> Self {
        let workdir = Self(TempDir::new().unwrap());
        let line = json!({"format": 1, "problem": problem, "verdict": verdict, "proof": proof});
        fs::write(workdir.0.path().join("proof.cert"), format!("{line}\n")).unwrap();
        workdir
    }

    fn run(&self, command: &str) -> assert_cmd::assert::Assert {
        cargo_bin_cmd!("pegsat").current_dir(&self.0).args(command.split(' ')).assert()
    }

    fn render(&self, file: &str, flags: &str) -> String {
        self.run(format!("render proof.cert -o {file} {flags}").trim()).success();
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    #[track_caller]
    fn assert_page_and_still_hold(&self, pieces: &[&str]) {
        for picture in [self.render("a.html", ""), self.render("a.svg", "--still proof")] {
            for piece in pieces {
                assert!(picture.contains(piece), "no `{piece}` in\n{picture}");
            }
        }
    }
}

/// What the SVG texts of a class say, in order.
fn texts<'a>(picture: &'a str, class: &str) -> Vec<&'a str> {
    let opening = format!("<text class=\"{class}\"");
    let rests = picture.split(opening.as_str()).skip(1);
    rests.map(|rest| rest.split(['>', '<']).nth(1).unwrap()).collect()
}

fn line_of_four_won(name: &str) -> Workdir {
    let problem = json!({"name": name, "pegs": [[0, 0], [1, 0], [3, 0]]});
    let jumps = json!([{"from": [0, 0], "to": [2, 0]}, {"from": [3, 0], "to": [1, 0]}]);
    Workdir::with(problem, "winnable", json!({"solutions": [jumps]}))
}

#[test]
fn the_page_of_a_win_needs_no_other_file() {
    let page = line_of_four_won("four").render("a.html", "");
    assert_eq!(page.matches("<g class=\"peg\"").count(), 3);
    assert!(page.contains(">1</span> (0,0)-(2,0)</button>") && page.contains("type=\"range\""));
    for reference in ["http:", "https:", "src=", "href=", "url(", "@import"] {
        assert!(!page.contains(reference), "{reference}");
    }
}

#[test]
fn stills_show_the_position_or_each_move() {
    let workdir = line_of_four_won("four");
    let pegs = |flags| workdir.render("a.svg", flags).matches("<g class=\"peg\"").count();
    assert_eq!(pegs("--still position"), 3);
    assert_eq!(pegs(""), 3 + 2 + 1);
    workdir.run("render proof.cert -o a.svg --still proof").code(2);
    workdir.run("render proof.cert -o a.html --still frames").code(2);
    workdir.run("render proof.cert -o a.png").code(2);
}

#[test]
fn a_name_stays_text() {
    let workdir = line_of_four_won("</title><script>alert('&')</script>\u{1b}");
    for picture in [workdir.render("a.html", ""), workdir.render("a.svg", "")] {
        assert!(picture.contains("&lt;script&gt;alert('&amp;')"));
        assert!(!picture.contains("<script>alert") && !picture.contains('\u{1b}'));
    }
}

#[test]
fn a_false_certificate_is_not_drawn() {
    let workdir = Workdir::with(
        json!({"pegs": [[0], [1]]}),
        "unwinnable",
        json!({"loss": {"end": "colouring"}}),
    );
    workdir.run("render proof.cert -o a.html").code(1);
    assert!(!workdir.0.path().join("a.html").exists());
}

#[test]
fn a_colouring_shows_its_three_counts() {
    let workdir = Workdir::after("solve --board triangle:5 --vacate a1 --finish a2");
    workdir.assert_page_and_still_hold(&["colour2 solid", ">4</text>", ">5</text>", ">odd</text>"]);
}

#[test]
fn a_pagoda_shows_its_weights_and_both_totals() {
    let problem =
        json!({"holes": [[0], [1], [2], [3]], "pegs": [[0], [2]], "goal": {"cover": [[3]]}});
    let workdir =
        Workdir::with(problem, "unwinnable", json!({"loss": {"end": {"pagoda": [0, 7, 0, 7]}}}));
    workdir.assert_page_and_still_hold(&[">7</text>", "start 0 &lt; goal 7"]);
}

#[test]
fn the_golden_ratio_bound_shows_its_sum() {
    let problem = json!({"pegs": [[0, 0], [1, 0]], "goal": {"cover": [[3, 0]]}});
    let workdir =
        Workdir::with(problem, "unwinnable", json!({"loss": {"end": {"out_of_reach": [3, 0]}}}));
    workdir.assert_page_and_still_hold(&[">.38</text>", "start 0.618033 &lt; goal 1"]);
}

#[test]
fn a_refutation_shows_its_window() {
    let workdir = Workdir::after("solve --block 3 --engine sat --no-invariants");
    workdir.assert_page_and_still_hold(&["The window: ", "LRAT", "class=\"plate\""]);
}

#[test]
fn cases_form_a_tree() {
    let problem = json!({"holes": [[0, 0], [1, 0], [2, 0]], "pegs": [[0, 0], [1, 0]], "goal": {"exactly": [[0, 0]]}});
    let branch = json!({"given": {"opening": [{"from": [0, 0], "to": [2, 0]}]}, "loss": {"end": "colouring"}});
    let workdir =
        Workdir::with(problem, "unwinnable", json!({"loss": {"end": {"cases": [branch]}}}));
    workdir.assert_page_and_still_hold(&["Case 1: after a1-c1", "Colour the cells"]);
}

#[test]
fn a_small_search_draws_its_positions() {
    let workdir =
        Workdir::after("solve --diagram XXOX --finish c1 --engine search --no-invariants");
    workdir.assert_page_and_still_hold(&["A search ", ">1 jump "]);
}

#[test]
fn the_chart_of_a_large_search_has_a_key() {
    let workdir = Workdir::after(
        "solve --board triangle:5 --vacate a1 --finish b3 --engine search --no-invariants",
    );
    workdir.assert_page_and_still_hold(&["class=\"bar", "Positions 1, 2, … jumps "]);
}

#[test]
fn hints_say_when_there_is_no_other_jump() {
    Workdir::after("analyze hints --diagram XX")
        .assert_page_and_still_hold(&["No other first jump"]);
}

#[test]
fn the_finishes_of_a_line_are_ringed() {
    let workdir = Workdir::after("analyze finishes --diagram XXOX");
    workdir.assert_page_and_still_hold(&["Ringed: where the last"]);
    assert!(workdir.render("a.html", "").contains("stand only on (1,0) or (4,0)"));
}

#[test]
fn a_block_is_tiled_and_played_by_purges() {
    let workdir = Workdir::after("solve --block 5x5");
    let (page, frames) = (workdir.render("a.html", ""), workdir.render("a.svg", ""));
    assert!(
        page.contains("<button data-step=\"3\"><span class=\"number\">Purge 1</span>")
            && frames.contains(">Purge 5<")
    );
    assert_eq!(texts(&page, "on-ball").concat(), "111552225533355444444");
}

#[test]
fn a_row_has_one_label() {
    let still =
        Workdir::after("solve --block 2x2 --finish 0,-1").render("a.svg", "--still position");
    assert_eq!(texts(&still, "axis"), ["0", "1", "-1", "0", "1"]);
}

#[test]
fn a_claim_has_a_game_for_each_answer() {
    let page = Workdir::after("analyze finishes --diagram XXOX").render("a.html", "");
    assert!(page.contains("The last peg stands on (1,0) or (4,0)"), "{page}");
    assert_eq!(page.matches("class=\"panel player\"").count(), 2);
}

#[test]
fn layers_stand_side_by_side() {
    let still = Workdir::after("solve --block 2x2x2").render("a.svg", "--still position");
    assert!(still.contains(">layer 1</text>") && still.matches("<g class=\"peg\"").count() == 8);
}

#[test]
fn huge_and_far_flung_positions_make_small_pictures() {
    let pegs: Vec<[i32; 1]> = (0..=50_000).map(|peg| [(2 * peg - 1).max(0)]).collect();
    let jumps: Vec<Value> =
        (0..50_000).map(|at| json!({"from": [2 * at], "to": [2 * at + 2]})).collect();
    let far = json!({"pegs": [[-1_000_000_000, 0], [1_000_000_000, 7]], "goal": {"at_most": 2}});
    let desks = [
        (
            Workdir::with(json!({"pegs": pegs}), "winnable", json!({"solutions": [jumps]})),
            "class=\"tile\"",
        ),
        (Workdir::with(far, "winnable", json!({"solutions": [[]]})), "⋯"),
        (Workdir::after("solve --block 300x300"), "Detail near (0,0)"),
    ];
    for (workdir, piece) in desks {
        for picture in [workdir.render("a.html", ""), workdir.render("a.svg", "")] {
            assert!(
                picture.contains(piece) && picture.len() < 600_000,
                "{piece}: {}",
                picture.len()
            );
        }
    }
}
