//! `encode` and `decode`: to an outside SAT solver, and back.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use super::messages::Call;
use super::punctual::punctually;
use super::report::displayed;
use super::{Report, input};
use crate::error::Result;
use crate::game::Problem;
use crate::job::Job;
use crate::prover::{Answer, Options};
use crate::solver::outside::dimacs::Dimacs;
use crate::solver::outside::map;
use crate::study::encode::{self, EncodeOptions, Formula};

/// The problem as a formula for any SAT solver. Of the options, only the limits matter.
///
/// # Errors
/// [`Error::Stopped`](crate::Error) if a limit runs out.
pub fn encode(problem: &Problem, wanted: &EncodeOptions, options: &Options) -> Result<Formula> {
    let (job, wanted) = (options.start(), *wanted);
    let formula = punctually(problem, &job, move |it, job| encode::encode(it, wanted, job))?;
    let steps = formula.steps;
    if wanted.steps > Some(steps) {
        job.warn(Call::FewerSteps { steps });
    }
    Ok(formula)
}

/// Turns a solver's `s` and `v` lines into a checked verdict.
///
/// Without an LRAT `proof` that checks, `UNSATISFIABLE` gives an unknown verdict. That file is
/// opened only after the answer has been read, so the solver may still be running. The limits
/// cannot end a read of `answer` that blocks, so give a pipe to [`decode_file`].
///
/// # Errors
/// [`Error::Input`](crate::Error) if the answer is malformed or is no model, and `Error::File`.
pub fn decode(
    formula: &Formula,
    answer: impl BufRead,
    proof: Option<&Path>,
    options: &Options,
) -> Result<Answer> {
    decode_in(formula, answer, proof, options, &options.start())
}

/// Like [`decode`] for an answer in a file, or on standard input at `-`.
///
/// # Errors
/// As [`decode`], or `Error::Stopped` if a limit runs out before a named pipe has a writer.
pub fn decode_file(
    formula: &Formula,
    answer: &Path,
    proof: Option<&Path>,
    options: &Options,
) -> Result<Answer> {
    let job = options.start();
    decode_in(formula, BufReader::new(input::open(answer, &job)?), proof, options, &job)
}

fn decode_in(
    formula: &Formula,
    answer: impl BufRead,
    proof: Option<&Path>,
    options: &Options,
    job: &Job,
) -> Result<Answer> {
    let open = proof.map(|path| || input::open(path, job).map(BufReader::new));
    Ok(encode::decode(&formula.dimacs, answer, open, job)?.with_statistics(options, job))
}

impl Formula {
    /// Reads a file that [`Formula::write`] wrote, and requires its clauses to be unchanged.
    ///
    /// # Errors
    /// [`Error::Input`](crate::Error) with the line and the cause, or `Error::Stopped`.
    pub fn read(input: impl BufRead, options: &Options) -> Result<Self> {
        Dimacs::read(input, &options.start()).map(Self::from)
    }

    /// Like [`Formula::read`] for a file, or for standard input at `-`.
    ///
    /// # Errors
    /// As [`Formula::read`], or `Error::File`.
    pub fn open(path: &Path, options: &Options) -> Result<Self> {
        let job = options.start();
        Dimacs::read(BufReader::new(input::open(path, &job)?), &job).map(Self::from)
    }

    /// The problem that it encodes.
    pub fn problem(&self) -> &Problem {
        &self.dimacs.problem
    }

    /// Writes it as DIMACS, with comments from which [`Formula::read`] rebuilds it.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        self.dimacs.write(&mut out)
    }

    /// Writes a line of JSON for each variable; nothing unless [`EncodeOptions::map`] was set.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn write_map(&self, mut out: impl Write) -> io::Result<()> {
        map::write(&self.dimacs, &mut out)
    }
}

displayed!(Formula, |Formula { steps, variables, clauses, complete, .. }| {
    let meaning = match complete {
        true => "It is satisfiable exactly when the problem is winnable",
        false => "A model is a win; a refutation proves no loss",
    };
    format!("{steps} steps, {variables} variables, {clauses} clauses.\n{meaning}.\n")
});

impl Report for Formula {}
