//! `pegsat encode`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::limit_flags::LimitFlags;
use super::method_flags::EncodingName;
use super::position::PositionArgs;
use super::report::show_position;
use super::staged_file::Destination;
use super::{Status, output, progress, target};
use crate::error::Result;
use crate::solver::outside::map;
use crate::study::encode::{Encoded, Request, encode};

/// Write a position as DIMACS, for any SAT solver
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat encode --block 4x4 -o block.cnf --map block.jsonl
  pegsat encode --board english --vacate d4 --encoding sweep --steps 4 -o english.cnf")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[arg(
        long,
        value_enum,
        default_value = "parallel",
        help = "The encoding",
        help_heading = "Formula"
    )]
    encoding: EncodingName,
    /// Steps, or rounds of a sweep [default: enough for every solution]
    #[arg(long, value_name = "N", help_heading = "Formula")]
    steps: Option<usize>,
    /// Narrow the formula by the colouring and by pagodas, as `event` always does
    #[arg(long, help_heading = "Formula")]
    invariants: bool,
    /// The DIMACS file, or - for standard output
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: PathBuf,
    /// Write what each variable means, as a line of JSON
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    map: Option<PathBuf>,
    /// Print JSON alone
    #[arg(long, help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let limits = args.limits.start();
    target::keep_apart(
        args.position.files(),
        [args.output.as_path()].into_iter().chain(args.map.as_deref()),
    )?;
    let file = Destination::new(&args.output)?;
    let map_file = Destination::optional(args.map.as_deref())?;
    let problem = Arc::new(output::unknown_as_json(args.position.load(&limits), args.json)?);
    let is_piped = args.output == Path::new("-");
    show_position(&problem, args.json || is_piped)?;
    let (encoding, has_map) = (args.encoding.into(), map_file.is_some());
    let request = Request { encoding, steps: args.steps, invariants: args.invariants, has_map };
    let encoded = progress::during(&limits, || encode(problem, request, &limits));
    let encoded = output::unknown_as_json(encoded, args.json)?;
    let Encoded { steps, variables, clauses, complete, ref dimacs, .. } = encoded;
    if args.steps > Some(steps) {
        output::warn(format!(
            "no solution has more than {steps} jumps, so the formula has {steps} steps"
        ));
    }
    file.write(|out| dimacs.write(out))?;
    if let Some(file) = map_file {
        file.write(|out| map::write(dimacs, out))?;
    }
    if is_piped {
        return Ok(Status::Answered);
    }
    if args.json {
        output::json(&encoded)?;
    } else {
        let meaning = if complete {
            "It is satisfiable exactly when the problem is winnable"
        } else {
            "A model is a win; a refutation proves no loss"
        };
        let path = file.path().display();
        output::text(&format!(
            "Wrote {path}: {steps} steps, {variables} variables, {clauses} clauses.\n{meaning}.\n"
        ))?;
    }
    Ok(Status::Answered)
}
