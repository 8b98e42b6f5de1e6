//! `pegsat encode`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use super::limit_flags::LimitFlags;
use super::method_flags::EncodingName;
use super::position::PositionArgs;
use super::report::show_position;
use super::staged_file::Destination;
use super::{Status, output, progress, target};
use crate::encode::Complete;
use crate::error::Result;
use crate::finder::{Draft, pagoda};
use crate::game::{Problem, Question};
use crate::job::Job;
use crate::solver::outside::dimacs::{Dimacs, Encoding, Recipe};

/// Write a position as DIMACS, for any SAT solver
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat encode --block 4x4 -o block.cnf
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
    /// Print JSON alone
    #[arg(long, help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let limits = args.limits.start();
    target::keep_apart(args.position.files(), [args.output.as_path()])?;
    let file = Destination::new(&args.output)?;
    let problem = Arc::new(output::unknown_as_json(args.position.load(&limits), args.json)?);
    let is_piped = args.output == Path::new("-");
    show_position(&problem, args.json || is_piped)?;
    let dimacs = output::unknown_as_json(
        progress::during(&limits, || build(problem, &args, &limits)),
        args.json,
    )?;
    file.write(|out| dimacs.write(out))?;
    if is_piped {
        return Ok(Status::Answered);
    }
    let (variables, clauses) = (dimacs.formula.cnf.variables(), dimacs.formula.cnf.clause_count());
    let (steps, complete) = (dimacs.recipe.steps, dimacs.complete_encoding().is_some());
    if args.json {
        let encoding = dimacs.recipe.name;
        output::json(
            &json!({ "encoding": encoding, "steps": steps, "variables": variables, "clauses": clauses, "complete": complete }),
        )?;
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

fn build(problem: Arc<Problem>, args: &Args, limits: &Job) -> Result<Dimacs> {
    let _activity = limits.announce("encoding");
    let name = Encoding::from(args.encoding);
    let has_events = name == Encoding::Complete(Complete::Event);
    let mut draft = Draft::new(&Question::new(problem.clone()), limits)?;
    if args.invariants || has_events {
        draft = draft.coloured(limits)?;
        pagoda::narrow(&mut draft, limits)?;
    }
    if has_events {
        pagoda::bound_arrivals(&mut draft, limits)?;
    }
    let enough = draft.case.most_jumps();
    if args.steps > Some(enough) {
        output::warn(format!(
            "no solution has more than {enough} jumps, so the formula has {enough} steps"
        ));
    }
    let steps = args.steps.unwrap_or(enough).min(enough);
    Dimacs::build(problem, Recipe { name, steps, window: draft.window, facts: draft.facts }, limits)
}
