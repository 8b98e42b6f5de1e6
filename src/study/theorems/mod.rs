//! The statements of "Le Solitaire : il n'en restera qu'un !", established afresh on each call.

mod blocks;
mod classification;
mod finding;
mod line;
mod plane;
#[cfg(test)]
mod tests;
mod words;

use crate::error::Result;
use crate::finder::automaton::WINNABLE;
use crate::job::Job;
pub use finding::{Correction, Standing, Theorem};
use words::Words;

pub fn establish(job: &Job) -> Result<Vec<Theorem>> {
    let mut findings = about_the_line(&Words(WINNABLE.clone()));
    findings.extend(plane::findings(job)?);
    Ok(findings)
}

/// Nothing is concluded from `winnable` unless it is exactly the set of winnable words.
fn about_the_line(winnable: &Words) -> Vec<Theorem> {
    let mut findings = vec![line::foundation(winnable)];
    if findings[0].status == Standing::Proved {
        findings.extend(line::findings(winnable));
        findings.extend(classification::findings(winnable));
    }
    findings
}
