//! A certificate as one self-contained HTML page.

use super::terminal;
use crate::certificate::Certificate;
use crate::error::Result;

pub fn page(certificate: &Certificate) -> Result<String> {
    let problem = certificate.problem();
    let mut text = terminal::position(problem) + &terminal::reason(certificate)?;
    text.extend(certificate.proof.solutions.iter().map(|j| terminal::solution(problem, j, false)));
    let plain = anstream::adapter::strip_str(&text).to_string();
    Ok(format!(
        "<!doctype html><meta charset=utf-8><pre>{}</pre>\n",
        html_escape::encode_text(&plain)
    ))
}
