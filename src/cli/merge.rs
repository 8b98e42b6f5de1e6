//! `pegsat merge`.

use std::path::{Path, PathBuf};

use pegsat::{Answer, Options, Parts};

use super::limit_flags::{LimitFlags, Session};
use super::report::ReportFlags;
use super::{Result, Status, output};

#[derive(clap::Args)]
#[command(after_help = "Example:
  pegsat split puzzle.txt --parts 2 -o parts
  for part in parts/*.part; do pegsat solve $part --certificate ${part%.part}.cert; done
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
    settle(&args.folder, pegsat::merge, &args.report, &session)
}

/// Reads the parts in a folder, and reports what `call` makes of them.
pub fn settle(
    folder: &Path,
    call: fn(&Parts, &Options) -> Result<Answer, pegsat::Error>,
    report: &ReportFlags,
    session: &Session,
) -> Result<Status> {
    let parts = pegsat::read_parts(folder, &session.options());
    let inputs = parts.as_ref().map(Parts::files).unwrap_or_default();
    let outputs = report.begin(inputs.iter().map(PathBuf::as_path))?;
    let parts = output::unknown_as_json(parts, report.json)?;
    output::position(parts.problem(), report.json)?;
    outputs.finish(&session.run(|options| call(&parts, options))?, session)
}
