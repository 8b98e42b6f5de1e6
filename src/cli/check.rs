//! `pegsat check`.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use pegsat::{CheckOptions, Options, Refutation, Setup, Source};

use super::destination::Destination;
use super::kind::Kind;
use super::limit_flags::LimitFlags;
use super::{Result, Status, output, target};

/// Verify a certificate from the rules of the game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat check proof.cert
  pegsat check proof.cert --problem puzzle.json
  pegsat check proof.cert --export proofs")]
pub struct Args {
    /// The certificate, or - for standard input
    certificate: PathBuf,
    /// Also require that the certificate is about this problem
    #[arg(long, value_name = "FILE")]
    problem: Option<PathBuf>,
    /// Write each solver refutation as NAME.cnf and NAME.lrat, for another checker
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    /// Print JSON alone
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Args {
    fn files(&self) -> impl Iterator<Item = &Path> {
        self.problem.as_deref().into_iter().chain([self.certificate.as_path()])
    }
}

pub fn run(args: Args) -> Result<Status> {
    let session = args.limits.start(Options::default());
    target::keep_apart(args.files(), [])?;
    let read = |path| pegsat::read(&Setup::new(Source::File(path)), &session.options());
    let expected = output::unknown_as_json(args.problem.clone().map(read).transpose(), args.json)?;
    if let Some(folder) = &args.export {
        let unmade = |cause| output::failure(format!("create {}", folder.display()), cause);
        fs::create_dir_all(folder).map_err(unmade)?;
    }
    let exported = Cell::new(0);
    let export = args.export.as_deref().map(|folder| {
        |refutation: &Refutation<'_>| {
            export(&args, folder, exported.replace(exported.get() + 1) + 1, refutation)
        }
    });
    let mut also = CheckOptions::default();
    (also.problem, also.export) = (expected.as_ref(), export.as_ref().map(|export| export as _));
    let checked = session.run(|options| pegsat::check_file(&args.certificate, also, options));
    let checked = output::unknown_as_json(checked, args.json)?;
    if args.export.is_some() && exported.get() == 0 {
        output::warn("this certificate has no solver refutation to export");
    }
    output::report(&checked, args.json)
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
