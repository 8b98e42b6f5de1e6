//! The certificates of these tests as files, for the same checker on another target.
//!
//! If `PEGSAT_CORPUS` names a folder, each goes there beside its outcome here. `web/check` then
//! gives them all to the WebAssembly build.

use std::fs;
use std::hash::BuildHasher;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use serde_json::Value;

use super::*;
use crate::message::{FrontEnd, Language};

/// The files that earlier releases wrote, in a fixed order.
pub fn fixtures() -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "cert"));
    paths.map(|path| fs::read(path).unwrap()).collect()
}

/// The first line, and the bulk data.
pub fn split(file: &[u8]) -> (Value, &[u8]) {
    let (line, data) = file.split_at(file.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    (serde_json::from_slice(line).unwrap(), data)
}

pub fn joined(line: &Value, data: &[u8]) -> Vec<u8> {
    [format!("{line}\n").as_bytes(), data].concat()
}

/// A JSON pointer to the value, and to each one within it.
pub fn places(value: &Value) -> Vec<String> {
    let children = match value {
        Value::Array(items) => (0..).map(|index: u32| index.to_string()).zip(items).collect(),
        Value::Object(entries) => entries.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, child)| {
        places(child).into_iter().map(move |rest| format!("/{key}{rest}"))
    });
    [String::new()].into_iter().chain(below).collect()
}

pub fn check_file(file: &[u8]) -> Result<Certificate> {
    let limits = Limits::new(Some(Duration::from_secs(60)), None, Some(1));
    let checked = Certificate::from_stream(file, &limits).and_then(|certificate| {
        certificate.verify(&limits, None).map_err(|it| certificate.explain(it, &limits))?;
        Ok(certificate)
    });
    if let Some(folder) = std::env::var_os("PEGSAT_CORPUS") {
        let path = Path::new(&folder).join(format!("{:016x}.cert", FxBuildHasher.hash_one(file)));
        let on_a_page = |error: &Error| error.worded(Language::English, FrontEnd::Page);
        let outcome = checked.as_ref().map_or_else(on_a_page, |_| "accepted".into());
        fs::write(&path, file).unwrap();
        fs::write(path.with_extension("outcome"), outcome).unwrap();
    }
    checked
}

pub fn keep_file(file: &[u8]) {
    if std::env::var_os("PEGSAT_CORPUS").is_some() {
        drop(check_file(file));
    }
}

pub fn keep(certificate: &Certificate) {
    let mut file = Vec::new();
    certificate.write(&mut file).unwrap();
    keep_file(&file);
}

/// Under the claim that poses the question.
pub fn keep_loss(question: &Question, loss: &Loss) {
    let postponed = question.postponed().iter().copied().map(Condition::Postponed);
    let opening = question.openings().map(|jumps| Condition::Opening(jumps.to_vec()));
    let finishes = question.listed_finishes().filter(|_| !question.has_any_finish());
    let finish = finishes.map(|cells| Condition::Finish(cells.to_vec()));
    let given = postponed.chain(opening).chain(finish).collect();
    let claim = match question.free_start() {
        Some(start) => Claim::NoDesign(start.clone()),
        None => Claim::Part { given, solved: false, found_by: None },
    };
    let problem = Arc::new(question.problem().clone());
    keep(&Certificate::new(problem, Statement::Claim(claim), Vec::new(), Some(loss.clone())));
}

#[test]
fn every_released_certificate_is_accepted() {
    let files = fixtures();
    assert!(files.len() >= 33);
    files.iter().for_each(|file| drop(check_file(file).unwrap()));
}
