//! A call as the Python half states it in JSON, and the library's call that it stands for.

use std::fmt::Display;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bytesize::ByteSize;
use pegsat::{
    DesignOptions, EncodeOptions, Encoding, Engine, Error, Formula, Lattice, Message, Monitor,
    Options, Problem, Reply, Report, Setup, Solver, Source, Symmetry, Task,
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::outcome::{Outcome, json};

type Result<T> = std::result::Result<T, Error>;

#[derive(Deserialize)]
pub struct Request {
    command: Command,
    keywords: Keywords,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Show {},
    Check {},
    Ask {
        task: String,
        steps: Option<usize>,
        solutions: Option<usize>,
    },
    Batch {
        task: String,
        certificates: Option<PathBuf>,
    },
    Review {
        moves: String,
    },
    Design {
        pegs: (usize, Option<usize>),
        chance: Option<(f64, f64)>,
        count: usize,
        max_distinct: Option<u64>,
        symmetry: String,
        rate: bool,
    },
    Table {
        certificates: Option<PathBuf>,
        shortest: bool,
    },
    Army {
        row: u32,
    },
    Decode {
        answer: String,
        proof: Option<PathBuf>,
    },
}

/// The position, as `file` or `text`, and the keyword options.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Keywords {
    file: Option<PathBuf>,
    text: String,
    format: Option<String>,
    board: Option<String>,
    symbols: Option<String>,
    header: Option<String>,
    lattice: Option<Lattice>,
    dimensions: Option<usize>,
    vacate: Vec<String>,
    finish: Vec<String>,
    cover: Vec<String>,
    at_most: Option<usize>,
    max_jumps: Option<usize>,
    max_moves: Option<usize>,
    stuck: Option<usize>,
    final_sweep: Option<usize>,
    mark: Vec<String>,
    engine: Option<String>,
    method: Vec<String>,
    solver: Option<String>,
    encoding: Option<String>,
    invariants: Option<bool>,
    simplest: bool,
    stats: bool,
    seed: u64,
    timeout: Option<f64>,
    memory: Option<String>,
    threads: Option<usize>,
}

fn wrong(complaint: impl Into<String>) -> Error {
    Error::Input(Message::verbatim(complaint))
}

/// The place in a text that the user never saw would only mislead.
pub fn complaint(fault: serde_json::Error) -> Error {
    let text = fault.to_string();
    wrong(format!("an option is wrong: {}", text.split(" at line ").next().unwrap_or(&text)))
}

fn one_of<T: Copy>(keyword: &str, given: Option<&str>, values: &[(&str, T)]) -> Result<Option<T>> {
    let Some(given) = given else { return Ok(None) };
    let names = values.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    let unknown = || wrong(format!("{keyword}: expected one of {names}, not `{given}`"));
    values
        .iter()
        .find(|(name, _)| *name == given)
        .map(|&(_, value)| Some(value))
        .ok_or_else(unknown)
}

impl Keywords {
    fn setup(&self) -> Result<Setup> {
        let mut setup = Setup::new(
            self.file.clone().map_or_else(|| Source::Text(self.text.clone()), Source::File),
        );
        let named = [
            ("format", &self.format),
            ("board", &self.board),
            ("symbols", &self.symbols),
            ("header", &self.header),
        ];
        for (option, value) in named {
            value.iter().try_for_each(|value| setup.set(option, value))?;
        }
        (setup.lattice, setup.dimensions) = (self.lattice, self.dimensions);
        (setup.vacate, setup.finish, setup.cover) =
            (self.vacate.clone(), self.finish.clone(), self.cover.clone());
        (setup.at_most, setup.max_jumps) = (self.at_most, self.max_jumps);
        (setup.max_moves, setup.stuck) = (self.max_moves, self.stuck);
        (setup.final_sweep, setup.mark) = (self.final_sweep, self.mark.clone());
        Ok(setup)
    }

    fn options(&self, monitor: Monitor) -> Result<Options> {
        let mut options = Options::default();
        let engines = [("auto", Engine::Auto), ("sat", Engine::Sat), ("search", Engine::Search)];
        options.engine = one_of("engine", self.engine.as_deref(), &engines)?.unwrap_or_default();
        let solvers = [("cadical", Solver::Cadical), ("varisat", Solver::Varisat)];
        options.solver = one_of("solver", self.solver.as_deref(), &solvers)?.unwrap_or_default();
        let encodings = [
            ("sequential", Encoding::Sequential),
            ("parallel", Encoding::Parallel),
            ("sweep", Encoding::Sweep),
            ("event", Encoding::Event),
            ("move", Encoding::Move),
        ];
        options.encoding = one_of("encoding", self.encoding.as_deref(), &encodings)?;
        let timeout = self.timeout.map(Duration::try_from_secs_f64).transpose();
        options.timeout =
            timeout.map_err(|_| wrong("timeout: expected seconds, like 30 or 0.5"))?;
        let memory = self.memory.as_deref().map(str::parse::<ByteSize>).transpose();
        let memory = memory.map_err(|_| wrong("memory: expected bytes, or a size like 500M"))?;
        options.job_memory = memory.map(|size| size.as_u64());
        (options.invariants, options.simplest) = (self.invariants.unwrap_or(true), self.simplest);
        (options.statistics, options.seed, options.threads) = (self.stats, self.seed, self.threads);
        (options.methods, options.monitor) = (self.method.clone(), monitor);
        Ok(options)
    }
}

impl Request {
    /// `data` is the certificate to check, or the formula to decode.
    pub fn run(self, data: &[u8], monitor: Monitor) -> Result<Outcome> {
        let Self { command, keywords } = self;
        let (setup, options) = (&keywords.setup()?, &keywords.options(monitor)?);
        let on_position = |call: &dyn Fn(&Problem) -> Result<Outcome>| {
            let problem = pegsat::read(setup, options)?;
            let mut outcome = call(&problem)?;
            outcome.problem = Some(problem);
            Ok(outcome)
        };
        match command {
            Command::Show {} => on_position(&|it| Ok(Outcome::new(json(it)?, "", Vec::new()))),
            Command::Ask { task, steps, solutions } => {
                let task =
                    task_named(&task, formula_options(steps, &keywords, options), solutions)?;
                on_position(&|it| outcome_of(task.run(it, options)?, |reply| Some(reply)))
            }
            Command::Batch { task, certificates } => {
                let task = task_named(&task, formula_options(None, &keywords, options), None)?;
                batch(task, setup, certificates.as_deref(), options)
            }
            Command::Review { moves } => {
                on_position(&|it| Outcome::of(pegsat::review(it, &moves, options)?))
            }
            Command::Decode { answer, proof } => {
                let formula = Formula::read(data, options)?;
                let mut outcome = Outcome::of(pegsat::decode(
                    &formula,
                    answer.as_bytes(),
                    proof.as_deref(),
                    options,
                )?)?;
                outcome.problem = Some(formula.problem().clone());
                Ok(outcome)
            }
            Command::Check {} => {
                let checked = pegsat::check(data, options)?;
                let fields = json!({ "verdict": checked.verdict(), "claim": checked.claim() });
                let (text, problem) =
                    (format!("Accepted: {}.\n", checked.in_words()), checked.problem().clone());
                let mut outcome = Outcome::new(json(&fields)?, text, vec![checked]);
                outcome.problem = Some(problem);
                Ok(outcome)
            }
            Command::Design { pegs, chance, count, max_distinct, symmetry, rate } => {
                let mut wanted = DesignOptions::new(pegs.0);
                (wanted.most_pegs, wanted.chance) = (pegs.1, chance);
                (wanted.count, wanted.max_distinct, wanted.is_rated) = (count, max_distinct, rate);
                design(&pegsat::read_region(setup, options)?, wanted, &symmetry, options)
            }
            Command::Table { certificates, shortest } => {
                let tabulate = if shortest { pegsat::shortest_table } else { pegsat::table };
                let board = pegsat::read_board(setup, options)?;
                Outcome::of(tabulate(&board, certificates.as_deref(), options)?)
            }
            Command::Army { row } => {
                Outcome::of(pegsat::army(keywords.lattice.unwrap_or_default(), row, options)?)
            }
        }
    }
}

fn formula_options(steps: Option<usize>, keywords: &Keywords, options: &Options) -> EncodeOptions {
    let mut wanted = EncodeOptions::default();
    (wanted.encoding, wanted.steps) = (options.encoding.unwrap_or_default(), steps);
    wanted.invariants = keywords.invariants.unwrap_or(false);
    wanted
}

fn task_named(name: &str, formula: EncodeOptions, list: Option<usize>) -> Result<Task> {
    let tasks = [
        ("solve", Task::Solve),
        ("finishes", Task::Finishes),
        ("fewest", Task::Fewest),
        ("hints", Task::Hints),
        ("count", Task::Count),
        ("shortest", Task::Shortest),
        ("most", Task::Most),
        ("sweep", Task::Sweep),
        ("difficulty", Task::Difficulty(list)),
        ("review", Task::Review),
        ("encode", Task::Encode(formula)),
    ];
    Ok(one_of("task", Some(name), &tasks)?.unwrap_or(Task::Solve))
}

/// What `report` shows, with the certificate or the formula of `reply`.
fn outcome_of<R>(report: R, reply: impl Fn(&R) -> Option<&Reply>) -> Result<Outcome>
where
    R: Serialize + Display + Send + Sync + 'static,
{
    let certificates = Vec::from_iter(reply(&report).and_then(Report::certificate).cloned());
    let mut dimacs = None;
    if let Some(Reply::Formula(formula)) = reply(&report) {
        formula.write(dimacs.insert(Vec::new())).map_err(|cause| Error::Io(cause.to_string()))?;
    }
    let mut outcome = Outcome::new(json(&report)?, report, certificates);
    outcome.dimacs = dimacs;
    Ok(outcome)
}

fn batch(
    task: Task,
    setup: &Setup,
    certificates: Option<&Path>,
    options: &Options,
) -> Result<Outcome> {
    let mut lines = Vec::new();
    pegsat::batch(task, pegsat::read_each(setup, options)?, certificates, options, |line| {
        lines.push(outcome_of(line, |line| line.answer.as_ref().ok()));
        ControlFlow::Continue(())
    })?;
    let mut outcome = Outcome::new("{}".into(), "", Vec::new());
    outcome.lines = lines.into_iter().collect::<Result<Vec<_>>>()?.into();
    Ok(outcome)
}

fn design(
    region: &Problem,
    mut wanted: DesignOptions,
    symmetry: &str,
    options: &Options,
) -> Result<Outcome> {
    let symmetries = [
        ("none", Symmetry::None),
        ("mirror", Symmetry::Mirror),
        ("flip", Symmetry::Flip),
        ("diagonal", Symmetry::Diagonal),
        ("half-turn", Symmetry::HalfTurn),
        ("rotation", Symmetry::Rotation),
        ("full", Symmetry::Full),
    ];
    wanted.symmetry = one_of("symmetry", Some(symmetry), &symmetries)?.unwrap_or(Symmetry::None);
    let designs = pegsat::design(region, &wanted, options)?;
    let fields = json!({ "puzzles": designs.puzzles, "shortfall": designs.shortfall() });
    let later: Vec<_> = designs.puzzles.iter().skip(1).map(|it| it.certificate.clone()).collect();
    let certificates = designs.certificate().into_iter().cloned().chain(later).collect();
    Ok(Outcome::new(json(&fields)?, designs, certificates))
}
