//! The page in headless Chromium. Run with `cargo test --release --test browser -- --ignored`.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::TempDir;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync \
    --enable-logging=stderr --virtual-time-budget=60000 --dump-dom";
const DRIVER: &str = include_str!("fixtures/input/driver.html");

/// The page of a certificate that `command` writes or, without one, of the given line.
fn page(command: Option<&str>, line: &str) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.cert"), line).unwrap();
    let prove = command.map(|command| format!("{command} --certificate a.cert"));
    for command in prove.iter().map(String::as_str).chain(["render a.cert -o a.html"]) {
        cargo_bin_cmd!("pegsat").current_dir(&folder).args(command.split(' ')).assert().success();
    }
    fs::read_to_string(folder.path().join("a.html")).unwrap()
}

/// The document once its scripts have run, and the lines of the console.
fn open(page: &str) -> (String, Vec<String>) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("page.html");
    fs::write(&file, page).unwrap();
    // Chromium's sandbox refuses to start as root.
    let is_root = fs::metadata(&file).unwrap().uid() == 0;
    let output = Command::new("chromium")
        .args(FLAGS.split_whitespace().chain(is_root.then_some("--no-sandbox")))
        .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
        .arg(format!("file://{}", file.display()))
        .timeout(Duration::from_secs(120))
        .output()
        .expect("chromium must be on PATH");
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{log}");
    let console = log.lines().filter(|line| line.contains("CONSOLE")).map(String::from).collect();
    (String::from_utf8(output.stdout).unwrap(), console)
}

/// Works every control, and returns what the driver saw after each.
fn drive(page: &str) -> Value {
    let (document, console) = open(&page.replace("</body>", &format!("{DRIVER}</body>")));
    assert!(console.is_empty(), "{console:#?}");
    let seen: Value =
        serde_json::from_str(document.split("REPORT").nth(1).unwrap()).expect(&document);
    let board = |action: &str| &seen[action]["board"];
    assert_ne!(board("start"), board("next"));
    assert_ne!(board("next"), board("right"));
    assert_eq!(board("left"), board("next"));
    assert_eq!(board("home"), board("start"));
    assert_eq!(board("played"), board("slid"));
    assert!(seen["played"]["status"].as_str().unwrap().ends_with(" 1 peg"), "{}", seen["played"]);
    seen
}

#[test]
#[ignore = "needs Chromium"]
fn each_control_moves_the_pegs() {
    let seen = drive(&page(Some("solve --board triangle:5 --vacate a1"), ""));
    let pegs = ["start", "next", "right", "slid"]
        .map(|action| seen[action]["board"].as_array().unwrap().len());
    assert_eq!(pegs, [14, 13, 12, 1]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_game_on_a_graph_plays() {
    let seen = drive(&page(Some("solve --edges 0-1-2-3-4-5 --vacate 1"), ""));
    let status = seen["next"]["status"].as_str().unwrap();
    assert!(status.starts_with("Jump 1: 3x2-1"), "{status}");
}

#[test]
#[ignore = "needs Chromium"]
fn a_long_game_plays_in_tiles() {
    let pegs: Vec<[i32; 1]> = (0..=500).map(|peg| [(2 * peg - 1).max(0)]).collect();
    let jumps: Vec<Value> =
        (0..500).map(|at| json!({"from": [2 * at], "to": [2 * at + 2]})).collect();
    let proof = json!({"solutions": [jumps]});
    let line =
        json!({"format": 1, "problem": {"pegs": pegs}, "verdict": "winnable", "proof": proof});
    let seen = drive(&page(None, &format!("{line}\n")));
    let tiles = seen["slid"]["board"].as_array().unwrap();
    assert_eq!(tiles.iter().filter(|&tile| tile != "opacity: 0;").count(), 1);
}

#[test]
#[ignore = "needs Chromium"]
fn a_loss_opens_without_an_error_and_an_error_would_be_seen() {
    let page = page(Some("solve --block 3x3"), "");
    let (document, console) = open(&page);
    assert!(document.contains("Unwinnable") && console.is_empty(), "{console:#?}");
    let (_, console) = open(&page.replace("</body>", "<script>missing()</script></body>"));
    assert!(console.concat().contains("missing is not defined"), "{console:#?}");
}
