//! Runs an outside solver, which the user names as a shell command.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use crate::encode::Cnf;
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::platform::{self, Instant};

/// Leads the solver's process group. When its input closes, as it does however pegsat ends, it
/// removes the files and kills the group, so that even a wrapper script leaves no solver behind.
const WATCHDOG: &str = r#"read -r _; rm -f -- "$@"; kill -s KILL 0"#;
/// The shell's statuses for a command that it cannot run or cannot find.
const NOT_RUN: [i32; 2] = [126, 127];
/// Pauses of this fraction of the time so far keep the measured time true to within it.
const PRECISION: u32 = 100;
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(20);
/// How much of the end of a solver's standard error is kept for a message.
const QUOTED_BYTES: u64 = 200;

/// A shell command, in which `{formula}`, `{proof}` and `{seed}` are filled in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program(pub String);

/// What a solver left behind.
pub struct Run {
    pub output: BufReader<File>,
    /// `None` unless the command has a place for a proof.
    pub proof: Option<BufReader<File>>,
    /// The exit status, and the last line on standard error.
    pub ending: String,
}

/// Ends the solver, and all that it started, when it is dropped.
struct Group {
    watchdog: Child,
    solver: Option<Child>,
}

impl Program {
    /// Returns when the solver ends, or kills it when a limit runs out.
    pub fn run(&self, cnf: &Cnf, seed: u64, limits: &Limits) -> Result<Run> {
        let failed = |cause: io::Error| Error::io(format!("run `{}`", self.0), cause);
        let file = |suffix| {
            let mut builder = tempfile::Builder::new();
            builder.prefix("pegsat-").suffix(suffix).append(true).tempfile().map_err(failed)
        };
        let (mut output, mut errors) = (file("")?.into_file(), file("")?.into_file());
        let (formula, proof) = (file(".cnf")?, file(".lrat")?);
        let paths = [formula.path(), proof.path()];
        let mut group = Group::new(paths).map_err(failed)?;
        let mut text = BufWriter::new(formula.as_file());
        cnf.write_dimacs(&mut text).and_then(|()| text.flush()).map_err(failed)?;

        let mut command = shell(&self.script(seed), paths);
        command.stdin(Stdio::null());
        command.stdout(output.try_clone().map_err(failed)?);
        command.stderr(errors.try_clone().map_err(failed)?);
        let status = group.run(command, limits).map_err(failed)??;

        let ending = format!("{status}{}", last_line(&mut errors).map_err(failed)?);
        if status.code().is_some_and(|code| NOT_RUN.contains(&code)) {
            return Err(failed(io::Error::other(ending)));
        }
        let proof = self.0.contains("{proof}").then(|| File::open(proof.path()).ok()).flatten();
        output.rewind().map_err(failed)?;
        Ok(Run { output: BufReader::new(output), proof: proof.map(BufReader::new), ending })
    }

    /// The paths are the shell's arguments, so that they need no quoting.
    fn script(&self, seed: u64) -> String {
        let appended = if self.0.contains("{formula}") { "" } else { " {formula}" };
        let script = format!("{}{appended}", self.0).replace("{seed}", &seed.to_string());
        script.replace("{formula}", r#""$1""#).replace("{proof}", r#""$2""#)
    }
}

impl Group {
    fn new(files: [&Path; 2]) -> io::Result<Self> {
        let mut command = shell(WATCHDOG, files);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self { watchdog: spawn_in_group(command, 0)?, solver: None })
    }

    /// The inner error is a limit.
    fn run(&mut self, command: Command, limits: &Limits) -> io::Result<Result<ExitStatus>> {
        let solver = self.solver.insert(spawn_in_group(command, self.watchdog.id())?);
        let began = Instant::now();
        loop {
            if let Some(ending) =
                solver.try_wait()?.map(Ok).or_else(|| limits.check().err().map(Err))
            {
                return Ok(ending);
            }
            platform::sleep((began.elapsed() / PRECISION).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Waiting closes the watchdog's input. A failure means that the process is gone already.
        let _ = self.watchdog.wait();
        if let Some(solver) = &mut self.solver {
            let _ = solver.kill().and_then(|()| solver.wait());
        }
    }
}

fn shell(script: &str, arguments: [&Path; 2]) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script, "sh"]).args(arguments);
    command
}

/// A `leader` of 0 begins a new group.
#[cfg(unix)]
fn spawn_in_group(mut command: Command, leader: u32) -> io::Result<Child> {
    std::os::unix::process::CommandExt::process_group(&mut command, leader.cast_signed()).spawn()
}

#[cfg(not(unix))]
fn spawn_in_group(_: Command, _: u32) -> io::Result<Child> {
    Err(io::Error::other("outside solvers need a Unix system"))
}

/// With a comma before it, unless there is none.
fn last_line(file: &mut File) -> io::Result<String> {
    let mut end = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(QUOTED_BYTES)))?;
    file.take(QUOTED_BYTES).read_to_end(&mut end)?;
    let end = String::from_utf8_lossy(&end);
    Ok(end.trim().lines().next_back().map_or(String::new(), |line| format!(", {line}")))
}
