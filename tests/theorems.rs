//! `pegsat theorems`, through the real binary.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

#[test]
fn every_numbered_statement_is_proved_or_corrected() {
    let run = cargo_bin_cmd!("pegsat").args(["theorems", "--json"]).assert().success();
    let findings: Vec<Value> = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let named = |name: &str| findings.iter().find(|finding| finding["name"] == name).expect(name);
    let proved = ["Theorem 1", "Corollary 1 of Theorem 4", "Corollary 2 of Theorem 4", "Lemma"];
    let propositions = [2, 3, 5, 7, 10].map(|number| format!("Proposition {number}"));
    for name in proved.into_iter().chain(propositions.iter().map(String::as_str)) {
        assert_eq!(named(name)["status"], "proved", "{name}");
    }
    for (name, counterexamples, correction) in [
        ("Theorem 4", json!(["XX"]), "proved"),
        ("Proposition 6", json!(["XXOOXX"]), "proved"),
        ("Proposition 8", json!(["XOOX"]), "proved"),
        ("Proposition 9", json!(["XXOXOX"]), "proved"),
        ("Classification", json!(["X", "XXXXXXOX"]), "proved"),
        ("Rectangles", json!(["1 x 4"]), "proved"),
    ] {
        assert_eq!(named(name)["status"], "corrected", "{name}");
        assert_eq!(named(name)["counterexamples"], counterexamples, "{name}");
        assert_eq!(named(name)["correction"]["status"], correction, "{name}");
    }
    for name in ["Squares", "Boxes"] {
        assert_eq!(named(name)["status"], "proved");
        assert!(named(name)["method"].as_str().unwrap().contains("by induction"));
    }
}

#[test]
fn a_limit_that_runs_out_establishes_nothing() {
    cargo_bin_cmd!("pegsat").args(["theorems", "--timeout", "0"]).assert().code(3).stdout("");
}
