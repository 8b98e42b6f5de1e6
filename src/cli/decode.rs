//! `pegsat decode`.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::limit_flags::LimitFlags;
use super::report::ReportFlags;
use super::{Status, output, progress};
use crate::certificate::{Certificate, End, Refutation};
use crate::error::{Error, Result};
use crate::finder::sat::Decoded;
use crate::game::Question;
use crate::job::Job;
use crate::prover::{Method, conclude, until_goal};
use crate::solver::Reply;
use crate::solver::outside::dimacs::Dimacs;
use crate::solver::outside::{answer, lrat_text};

/// Turn an outside solver's answer into a checked verdict
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cadical block.cnf | pegsat decode block.cnf -
  pegsat decode block.cnf answer.txt --proof block.lrat --certificate block.cert")]
pub struct Args {
    /// A file that `pegsat encode` wrote
    formula: PathBuf,
    /// The solver's `s` and `v` lines, or - for standard input
    answer: PathBuf,
    /// The solver's LRAT proof, text or binary; without one, UNSATISFIABLE proves nothing
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    report: ReportFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let limits = args.limits.start();
    let dimacs =
        output::unknown_as_json(Dimacs::read(open(&args.formula)?, &limits), args.report.json)?;
    let inputs = [&args.formula, &args.answer].into_iter().chain(&args.proof);
    let report = args.report.begin(&dimacs.problem, inputs.map(PathBuf::as_path))?;
    let answer = progress::during(&limits, || {
        let found =
            certificate(&dimacs, &args, &limits).map(|certificate| (certificate, Method::Sat));
        let question = Question::new(dimacs.problem.clone());
        match conclude(&question, found, true, &limits) {
            Err(Error::Rejected(cause)) if args.proof.is_some() => conclude(
                &question,
                Err(Error::gave_up(format!("the proof does not check: {cause}"))),
                true,
                &limits,
            ),
            other => other,
        }
    })?;
    report.finish(&answer)
}

fn certificate(dimacs: &Dimacs, args: &Args, limits: &Job) -> Result<Certificate> {
    let (problem, cnf) = (dimacs.problem.clone(), &dimacs.formula.cnf);
    match (answer::read(open(&args.answer)?, cnf, limits)?, dimacs.complete_encoding(), &args.proof)
    {
        (Reply::Model(model), ..) => {
            let jumps = until_goal(
                &problem,
                Decoded::decode(&dimacs.instance, &dimacs.formula, &model).jumps,
            );
            Ok(Certificate::win(problem, jumps))
        }
        (Reply::OutOfConflicts, ..) => Err(Error::gave_up("the solver did not decide the formula")),
        (Reply::NoModel(_), None, _) => {
            Err(Error::gave_up("this formula is not complete, so refuting it proves no loss"))
        }
        (Reply::NoModel(_), _, None) => {
            Err(Error::gave_up("UNSATISFIABLE proves nothing without --proof"))
        }
        (Reply::NoModel(_), Some(encoding), Some(proof)) => {
            let lrat = lrat_text::read(open(proof)?, cnf, limits)?;
            Ok(Certificate::loss(
                problem,
                dimacs.recipe.close(End::Refutation(Refutation { encoding, lrat })),
            ))
        }
    }
}

fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file =
        File::open(path).map_err(|cause| Error::io(format!("read {}", path.display()), cause))?;
    Ok(Box::new(BufReader::new(file)))
}
