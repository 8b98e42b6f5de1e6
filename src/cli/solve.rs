//! `pegsat solve`.

use std::sync::Arc;

use super::limit_flags::LimitFlags;
use super::method_flags::MethodFlags;
use super::position::PositionArgs;
use super::report::ReportFlags;
use super::{Status, progress};
use crate::error::Result;
use crate::prover::prove;

/// Decide a position, with a checked proof either way
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat solve --block 5x5
  pegsat solve --board english --vacate d4 --finish d4 --frames
  pegsat solve --diagram XXOX/OXXO --certificate proof.cert
  pegsat solve --block 3x3 --engine sat --no-invariants")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    method: MethodFlags,
    /// Do not run the checker on the certificate before answering
    #[arg(long)]
    no_check: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    report: ReportFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let (settings, limits) = (args.method.settings()?, args.limits.start());
    let problem = Arc::new(args.position.load()?);
    let report = args.report.begin(&problem)?;
    report
        .finish(&progress::during(&limits, || prove(problem, &settings, !args.no_check, &limits))?)
}
