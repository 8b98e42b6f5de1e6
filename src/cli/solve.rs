//! `pegsat solve`.

use std::path::PathBuf;

use pegsat::{Report, Setup, Source, Task};

use super::batch::BatchFlag;
use super::method_flags::MethodFlags;
use super::position::PositionArgs;
use super::report::ReportFlags;
use super::session::SessionFlags;
use super::{Result, Status, merge, output, usage};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat solve --block 5x5
  pegsat solve --board english --vacate d4 --finish d4 --frames
  pegsat solve --diagram XXOX/OXXO --certificate proof.cert
  pegsat solve --graph6 'IheA@GUAo' --vacate 0
  pegsat solve --block 3x3 --engine sat --no-invariants
  pegsat split puzzle.json --parts 16 -o parts && pegsat solve parts
  pegsat enumerate --pegs 5 | pegsat solve --batch -
  pegsat solve --batch puzzles.jsonl --certificates proofs --expect winnable")]
#[command(mut_arg("batch", |it| it.conflicts_with_all(["certificate", "html", "language", "frames"])))]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    batch: BatchFlag,
    #[command(flatten)]
    method: MethodFlags,
    /// Do not run the checker on the certificate before answering
    #[arg(long)]
    no_check: bool,
    #[command(flatten)]
    session: SessionFlags,
    #[command(flatten)]
    report: ReportFlags,
    /// With --batch: keep each certificate in this folder, and resume from those that are there
    #[arg(long, value_name = "DIR", requires = "batch", help_heading = "Output")]
    certificates: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let mut options = args.report.added_to(args.method.options());
    options.check = !args.no_check;
    let session = args.session.start(options);
    if let Some(batch) = args.batch.of(&args.position, &session) {
        let mut is_empty = true;
        let status = batch.run(Task::Solve, args.certificates.as_deref(), |line| {
            is_empty = false;
            let certificate = line.answer.as_ref().ok().and_then(Report::certificate);
            args.report.expect.judge(certificate, &format!("line {}: ", line.line))
        })?;
        return match is_empty && args.report.expect.is_given() {
            true => Err(usage("--expect: there is no verdict to compare")),
            false => Ok(status),
        };
    }
    if let Some(folder) = args.position.start.file.as_deref().filter(|path| path.is_dir()) {
        if args.position.setup()? != Setup::new(Source::File(folder.into())) {
            return Err(usage("options cannot change the problem of a folder of parts"));
        }
        return merge::settle(folder, pegsat::solve_parts, &args.report, &session);
    }
    let (setup, outputs) = (args.position.setup()?, args.report.begin(args.position.files())?);
    let part = pegsat::read_part(&setup, &session.options())?;
    if !output::wants_json() {
        output::position(&part.problem())?;
    }
    outputs.finish(&session.run(|options| pegsat::solve_part(&part, options))?, &session)
}
