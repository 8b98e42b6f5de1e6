//! `pegsat decode`.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use pegsat::{Formula, Options};

use super::limit_flags::LimitFlags;
use super::report::ReportFlags;
use super::{Result, Status, output};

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
    let session = args.limits.start(args.report.added_to(Options::default()));
    let formula = Formula::read(open(&args.formula)?, &session.options());
    let formula = output::unknown_as_json(formula, args.report.json)?;
    let inputs = [&args.formula, &args.answer].into_iter().chain(&args.proof);
    let outputs = args.report.begin(formula.problem(), inputs.map(PathBuf::as_path))?;
    let (answer, proof) = (open(&args.answer)?, args.proof.as_deref());
    outputs.finish(&session.run(|options| pegsat::decode(&formula, answer, proof, options))?)
}

fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path)
        .map_err(|cause| output::failure(format!("read {}", path.display()), cause))?;
    Ok(Box::new(BufReader::new(file)))
}
