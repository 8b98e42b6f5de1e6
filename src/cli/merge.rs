//! `pegsat merge`.

use std::path::{Path, PathBuf};

use pegsat::{Answer, Options, Parts};

use super::report::ReportFlags;
use super::session::{Session, SessionFlags};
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
    session: SessionFlags,
    #[command(flatten)]
    report: ReportFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let session = args.session.start(args.report.added_to(Options::default()));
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
    let parts = parts?;
    output::position(parts.problem())?;
    outputs.finish(&session.run(|options| call(&parts, options))?, session)
}
