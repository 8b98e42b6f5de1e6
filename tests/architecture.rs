//! Holds the source to the map in `ARCHITECTURE.md` and to the promises of `docs/trust.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// This is another crate, so it compiles only while the command line uses nothing but the public API.
#[expect(dead_code, reason = "it is only compiled")]
#[path = "../src/cli/mod.rs"]
mod cli;

/// Each folder may use those before it, and no other.
const LAYERS: [&str; 17] = [
    "message",
    "error",
    "platform",
    "limits",
    "game",
    "invariant",
    "encode",
    "certificate",
    "job",
    "notation",
    "solver",
    "finder",
    "prover",
    "study",
    "render",
    "library",
    "cli",
];
const TRUSTED: [&str; 7] =
    ["error.rs", "platform", "limits", "game", "invariant", "encode", "certificate"];

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The source files of a folder, without tests.
fn sources(path: PathBuf) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let text = fs::read_to_string(&path).unwrap();
        vec![(path, text)]
    } else {
        Vec::new()
    }
}

fn code(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"))
}

fn trusted_base() -> Vec<(PathBuf, String)> {
    let files = TRUSTED.iter().flat_map(|folder| sources(project().join("src").join(folder)));
    let untrusted = ["sweep.rs", "writer.rs", "messages.rs"];
    files.filter(|(path, _)| !untrusted.iter().any(|name| path.ends_with(name))).collect()
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let map = fs::read_to_string(project().join("ARCHITECTURE.md")).unwrap();
    for entry in fs::read_dir(project().join("src"))
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_dir() && entry.file_name() != "testing")
    {
        let folder = entry.file_name().into_string().unwrap();
        let allowed = &LAYERS[..=LAYERS.iter().position(|layer| *layer == folder).unwrap()];
        assert!(map.contains(&format!("`{folder}/`")), "the map lacks {folder}");
        for (path, text) in sources(entry.path()) {
            for used in code(&text).flat_map(|line| line.split("crate::").skip(1)) {
                assert!(
                    allowed.iter().any(|layer| used.starts_with(&format!("{layer}::"))
                        || used.starts_with(&format!("{layer};"))),
                    "{path:?} uses crate::{used}"
                );
            }
        }
    }
}

#[test]
fn only_the_command_line_knows_clap_and_only_the_platform_knows_the_machine() {
    let owners = [
        ("clap", &["cli"][..]),
        ("println!", &["cli"]),
        ("thread::", &["platform", "cli"]),
        ("time::Instant", &["platform", "cli"]),
        ("Duration, Instant", &["platform", "cli"]),
        // Outside solvers and a table's folder are about named files.
        ("tempfile", &["platform", "cli", "solver/outside", "study/table/folder.rs"]),
    ];
    for (path, text) in sources(project().join("src")) {
        for (word, folders) in owners {
            let is_owner =
                folders.iter().any(|it| path.starts_with(project().join("src").join(it)));
            let is_used = code(&text).any(|line| line.contains(word));
            assert!(is_owner || !is_used, "{path:?} has {word}");
        }
    }
}

#[test]
fn the_trusted_base_has_no_floats_no_wrapping_and_no_solver() {
    for (path, text) in trusted_base() {
        // serde makes a deserializer name every type, though none of ours asks for a float.
        let lines = code(&text).filter(|line| !line.starts_with("deserialize_f32()"));
        for banned in [
            "f32",
            "f64",
            "unsafe",
            "wrapping_",
            "overflowing_",
            "varisat",
            "cadical",
            "fastrand",
            "sweep::",
        ] {
            assert!(!lines.clone().any(|line| line.contains(banned)), "{path:?} has {banned}");
        }
    }
}

#[test]
fn each_trusted_folder_has_the_linter_forbid_fallbacks_and_lossy_casts() {
    for folder in &TRUSTED[1..] {
        let text = fs::read_to_string(project().join("src").join(folder).join("mod.rs")).unwrap();
        let denied: String = text.lines().filter(|line| line.contains("deny(")).collect();
        for lint in ["disallowed_methods", "truncation", "cast_possible_wrap", "cast_sign_loss"] {
            assert!(denied.contains(lint), "{folder} does not deny {lint}");
        }
    }
}

#[test]
fn the_docs_state_the_size_of_the_trusted_base() {
    let lines: usize = trusted_base().iter().map(|(_, text)| code(text).count()).sum();
    let hundreds = (lines + 50) / 100;
    let size = format!("about {},{}00 lines", hundreds / 10, hundreds % 10);
    assert!(fs::read_to_string(project().join("docs/trust.md")).unwrap().contains(&size), "{size}");
}
