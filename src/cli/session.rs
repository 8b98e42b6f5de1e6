//! The limits, `--verbose` and `--json`, which every command that does any work has.

use std::time::{Duration, Instant};

use bytesize::ByteSize;
use pegsat::{Event, Monitor, Options};

use super::{Result, output, progress};

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct SessionFlags {
    /// Give up after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Give up at this much memory, like 500M or 4G [default: most of what is free]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<u64>,
    /// Cores to use [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Log what is tried to standard error
    #[arg(long, help_heading = "Output")]
    verbose: bool,
    /// Print JSON alone
    #[arg(long, help_heading = "Output")]
    json: bool,
}

/// The options of one command, whose calls share one time limit.
pub struct Session {
    options: Options,
    began: Instant,
    is_verbose: bool,
}

impl SessionFlags {
    /// Adds the limits to the choice of methods. The clock starts now.
    pub fn start(&self, mut options: Options) -> Session {
        let (began, is_verbose) = (Instant::now(), self.verbose);
        output::choose_json(self.json);
        (options.timeout, options.memory) = (self.timeout, self.memory);
        options.threads = self.threads.map(usize::from);
        options.monitor = Monitor::listening(move |event| match event {
            Event::Warning(text) => output::warn(text),
            Event::Progress(text) if is_verbose => output::log(began.elapsed(), text),
            _ => {}
        });
        Session { options, began, is_verbose }
    }
}

impl Session {
    /// With the whole time limit, for a call that gives it to each of several problems.
    pub fn for_each(&self) -> &Options {
        &self.options
    }

    /// With the time that is left.
    pub fn options(&self) -> Options {
        let mut options = self.options.clone();
        options.timeout = options.timeout.map(|whole| whole.saturating_sub(self.began.elapsed()));
        options
    }

    /// Makes a long call, with the progress line showing unless there is a log.
    pub fn run<T>(&self, call: impl FnOnce(&Options) -> Result<T>) -> Result<T> {
        let options = self.options();
        match self.is_verbose {
            true => call(&options),
            false => progress::during(&options.monitor, || call(&options)),
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, like 30 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn size(text: &str) -> Result<u64, &'static str> {
    text.parse::<ByteSize>()
        .map(|size| size.as_u64())
        .map_err(|_| "expected a size like 500M or 4G")
}
