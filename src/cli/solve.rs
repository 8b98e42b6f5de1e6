//! `pegsat solve`.

use std::path::PathBuf;

use pegsat::{Setup, Source};

use super::limit_flags::LimitFlags;
use super::method_flags::MethodFlags;
use super::position::PositionArgs;
use super::report::ReportFlags;
use super::{Result, Status, batch, merge, output, target, usage};

/// Decide a position or a folder of parts, with a checked proof either way
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat solve --block 5x5
  pegsat solve --board english --vacate d4 --finish d4 --frames
  pegsat solve --diagram XXOX/OXXO --certificate proof.cert
  pegsat solve --graph6 'IheA@GUAo' --vacate 0
  pegsat solve --block 3x3 --engine sat --no-invariants
  pegsat split puzzle.json --parts 16 -o parts && pegsat solve parts
  pegsat enumerate --pegs 5 | pegsat solve --batch -")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Solve the problem on each line of this file, or of standard input for -, on all cores; the
    /// limits are for each problem
    #[arg(long, value_name = "FILE", help_heading = "Position")]
    #[arg(conflicts_with_all = ["file", "diagram", "block", "edges", "graph6", "certificate", "html", "language", "frames"])]
    batch: Option<PathBuf>,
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

pub fn run(mut args: Args) -> Result<Status> {
    let mut options = args.report.added_to(args.method.options());
    options.check = !args.no_check;
    let (session, json) = (args.limits.start(options), args.report.json);
    if args.batch.is_some() {
        args.position.start.file = args.batch;
        target::keep_apart(args.position.files(), [])?;
        return batch::run(&args.position.setup()?, &session, json);
    }
    if let Some(folder) = args.position.start.file.as_deref().filter(|path| path.is_dir()) {
        if args.position.setup()? != Setup::new(Source::File(folder.into())) {
            return Err(usage("options cannot change the problem of a folder of parts"));
        }
        return merge::settle(folder, pegsat::solve_parts, &args.report, &session);
    }
    let (setup, outputs) = (args.position.setup()?, args.report.begin(args.position.files())?);
    let part = output::unknown_as_json(pegsat::read_part(&setup, &session.options()), json)?;
    if !json {
        output::position(&part.problem(), json)?;
    }
    outputs.finish(&session.run(|options| pegsat::solve_part(&part, options))?, &session)
}
