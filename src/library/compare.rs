//! Runs several methods on the same problems, and holds their verdicts against each other.

use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use super::Report;
use super::report::displayed;
use crate::error::{Error, Result};
use crate::game::Problem;
use crate::message::Language;
use crate::prover::{Options, Roster};
use crate::render::{cactus, comparison};
use crate::solver::Solver;
use crate::solver::outside::dimacs::Encoding;
use crate::solver::outside::program::Program;
pub use crate::study::compare::source::{every, random};
use crate::study::compare::{self, Backend, Contender, Fault};
pub use crate::study::compare::{Entry, Summary, Totals};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// A method that can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Approach {
    /// The colourings, or parity, alone.
    Colouring,
    /// Pagodas alone.
    Pagoda,
    /// Each of the chosen encodings on each of the chosen solvers.
    Sat,
    /// Exhaustive search.
    Search,
    /// What [`solve`](crate::solve) does.
    Auto,
    /// One of [`Options::known_methods`], as `solve` runs it.
    Named(&'static str),
}

/// What to compare. Start from the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CompareOptions {
    /// By default all but [`Approach::Auto`].
    pub methods: Vec<Approach>,
    /// By default [`Encoding::Auto`], which the first problem settles for all.
    pub encodings: Vec<Encoding>,
    /// By default the default solver.
    pub solvers: Vec<Solver>,
    /// Shell commands that run outside solvers. `{formula}`, `{proof}` and `{seed}` are filled in.
    pub outside: Vec<String>,
    /// Each method runs with this many seeds, counting up from [`Options::seed`]. By default 1.
    pub seeds: u16,
}

impl Default for CompareOptions {
    fn default() -> Self {
        Self {
            methods: vec![Approach::Colouring, Approach::Pagoda, Approach::Sat, Approach::Search],
            encodings: vec![Encoding::Auto],
            solvers: vec![Solver::default()],
            outside: Vec::new(),
            seeds: 1,
        }
    }
}

/// A comparison, to which problems are added one at a time.
pub struct Comparison {
    plan: compare::Comparison,
    options: Options,
    summary: Summary,
}

/// The runs on one problem.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Compared {
    runs: compare::Compared,
    #[serde(skip)]
    text: String,
}

impl Comparison {
    /// [`Options::timeout`] is for each run, and is 10 seconds unless given.
    ///
    /// # Errors
    /// [`Error::Input`] if there is nothing to run, or a method or a solver is not in this build.
    pub fn new(wanted: &CompareOptions, options: &Options) -> Result<Self> {
        wanted.solvers.iter().try_for_each(|solver| solver.require_available())?;
        let contenders = contenders(wanted)?;
        if contenders.is_empty() || wanted.seeds == 0 {
            return Err(Error::input(Fault::NothingToRun));
        }
        let seeds =
            (0..wanted.seeds).map(|later| options.seed.wrapping_add(later.into())).collect();
        let timeout = options.timeout.unwrap_or(DEFAULT_TIMEOUT);
        let plan =
            compare::Comparison { contenders, invariants: options.invariants, seeds, timeout };
        let (summary, options) =
            (Summary::new(&plan), Options { timeout: None, ..options.clone() });
        Ok(Self { plan, options, summary })
    }

    /// Runs each method on the problem, one after another.
    ///
    /// # Errors
    /// If an outside solver cannot be started, or proof data cannot be written.
    pub fn add(&mut self, problem: Problem) -> Result<Compared> {
        if self.summary.problems == 0 {
            self.plan.contenders.iter_mut().for_each(|contender| contender.fit_to(&problem));
            self.summary = Summary::new(&self.plan);
        }
        let runs = self.plan.compare(problem, &self.options.start())?;
        self.summary.add(&runs.methods);
        Ok(Compared { text: comparison::rows(&self.summary, &runs), runs })
    }

    /// Each method's totals so far.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }
}

fn contenders(wanted: &CompareOptions) -> Result<Vec<Contender>> {
    let sat = |solvers: Vec<Backend>| {
        let pairs = wanted.encodings.iter().cartesian_product(solvers);
        pairs.map(|(&encoding, solver)| Contender::Sat { encoding, solver })
    };
    let mut contenders = Vec::new();
    for method in &wanted.methods {
        match *method {
            Approach::Colouring => contenders.push(Contender::Colouring),
            Approach::Pagoda => contenders.push(Contender::Pagoda),
            Approach::Search => contenders.push(Contender::Search),
            Approach::Auto => contenders.push(Contender::Auto),
            Approach::Named(name) => contenders.push(Contender::Named(name, Roster::of(&[name])?)),
            Approach::Sat => contenders.extend(sat(wanted
                .solvers
                .iter()
                .copied()
                .map(Backend::Embedded)
                .collect())),
        }
    }
    let outside = (1..).zip(wanted.outside.iter().cloned().map(Program));
    let outside = outside.map(|(number, program)| Backend::Outside { number, program });
    contenders.extend(sat(outside.collect()));
    Ok(contenders)
}

impl Compared {
    /// Seed by seed, in the order of the methods.
    pub fn entries(&self) -> &[Entry] {
        &self.runs.methods
    }

    /// If the methods disagree, a smallest problem on which they still do.
    pub fn disagreement(&self) -> Option<&Problem> {
        self.runs.smallest.as_ref()
    }
}

impl Summary {
    /// A cactus plot as SVG: for each method, how many problems it decides within a given time each.
    pub fn plot(&self) -> String {
        self.plot_in(Language::English)
    }

    /// [`Summary::plot`] in a language. The methods keep their names.
    pub fn plot_in(&self, language: Language) -> String {
        let times = self.methods.iter().map(|it| (it.method.as_str(), it.times.as_slice()));
        cactus::plot(&times.collect_vec(), language)
    }
}

displayed!(Compared, |compared| compared.text.clone());
displayed!(Summary, comparison::summary);

impl Report for Compared {}
impl Report for Summary {}
