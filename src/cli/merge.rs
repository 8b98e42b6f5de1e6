//! `pegsat merge`.

use std::path::PathBuf;

use super::limit_flags::LimitFlags;
use super::report::ReportFlags;
use super::{Status, output, progress};
use crate::error::Result;
use crate::study::split::{Missing, merge};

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
    let (limits, merger) = (args.limits.start(), merge(&args.folder)?);
    let report = args.report.begin(&merger.problem)?;
    let (answer, missing) = progress::during(&limits, || merger.run(&limits))?;
    for Missing { part, fault } in missing {
        output::warn(fault.unwrap_or_else(|| format!("{} has no certificate yet", part.display())));
    }
    report.finish(&answer)
}
