//! Runs the real binary as a user would, each test in a folder of its own.
// Every test is a script for `sh`.
#![cfg(unix)]

mod analyze;
mod army;
mod batch;
mod compare;
mod design;
mod dimacs;
mod docs;
mod export;
#[cfg(target_os = "linux")]
mod faults;
mod help;
mod honesty;
mod jobs;
mod known_answers;
#[cfg(target_os = "linux")]
mod limits;
mod outputs;
mod paper;
mod pipes;
mod reach;
mod records;
mod released;
mod review;
mod solve;
mod special;
mod split;
mod table;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// An English position with 22 pegs that is lost although every colouring is silent.
const LOST: &str = include_str!("../fixtures/lost.json");
/// Too hard to be decided within any test's patience.
const HARD: &str = "--board wiegleb --vacate e1 --finish e1";
/// Enough of a certificate for another to replace it.
const OLDER: &str = r#"{"format":1,"problem":"#;

struct Workdir(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Workdir {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A shell in the folder, with the binary under test on its path and the folder as `TMPDIR`.
    fn shell(&self, script: &str) -> Command {
        let binaries = Path::new(env!("CARGO_BIN_EXE_pegsat")).parent().unwrap();
        let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
        let mut command = Command::new("sh");
        command
            .args(["-c", script])
            .current_dir(self.0.path())
            .env("PATH", path)
            .env("TMPDIR", self.0.path());
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, script: &str) -> Run {
        let output = self.shell(script).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            status: output.status.code().unwrap_or(-1),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    /// The JSON of a command that must end with `status`.
    #[track_caller]
    fn json_with(&self, status: i32, arguments: &str) -> Value {
        let run = self.run(&format!("pegsat {arguments} --json"));
        assert_eq!(run.status, status, "{arguments}: {}{}", run.out, run.err);
        serde_json::from_str(&run.out).unwrap()
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        self.json_with(0, arguments)
    }

    #[track_caller]
    fn fails(&self, status: i32, script: &str, message: &str) {
        let run = self.run(script);
        assert!(
            run.status == status && run.err.contains(message),
            "{script}: {} {}",
            run.status,
            run.err
        );
    }
}
