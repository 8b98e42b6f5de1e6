//! The flags that choose engine, methods, solver, encoding and seed.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pegsat::{Encoding, Engine, Options, Solver};

use super::values::one_of;

fn engine() -> impl TypedValueParser<Value = Engine> {
    one_of(&[
        (Engine::Auto, "auto", "The fastest way to a certified answer"),
        (Engine::Sat, "sat", "Invariants, then SAT solving only"),
        (Engine::Search, "search", "State-space search, and no SAT solver"),
    ])
}

pub fn methods() -> impl Iterator<Item = PossibleValue> {
    Options::known_methods().map(|(name, idea)| PossibleValue::new(name).help(idea))
}

pub fn solver() -> impl TypedValueParser<Value = Solver> {
    one_of(&[(Solver::Cadical, "cadical", ""), (Solver::Varisat, "varisat", "")])
}

pub fn encoding() -> impl TypedValueParser<Value = Encoding> {
    one_of(&[
        (Encoding::Auto, "auto", "move under --max-moves, and otherwise parallel"),
        (Encoding::Sequential, "sequential", "One jump in each step"),
        (Encoding::Parallel, "parallel", "Jumps on disjoint cells share a step"),
        (
            Encoding::Sweep,
            "sweep",
            "A fixed order of slots, run through several times; it proves no loss",
        ),
        (Encoding::Event, "event", "A short history for each cell, bounded by pagodas"),
        (Encoding::Move, "move", "One move in each step, for a bound on moves"),
    ])
}

#[derive(clap::Args)]
#[command(next_help_heading = "Method")]
pub struct SolverFlags {
    /// The SAT solver [default: cadical, where the build has it]
    #[arg(long, value_parser = solver())]
    solver: Option<Solver>,
    /// Varies the random choices; one thread and one seed give one answer
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl SolverFlags {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        (options.solver, options.seed) = (self.solver.unwrap_or_default(), self.seed);
        options
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Method")]
pub struct MethodFlags {
    /// Which methods may be used
    #[arg(long, value_parser = engine(), default_value = "auto")]
    engine: Engine,
    /// Run only these methods
    #[arg(long, value_name = "NAME,...", value_parser = PossibleValuesParser::new(methods()), value_delimiter = ',')]
    method: Vec<String>,
    /// Let no colouring or pagoda decide or help; the colouring still cross-checks
    #[arg(long)]
    no_invariants: bool,
    /// Prefer the proof of a loss that is shortest to read, even if it takes longer to find
    #[arg(long, conflicts_with = "no_invariants")]
    simplest: bool,
    /// With --engine sat or --method: give the solver this encoding alone
    #[arg(long, value_parser = encoding())]
    encoding: Option<Encoding>,
    #[command(flatten)]
    solver: SolverFlags,
}

impl MethodFlags {
    pub fn options(&self) -> Options {
        let mut options = self.solver.options();
        (options.engine, options.encoding) = (self.engine, self.encoding);
        options.methods.clone_from(&self.method);
        (options.invariants, options.simplest) = (!self.no_invariants, self.simplest);
        options
    }
}
