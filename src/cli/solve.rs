//! `pegsat solve`.

use std::sync::Arc;

use super::limit_flags::LimitFlags;
use super::method_flags::MethodFlags;
use super::position::PositionArgs;
use super::report::{ReportFlags, named_as_part};
use super::{Status, loading, output, progress};
use crate::error::{Error, Result};
use crate::job::Job;
use crate::prover::prove;
use crate::study::split::Part;

/// Decide a position, with a checked proof either way
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat solve --block 5x5
  pegsat solve --board english --vacate d4 --finish d4 --frames
  pegsat solve --diagram XXOX/OXXO --certificate proof.cert
  pegsat solve --graph6 'IheA@GUAo' --vacate 0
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
    let mut part = output::unknown_as_json(load_part(&args.position, &limits), args.report.json)?;
    if !part.given.is_empty() {
        part.problem = named_as_part(part.problem, &part.given);
    }
    let report = args.report.begin(&part.problem, args.position.files())?;
    let answer = progress::during(&limits, || match part.given.as_slice() {
        [] => prove(Arc::new(part.problem), &settings, !args.no_check, &limits),
        _ => part.prove(&settings, !args.no_check, &limits),
    })?;
    report.finish(&answer)
}

/// A part of a split, or any other position as the part with no conditions.
pub fn load_part(position: &PositionArgs, limits: &Job) -> Result<Part> {
    let position = position.clone();
    loading::watched(limits, move |limits| read_part(&position, limits))
}

fn read_part(position: &PositionArgs, limits: &Job) -> Result<Part> {
    let bytes = position.read(limits)?;
    let Some(part) = bytes.as_deref().and_then(Part::read).transpose()? else {
        return position.load_from(bytes.as_deref(), limits).map(Part::whole);
    };
    let as_json =
        serde_json::to_vec(&part.problem).map_err(|cause| Error::Input(cause.to_string()))?;
    if position.load_from(Some(&as_json), limits)? != part.problem {
        return Err(Error::Input("flags cannot change the problem of a part".into()));
    }
    Ok(part)
}
