//! `pegsat analyze`.

mod order;

use std::path::PathBuf;
use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::limit_flags::LimitFlags;
use super::method_flags::MethodFlags;
use super::position::PositionArgs;
use super::report::{save, show_position};
use super::staged_file::Destination;
use super::{Status, output, progress, target};
use crate::certificate::Certificate;
use crate::error::{Error, Result, Stop};
use crate::game::{Cell, Jump, Lattice, Problem};
use crate::job::Job;
use crate::notation::Names;
use crate::prover::Settings;
use crate::render::puzzles::{self, UNCERTIFIED};
use crate::render::terminal;
use crate::study::analyze::{self, Survey};

/// Ask where, how few, which jump, how many, how short, or how hard
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat analyze finishes --board english --vacate d4
  pegsat analyze fewest --block 6x6 --certificate fewest.cert
  pegsat analyze hints --diagram XXOXX/OXXXO
  pegsat analyze count --board triangle:5 --vacate a1 --finish a1
  pegsat analyze shortest --board triangle:5 --vacate a1 --finish a1
  pegsat analyze difficulty --diagram XXOXX/OXXXO --list 5
  pegsat analyze order puzzles.jsonl")]
pub struct Args {
    #[arg(value_enum)]
    question: Topic,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    method: MethodFlags,
    #[command(flatten)]
    limits: LimitFlags,
    /// For difficulty: list up to N of the distinct solutions
    #[arg(long, value_name = "N", help_heading = "Output")]
    list: Option<usize>,
    /// For finishes, fewest and hints: write one certificate of the whole answer; for shortest, of
    /// the game
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    certificate: Option<PathBuf>,
    /// Print JSON alone
    #[arg(long, help_heading = "Output")]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Topic {
    /// Every cell on which a last peg can stand
    Finishes,
    /// The least number of pegs that can remain
    Fewest,
    /// The first jumps after which the goal can still be met
    Hints,
    /// The number of solutions
    Count,
    /// A solution in the fewest moves
    Shortest,
    /// How many solutions really differ, and the chance of a win by random jumps
    Difficulty,
    /// The puzzles of a JSON Lines file, from easy to hard
    Order,
}

/// An answer, whole or partial. A partial one never fills the field of the whole one.
struct Finding {
    json: Value,
    /// The jumps go apart from `json`, because there may be millions.
    jumps: Option<Vec<Jump>>,
    text: String,
    certificate: Result<Option<Certificate>, Stop>,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    answer: &'a Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    jumps: Option<&'a [Jump]>,
    complete: bool,
    checked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn run(args: Args) -> Result<Status> {
    if args.certificate.is_some()
        && matches!(args.question, Topic::Count | Topic::Difficulty | Topic::Order)
    {
        return Err(Error::Input("--certificate: a count or a rating has no certificate".into()));
    }
    if args.list.is_some() && args.question != Topic::Difficulty {
        return Err(Error::Input("--list goes only with `analyze difficulty`".into()));
    }
    let (settings, limits) = (args.method.settings()?, args.limits.start());
    target::keep_apart(args.position.files(), args.certificate.as_deref())?;
    let begin = || -> Result<_> {
        let problem = Arc::new(output::unknown_as_json(args.position.load(&limits), args.json)?);
        let file = Destination::optional(args.certificate.as_deref())?;
        show_position(&problem, args.json).map(|()| (problem, file))
    };
    let ask = |question: &dyn Fn(&Arc<Problem>) -> Result<Finding>| {
        let (problem, file) = begin()?;
        report(&progress::during(&limits, || question(&problem))?, file, args.json)
    };
    match args.question {
        Topic::Finishes => ask(&|problem| finishes(problem, &settings, &limits)),
        Topic::Fewest => ask(&|problem| fewest(problem, &settings, &limits)),
        Topic::Hints => ask(&|problem| hints(problem, &settings, &limits)),
        Topic::Count => ask(&|problem| count(problem, &limits).or_else(nothing_settled)),
        Topic::Difficulty => {
            ask(&|problem| difficulty(problem, args.list, &limits).or_else(nothing_settled))
        }
        Topic::Shortest => {
            let (problem, file) = begin()?;
            shortest(&problem, file, args.json, &limits)
        }
        Topic::Order => order::run(&args.position, args.json, &limits),
    }
}

fn report(finding: &Finding, file: Option<Destination>, json: bool) -> Result<Status> {
    let certificate = finding.certificate.as_ref().ok().and_then(Option::as_ref);
    certificate.map(|certificate| save(certificate, file.as_ref())).transpose()?;
    let stop = finding.certificate.as_ref().err();
    if json {
        let (complete, checked, reason) =
            (stop.is_none(), certificate.is_some(), stop.map(Stop::to_string));
        output::json(&Json {
            answer: &finding.json,
            jumps: finding.jumps.as_deref(),
            complete,
            checked,
            reason,
        })?;
    } else {
        let ending = match (stop, certificate) {
            (Some(stop), _) => format!("Incomplete: {stop}."),
            (None, Some(_)) => "Certificate checked.".to_owned(),
            (None, None) => UNCERTIFIED.to_owned(),
        };
        output::text(&format!("{}\n{ending}\n", finding.text.trim_end()))?;
    }
    Ok(if stop.is_none() { Status::Answered } else { Status::Unknown })
}

fn nothing_settled(error: Error) -> Result<Finding> {
    let Error::Stopped(stop) = error else { return Err(error) };
    Ok(Finding { json: json!({}), jumps: None, text: "Unknown.".into(), certificate: Err(stop) })
}

fn finishes(problem: &Arc<Problem>, settings: &Settings, limits: &Job) -> Result<Finding> {
    let survey = analyze::finishes(problem, settings, limits)?;
    Ok(listed(
        problem,
        survey,
        ("finishes", "A last peg can stand on"),
        Names::cell,
        |&cell, mark| (cell, mark.unwrap_or('F')),
    ))
}

fn hints(problem: &Arc<Problem>, settings: &Settings, limits: &Job) -> Result<Finding> {
    let survey = analyze::hints(problem, settings, limits)?;
    let arrow = |jump: &Jump| match jump.to.minus(jump.from).coordinates() {
        [2] | [2, 0, ..] => '→',
        [-2] | [-2, 0, ..] => '←',
        _ if problem.lattice() != Lattice::Square => '!',
        [0, 2, ..] => '↓',
        [0, -2, ..] => '↑',
        _ => '!',
    };
    Ok(listed(
        problem,
        survey,
        ("winning_jumps", "Winning first jumps"),
        Names::jump,
        |jump, mark| (jump.from, mark.unwrap_or(arrow(jump))),
    ))
}

fn listed<T: Copy + Serialize>(
    problem: &Problem,
    survey: Survey<T>,
    (field, heading): (&str, &str),
    name: fn(Names, T) -> String,
    mark: impl Fn(&T, Option<char>) -> (Cell, char),
) -> Finding {
    let Survey { found, undecided, certificate } = survey;
    let naming = Names::of(problem);
    let names = |items: &[T]| match items {
        [] => "none".to_owned(),
        _ => items.iter().map(|&item| name(naming, item)).join(" "),
    };
    let open = undecided.iter().flatten().map(|item| mark(item, Some('?')));
    // A peg with several winning jumps gets one mark that points nowhere.
    let by_cell =
        found.iter().map(|item| mark(item, None)).into_grouping_map().reduce(|_, _, _| '!');
    let marks = by_cell.into_iter().chain(open).unique_by(|(cell, _)| *cell).sorted().collect_vec();
    let board = if marks.is_empty() {
        String::new()
    } else {
        terminal::marked(problem, &marks).trim_end().to_owned() + "\n\n"
    };
    let (json, text) = if certificate.is_ok() {
        (json!({ field: found }), format!("{board}{heading}: {}", names(&found)))
    } else {
        let rest = undecided.as_deref().map_or("all others".to_owned(), names);
        let text = format!("{board}{heading}, so far: {}\nUnknown: {rest}", names(&found));
        (json!({ "found": found, "unknown": undecided }), text)
    };
    Finding { json, jumps: None, text, certificate: certificate.map(Some) }
}

fn fewest(problem: &Arc<Problem>, settings: &Settings, limits: &Job) -> Result<Finding> {
    let best = analyze::fewest(problem, settings, limits)?;
    let (json, headline) = match best.certificate {
        Ok(_) => {
            (json!({ "fewest": best.pegs }), format!("Fewest pegs that can remain: {}", best.pegs))
        }
        Err(_) => (
            json!({ "at_most": best.pegs }),
            format!("Best so far: {} pegs; fewer is unknown", best.pegs),
        ),
    };
    let text = format!("{headline}\n{}", terminal::solution(problem, &best.jumps, false));
    Ok(Finding { json, jumps: Some(best.jumps), text, certificate: best.certificate.map(Some) })
}

fn count(problem: &Arc<Problem>, limits: &Job) -> Result<Finding> {
    let solutions = analyze::count(problem, limits)?;
    Ok(Finding {
        json: json!({ "solutions": solutions.to_string() }),
        jumps: None,
        text: format!("Solutions: {}", puzzles::large(&solutions)),
        certificate: Ok(None),
    })
}

fn difficulty(problem: &Arc<Problem>, list: Option<usize>, limits: &Job) -> Result<Finding> {
    let rated = analyze::difficulty(problem, list, limits)?;
    let text = puzzles::difficulty(problem, &rated);
    Ok(Finding { json: json!(rated), jumps: None, text, certificate: Ok(None) })
}

fn shortest(
    problem: &Arc<Problem>,
    file: Option<Destination>,
    json: bool,
    limits: &Job,
) -> Result<Status> {
    let found = progress::during(limits, || analyze::shortest(problem, limits))?;
    match &found.certificate {
        Some(certificate) => save(certificate, file.as_ref())?,
        None if file.is_some() => output::warn("no game was found, so no certificate is written"),
        None => {}
    }
    if json { output::json(&found) } else { output::text(&puzzles::shortest(problem, &found)) }?;
    Ok(if found.stop.is_none() { Status::Answered } else { Status::Unknown })
}
