//! A solver's answer in the format of the SAT competitions: an `s` line, and `v` lines for a model.

use std::io::BufRead;

use super::lines::Lines;
use crate::encode::{Cnf, Model};
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::message::{Numbered, Quote};
use crate::solver::Reply;
use crate::solver::messages::{Document, Solving};

/// A model is returned only if it satisfies `cnf`.
pub fn read(input: impl BufRead, cnf: &Cnf, limits: &Limits) -> Result<Reply> {
    let reply = read_unchecked(input, cnf, limits)?;
    if let Reply::Model(model) = &reply {
        check(model, cnf)?;
    }
    Ok(reply)
}

pub fn check(model: &Model, cnf: &Cnf) -> Result<()> {
    match cnf.clauses().position(|clause| !clause.iter().any(|&lit| model.satisfies(lit))) {
        None => Ok(()),
        Some(index) => Err(Error::input(Solving::Violated { clause: Numbered(index + 1) })),
    }
}

/// MiniSat's result file is read too, and whatever else a solver prints is passed over.
pub fn read_unchecked(input: impl BufRead, cnf: &Cnf, limits: &Limits) -> Result<Reply> {
    let mut lines = Lines::new(input, Document::Answer, limits);
    let (mut status, mut values) = (None, vec![false; cnf.variables()]);
    let (mut has_model, mut has_given_up) = (false, false);
    while let Some(line) = lines.next()? {
        // CaDiCaL says so in a comment.
        has_given_up |= line == "c UNKNOWN";
        let said = match line.strip_prefix("s ").unwrap_or(line).trim() {
            "SATISFIABLE" | "SAT" => Some(Some(true)),
            "UNSATISFIABLE" | "UNSAT" => Some(Some(false)),
            "UNKNOWN" | "INDETERMINATE" | "INDET" => Some(None),
            _ => None,
        };
        let outcome = match said {
            Some(said) if status.replace(said).is_some_and(|earlier| earlier != said) => {
                Err(Solving::Contradiction { mark: Quote::of("s") })
            }
            Some(_) => Ok(()),
            None => literals_in(line).map_or(Ok(()), |literals| {
                has_model = true;
                assign(literals, &mut values)
            }),
        };
        outcome.map_err(|cause| lines.fault(cause))?;
    }
    let model = Model(values);
    let status = status.or(has_given_up.then_some(None));
    match status.ok_or_else(|| Error::input(Solving::NoStatus { mark: Quote::of("s") }))? {
        None => Ok(Reply::OutOfConflicts(Vec::new())),
        Some(false) => Ok(Reply::NoModel(None)),
        Some(true) if has_model || check(&model, cnf).is_ok() => Ok(Reply::Model(model)),
        Some(true) => Err(Error::input(Solving::NoModel { mark: Quote::of("v") })),
    }
}

/// What follows `v`, or a line of nothing but numbers.
fn literals_in(line: &str) -> Option<&str> {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '-' || c.is_whitespace();
    let bare = line.strip_prefix('v').unwrap_or(line);
    let is_marked = bare != line && bare.starts_with(char::is_whitespace);
    let is_numbers = bare.chars().all(is_numeric) && bare.contains(|c: char| c.is_ascii_digit());
    (is_marked || is_numbers).then_some(bare)
}

fn assign(literals: &str, values: &mut [bool]) -> Result<(), Solving> {
    for word in literals.split_whitespace().filter(|&word| word != "0") {
        let literal: i32 =
            word.parse().map_err(|_| Solving::NotALiteral { word: Quote::of(word) })?;
        let value =
            (literal.unsigned_abs() as usize).checked_sub(1).and_then(|at| values.get_mut(at));
        *value.ok_or(Solving::NoVariable { literal })? = literal > 0;
    }
    Ok(())
}
