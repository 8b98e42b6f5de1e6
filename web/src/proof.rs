//! Verdicts. Each is read off a certificate that the checker has accepted.

use pegsat::{Error, Language, Options, Problem};
use serde_json::{Value, json};

use crate::Reply;
use crate::board::{if_small, named};
use crate::request::limit;

pub fn solve(problem: &Problem, language: Language, options: &Options) -> Result<Reply, Error> {
    let answer = pegsat::solve(problem, options)?;
    let Some(certificate) = answer.certificate() else {
        return Ok(json!({ "verdict": "unknown", "limit": answer.stopped_by().map(limit) }).into());
    };
    let mut file = Vec::new();
    certificate.write(&mut file).map_err(|cause| Error::Io(cause.to_string()))?;
    let json = json!({
        "verdict": certificate.verdict(),
        "method": answer.decided_by(),
        "jumps": named(problem, answer.jumps().unwrap_or_default()),
        "page": certificate.html_in(language)?,
    });
    Ok(Reply { certificate: Some(file), ..json.into() })
}

pub fn check(file: &[u8], language: Language, options: &Options) -> Result<Value, Error> {
    let certificate = pegsat::check(file, options)?;
    Ok(
        json!({ "problem": if_small(certificate.problem()), "page": certificate.html_in(language)? }),
    )
}

pub fn picture(file: &[u8], language: Language, options: &Options) -> Result<Value, Error> {
    Ok(json!({ "svg": pegsat::check(file, options)?.svg_in(None, language)? }))
}
