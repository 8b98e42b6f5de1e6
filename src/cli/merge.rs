//! `pegsat merge`.

use std::path::PathBuf;

use pegsat::{Options, Parts};

use super::limit_flags::LimitFlags;
use super::report::ReportFlags;
use super::{Result, Status, output};

/// Join the certificates of a split's parts into one
#[derive(clap::Args)]
#[command(after_help = "Example:
  pegsat merge parts --certificate puzzle.cert")]
pub struct Args {
    /// The folder with each X.part and, beside it, X.cert
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    report: ReportFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let session = args.limits.start(args.report.added_to(Options::default()));
    let parts = pegsat::read_parts(&args.folder, &session.options());
    let inputs = parts.as_ref().map(Parts::files).unwrap_or_default();
    let outputs = args.report.begin(inputs.iter().map(PathBuf::as_path))?;
    let parts = output::unknown_as_json(parts, args.report.json)?;
    output::position(parts.problem(), args.report.json)?;
    outputs.finish(&session.run(|options| pegsat::merge(&parts, options))?, &session)
}
