//! Standard output and standard error. A reader that has gone away is not an error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use pegsat::{Error, Problem, Report};
use serde::Serialize;
use serde_json::json;
use serde_json::value::RawValue;

use super::{Result, Status};

static IS_CLOSED: AtomicBool = AtomicBool::new(false);
static IS_DIVERTED: AtomicBool = AtomicBool::new(false);
static WANTS_JSON: AtomicBool = AtomicBool::new(false);
static HAS_ANSWERED: AtomicBool = AtomicBool::new(false);

pub fn choose_json(is_wanted: bool) {
    WANTS_JSON.store(is_wanted, Relaxed);
}

pub fn wants_json() -> bool {
    WANTS_JSON.load(Relaxed)
}

/// Leaves standard output to a file that is written there: text and JSON go to standard error.
pub fn divert() {
    IS_DIVERTED.store(true, Relaxed);
}

/// Text for a person. Its colours reach only a terminal, and not under `NO_COLOR`.
pub fn text(text: &str) -> Result<()> {
    let write =
        |out: &mut dyn Write| settle(out.write_all(text.as_bytes()).and_then(|()| out.flush()));
    match IS_DIVERTED.load(Relaxed) {
        true => write(&mut anstream::stderr().lock()),
        false => write(&mut anstream::stdout().lock()),
    }
}

/// How the position was read, unless JSON is wanted.
pub fn position(problem: &Problem) -> Result<()> {
    if wants_json() { Ok(()) } else { text(&format!("{}\n\n", format!("{problem:#}").trim_end())) }
}

/// A result as JSON or as text. The status says whether it is whole.
pub fn report(result: &impl Report) -> Result<Status> {
    if wants_json() { json(result) } else { text(&format!("{result:#}")) }?;
    Ok(Status::of(result))
}

/// Like [`report`], for a result whose JSON is a list of lines.
pub fn report_lines(result: &impl Report) -> Result<Status> {
    if !wants_json() {
        return report(result);
    }
    let lines = serde_json::to_vec(result).and_then(|list| serde_json::from_slice(&list));
    let lines: Vec<Box<RawValue>> = lines.map_err(|cause| failure("write JSON", cause))?;
    lines.iter().try_for_each(json).map(|()| Status::of(result))
}

pub fn failure(action: impl Display, cause: impl Display) -> Error {
    Error::Io(format!("cannot {action}: {cause}"))
}

/// One line of JSON.
pub fn json(value: &impl Serialize) -> Result<()> {
    let line = |out: &mut dyn Write| {
        serde_json::to_writer(&mut *out, value)?;
        out.write_all(b"\n")
    };
    HAS_ANSWERED.store(true, Relaxed);
    if IS_DIVERTED.load(Relaxed) {
        settle(buffered(io::stderr().lock(), line))
    } else {
        stream(line)
    }
}

/// Bulk output, which ends quietly if the reader goes away.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    settle(buffered(io::stdout().lock(), write))
}

pub fn buffered(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out).and_then(|()| out.flush())
}

/// Whether the reader has gone away, so that a stream of results can stop.
pub fn is_closed() -> bool {
    IS_CLOSED.load(Relaxed)
}

fn settle(written: io::Result<()>) -> Result<()> {
    match written {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => IS_CLOSED.store(true, Relaxed),
        other => other.map_err(|cause| failure("write to standard output", cause))?,
    }
    Ok(())
}

/// The end of a command that has failed. If a limit ran out before any JSON, that says so too.
pub fn fail(error: &Error) -> Status {
    if let (Error::Stopped(stop), true) = (error, wants_json() && !HAS_ANSWERED.load(Relaxed))
        && let Err(unwritten) = json(&json!({ "verdict": "unknown", "reason": stop.to_string() }))
    {
        return fail(&unwritten);
    }
    complain(error);
    Status::after(error)
}

pub fn complain(error: &Error) {
    match error {
        Error::Stopped(_) => remark("unknown", AnsiColor::Yellow, error),
        _ => remark("error", AnsiColor::Red, error),
    }
}

pub fn warn(message: impl Display) {
    remark("warning", AnsiColor::Yellow, message);
}

pub fn log(elapsed: Duration, message: &str) {
    remark(&format!("{:.3} s", elapsed.as_secs_f64()), AnsiColor::Blue, message);
}

/// A message may quote its input, which must not steer the terminal.
pub fn harmless(message: &str) -> String {
    message.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

fn remark(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let message = harmless(&message.to_string());
    // There is nowhere left to report a failure to write this.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
