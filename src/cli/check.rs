//! `pegsat check`.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use pegsat::{CheckOptions, Checked, Options, Problem, Refutation, Setup, Source};

use super::destination::Destination;
use super::expect::Expectation;
use super::kind::Kind;
use super::session::{Session, SessionFlags};
use super::{Result, Status, output, target};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat check proof.cert
  pegsat check proof.cert --problem puzzle.json
  pegsat check proof.cert --export proofs
  pegsat solve --batch puzzles.jsonl --certificates all && pegsat check all --expect winnable")]
pub struct Args {
    /// A certificate, - for standard input, or a folder for each .cert in it; the limits are for each
    #[arg(value_name = "CERTIFICATE", required = true)]
    certificates: Vec<PathBuf>,
    /// Also require that the certificate is about this problem
    #[arg(long, value_name = "FILE")]
    problem: Option<PathBuf>,
    /// Write each solver refutation as NAME.cnf and NAME.lrat, for another checker
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    #[command(flatten)]
    expect: Expectation,
    #[command(flatten)]
    session: SessionFlags,
}

impl Args {
    fn files(&self) -> impl Iterator<Item = &Path> {
        self.problem.iter().chain(&self.certificates).map(PathBuf::as_path)
    }
}

pub fn run(args: Args) -> Result<Status> {
    let session = args.session.start(Options::default());
    target::keep_apart(args.files(), [])?;
    let read = |path| pegsat::read(&Setup::new(Source::File(path)), &session.options());
    let expected = args.problem.clone().map(read).transpose()?;
    match &args.certificates[..] {
        [file] if !file.is_dir() => one(file, expected.as_ref(), &args, &session),
        _ if args.export.is_some() => Err(super::usage("--export goes with one certificate")),
        paths => several(&files_in(paths)?, expected.as_ref(), &args, &session),
    }
}

/// A folder stands for its certificates, of which it must have one.
fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let listed = |path: &PathBuf| {
        if !path.is_dir() {
            return Ok(vec![path.clone()]);
        }
        let files = fs::read_dir(path).and_then(|it| it.map_ok(|entry| entry.path()).try_collect());
        let mut files: Vec<PathBuf> =
            files.map_err(|cause| output::failure(format!("read {}", path.display()), cause))?;
        files.retain(|file| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("cert")));
        files.sort();
        match files.is_empty() {
            true => Err(super::usage(format!("{} has no certificate in it", path.display()))),
            false => Ok(files),
        }
    };
    paths.iter().map(listed).flatten_ok().collect()
}

fn several(
    files: &[PathBuf],
    expected: Option<&Problem>,
    args: &Args,
    session: &Session,
) -> Result<Status> {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        file: &'a str,
        #[serde(flatten)]
        checked: Option<&'a Checked>,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    }
    let (mut also, mut worst) = (CheckOptions::default(), Status::Answered);
    also.problem = expected;
    for path in files {
        let (file, checked) =
            (&path.display().to_string(), pegsat::check_file(path, also, session.for_each()));
        let (status, said) = match &checked {
            Ok(Checked { certificate, .. }) => (
                args.expect.judge(Some(certificate), &format!("{file}: ")),
                format!("accepted: {}", certificate.in_words()),
            ),
            Err(fault) => (Status::after(fault), fault.to_string()),
        };
        let error = checked.is_err().then(|| said.clone());
        match output::wants_json() {
            true => output::json(&Line { file, checked: checked.as_ref().ok(), error }),
            false => output::text(
                &(output::harmless(&format!("{file}: {said}").replace('\n', " ")) + "\n"),
            ),
        }?;
        worst = worst.or_worse(status);
    }
    Ok(worst)
}

fn one(file: &Path, expected: Option<&Problem>, args: &Args, session: &Session) -> Result<Status> {
    if let Some(folder) = &args.export {
        let unmade = |cause| output::failure(format!("create {}", folder.display()), cause);
        fs::create_dir_all(folder).map_err(unmade)?;
    }
    let exported = Cell::new(0);
    let export = args.export.as_deref().map(|folder| {
        |refutation: &Refutation<'_>| {
            export(args, folder, exported.replace(exported.get() + 1) + 1, refutation)
        }
    });
    let mut also = CheckOptions::default();
    (also.problem, also.export) = (expected, export.as_ref().map(|export| export as _));
    let checked = session.run(|options| pegsat::check_file(file, also, options))?;
    if args.export.is_some() && exported.get() == 0 {
        output::warn("this certificate has no solver refutation to export");
    }
    output::report(&checked)?;
    Ok(args.expect.judge(Some(&checked.certificate), ""))
}

fn export(args: &Args, folder: &Path, number: usize, refutation: &Refutation<'_>) -> Result<()> {
    let file = |extension, kind| {
        let path = folder.join(format!("refutation-{number}.{extension}"));
        target::keep_apart(args.files(), [path.as_path()])?;
        Destination::new(&path, kind)
    };
    let (formula, proof) = (file("cnf", Kind::BareFormula)?, file("lrat", Kind::Proof)?);
    formula.write(|out| refutation.write_formula(out))?;
    proof.write(|out| refutation.write_proof(out))
}
