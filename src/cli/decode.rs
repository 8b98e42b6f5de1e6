//! `pegsat decode`.

use std::path::PathBuf;

use pegsat::{Formula, Options};

use super::report::ReportFlags;
use super::session::SessionFlags;
use super::{Result, Status, output};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat encode --block 2x2 -o won.cnf; cadical won.cnf | pegsat decode won.cnf -
  pegsat encode --block 2x3 -o lost.cnf
  cadical --lrat lost.cnf lost.lrat | pegsat decode lost.cnf - --proof lost.lrat")]
pub struct Args {
    /// A file that `pegsat encode` wrote
    formula: PathBuf,
    /// The solver's `s` and `v` lines, or - for standard input
    answer: PathBuf,
    /// The solver's LRAT proof, text or binary; without one, UNSATISFIABLE proves nothing
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    session: SessionFlags,
    #[command(flatten)]
    report: ReportFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let session = args.session.start(args.report.added_to(Options::default()));
    let inputs = [&args.formula, &args.answer].into_iter().chain(&args.proof);
    let outputs = args.report.begin(inputs.map(PathBuf::as_path))?;
    let formula = Formula::open(&args.formula, &session.options())?;
    output::position(formula.problem())?;
    let proof = args.proof.as_deref();
    let answer = session.run(|options| pegsat::decode_file(&formula, &args.answer, proof, options));
    outputs.finish(&answer?, &session)
}
