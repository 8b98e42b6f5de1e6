//! `pegsat merge`.

use std::path::PathBuf;
use std::sync::Arc;

use super::limit_flags::LimitFlags;
use super::report::{ReportFlags, named_as_part};
use super::{Status, output, progress};
use crate::error::Result;
use crate::study::split::{Merged, Missing, merge};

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
    let (limits, mut merger) = (args.limits.start(), merge(&args.folder)?);
    if !merger.root.is_empty() {
        merger.problem =
            Arc::new(named_as_part(Arc::unwrap_or_clone(merger.problem), &merger.root));
    }
    let inputs = merger.files();
    let mut report = args.report.begin(&merger.problem, inputs.iter().map(PathBuf::as_path))?;
    let Merged { answer, missing, is_credited } =
        progress::during(&limits, || merger.run(&limits))?;
    report.is_credited = is_credited;
    for Missing { part, fault } in missing {
        output::warn(fault.unwrap_or_else(|| format!("{} has no certificate yet", part.display())));
    }
    report.finish(&answer)
}
