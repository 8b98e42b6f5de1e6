//! LRAT as other tools know it: written as text, and read as text or in the binary form.

use std::io::{self, BufRead, Write};

use itertools::Itertools;

use super::lines::{Lines, unreadable};
use crate::certificate::Attachment;
use crate::certificate::lrat::{Reader, Step};
use crate::encode::Cnf;
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::message::Numbered;
use crate::solver::messages::{Document, Solving};
use crate::solver::recorder::Recorder;

const MAX_STEP_NUMBERS: usize = 1 << 26;
const IS_DRAT: Solving = Solving::Drat { flag: "--lrat" };

/// Writes an accepted proof, with consecutive ids and no comments.
pub fn write(cnf: &Cnf, proof: &Attachment, out: &mut dyn Write) -> io::Result<()> {
    let (mut reader, mut last) = (Reader::new(proof, cnf), cnf.clause_count());
    loop {
        match reader.step().map_err(io::Error::other)? {
            Step::Deletion { clause } => writeln!(out, "{last} d {clause} 0")?,
            Step::Lemma { number, literals, hints } => {
                let literals_and_end = literals.iter().chain(&[0]).format(" ");
                writeln!(out, "{number} {literals_and_end} {} 0", hints.iter().format(" "))?;
                if literals.is_empty() {
                    return Ok(());
                }
                last = number;
            }
        }
    }
}

/// Converts a proof to the certificate's form. Checking it is left to the checker.
pub fn read(mut input: impl BufRead, cnf: &Cnf, limits: &Limits) -> Result<Attachment> {
    let mut recorder = Recorder::new(cnf);
    (1..=cnf.clause_count() as u64).for_each(|id| recorder.original(id));
    let start = input.fill_buf().map_err(|cause| unreadable(&Document::Proof, cause))?;
    // Text DRAT may begin with `d` too, but has no zero byte to end its steps.
    let is_text_deletion = start.starts_with(b"d ") && start.is_ascii() && !start.contains(&0);
    if matches!(start.first(), Some(b'a' | b'd')) && !is_text_deletion {
        read_binary(input, cnf.clause_count(), &mut recorder, limits)?;
    } else {
        read_text(input, &mut recorder, limits)?;
    }
    recorder.finish()
}

fn read_text(input: impl BufRead, recorder: &mut Recorder, limits: &Limits) -> Result<()> {
    let mut lines = Lines::new(input, Document::Proof, limits);
    let mut is_first = true;
    while let Some(line) = lines.next()? {
        if line.is_empty() || line.starts_with('c') {
            continue;
        }
        if std::mem::take(&mut is_first) && is_drat_step(line) {
            return Err(lines.fault(IS_DRAT));
        }
        let deleted = line.split_once('d').map(|(_, ids)| ids);
        let is_deletion = deleted.is_some();
        let numbers: Result<Vec<i64>, _> =
            deleted.unwrap_or(line).split_whitespace().map(str::parse).collect();
        let numbers = numbers.map_err(|_| lines.fault(Solving::NotIntegers))?;
        record(is_deletion, &numbers, recorder)?.map_err(|cause| lines.fault(cause))?;
    }
    Ok(())
}

/// A deletion without an id, or a clause with no second list after it.
fn is_drat_step(line: &str) -> bool {
    let mut words = line.split_whitespace();
    line.starts_with("d ")
        || words.next_back() == Some("0")
            && words.all(|word| word.parse().is_ok_and(|lit: i64| lit != 0))
}

fn read_binary(
    mut input: impl BufRead,
    clauses: usize,
    recorder: &mut Recorder,
    limits: &Limits,
) -> Result<()> {
    let mut kind = [0];
    for step in (1..).map(Numbered) {
        let fault = |cause: Solving| Error::input(Solving::InStep { step, cause: cause.into() });
        limits.check()?;
        if input.read(&mut kind).map_err(|cause| unreadable(&Document::Proof, cause))? == 0 {
            break;
        }
        let mut lists_left = match kind[0] {
            b'a' => 2,
            b'd' => 1,
            _ => return Err(fault(Solving::NotBinaryLrat)),
        };
        let mut numbers = Vec::new();
        while lists_left > 0 && numbers.len() < MAX_STEP_NUMBERS {
            let code = leb128::read::unsigned(&mut input).map_err(|cause| match cause {
                leb128::read::Error::IoError(cause)
                    if cause.kind() != io::ErrorKind::UnexpectedEof =>
                {
                    unreadable(&Document::Proof, cause)
                }
                _ => fault(Solving::EndsEarly),
            })?;
            numbers.push((code / 2) as i64 * if code % 2 == 0 { 1 } else { -1 });
            lists_left -= usize::from(code == 0);
            // A lemma begins with a new id, where DRAT has a literal.
            if kind[0] == b'a' && numbers[0] <= clauses as i64 {
                return Err(fault(IS_DRAT));
            }
        }
        record(kind[0] == b'd', &numbers, recorder)?.map_err(fault)?;
    }
    Ok(())
}

/// The inner error says what is wrong with the step.
fn record(
    is_deletion: bool,
    numbers: &[i64],
    recorder: &mut Recorder,
) -> Result<Result<(), Solving>> {
    let Some((0, numbers)) = numbers.split_last() else { return Ok(Err(Solving::Unterminated)) };
    if is_deletion {
        return numbers.iter().try_for_each(|&id| recorder.deletion(id as u64)).map(Ok);
    }
    let Some(([id, literals @ ..], hints)) = numbers.split(|&number| number == 0).collect_tuple()
    else {
        return Ok(Err(Solving::NotALemma));
    };
    if hints.iter().any(|&hint| hint < 0) {
        return Ok(Err(Solving::Rat { flag: "--factor=false" }));
    }
    let Ok(literals) =
        literals.iter().map(|&lit| i32::try_from(lit)).collect::<Result<Vec<_>, _>>()
    else {
        return Ok(Err(Solving::LiteralOutOfRange));
    };
    recorder.lemma(*id as u64, &literals, hints.iter().map(|&hint| hint as u64)).map(Ok)
}
