//! `pegsat check`.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Serialize;

use super::limit_flags::LimitFlags;
use super::report::{headline, show_position};
use super::staged_file::{Destination, create_folder};
use super::{Status, loading, output, position, progress, target};
use crate::certificate::rules::Observer;
use crate::certificate::{Attachment, Certificate, Claim, Statement, Verdict};
use crate::encode::Cnf;
use crate::error::{Result, require};
use crate::game::Problem;
use crate::job::Job;
use crate::notation::{Names, Reading};
use crate::render::headline::{choice, conditions};
use crate::solver::outside::lrat_text;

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

#[derive(Serialize)]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<Claim>,
    problem: &'a Problem,
}

pub fn run(args: Args) -> Result<Status> {
    let limits = args.limits.start();
    let read_problem = |path: &Path| {
        let (bytes, place) = (loading::read_file(path, &limits)?, path.to_string_lossy());
        position::interpret(&bytes, &Reading::default(), &place).map(|read| read.problem)
    };
    let expected =
        output::unknown_as_json(args.problem.as_deref().map(read_problem).transpose(), args.json)?;
    args.export.as_deref().map(create_folder).transpose()?;
    let exported = Cell::new(0);
    let export = args.export.as_deref().map(|folder| {
        |cnf: &Cnf, proof: &Attachment| {
            export(&args, folder, exported.replace(exported.get() + 1) + 1, cnf, proof)
        }
    });
    let checked = progress::during(&limits, || {
        let certificate = open(&args.certificate, &limits)?;
        if let Some(expected) = &expected {
            let is_part = matches!(certificate.statement, Statement::Claim(Claim::Part { .. }));
            require!(
                !is_part,
                "it covers only one part of a problem; `pegsat merge` joins the parts"
            );
            require!(certificate.problem() == expected, "it is about another problem");
        }
        certificate.verify(&limits, export.as_ref().map(|export| export as Observer<'_>))?;
        Ok(certificate)
    });
    let certificate = output::unknown_as_json(checked, args.json)?;
    if args.export.is_some() && exported.get() == 0 {
        output::warn("this certificate has no solver refutation to export");
    }
    show_position(certificate.problem(), args.json)?;
    if args.json {
        let claim = match certificate.statement.clone() {
            Statement::Verdict(_) => None,
            // Nothing checks what found a solution.
            Statement::Claim(Claim::Part { given, solved, .. }) => {
                Some(Claim::Part { given, solved, found_by: None })
            }
            Statement::Claim(claim) => Some(claim),
        };
        output::json(&Json {
            verdict: certificate.verdict(),
            claim,
            problem: certificate.problem(),
        })?;
    } else {
        output::text(&format!(
            "{} {}.\n",
            headline("Accepted:", Verdict::Winnable),
            in_words(&certificate.statement, Names::of(certificate.problem()))
        ))?;
    }
    Ok(Status::Answered)
}

pub fn open(path: &Path, limits: &Job) -> Result<Certificate> {
    if path == Path::new("-") {
        Certificate::from_stream(std::io::stdin().lock(), limits)
    } else {
        Certificate::open(path, limits)
    }
}

fn export(args: &Args, folder: &Path, number: usize, cnf: &Cnf, proof: &Attachment) -> Result<()> {
    let file = |extension| {
        let path = folder.join(format!("refutation-{number}.{extension}"));
        let inputs = args.problem.as_deref().into_iter().chain([args.certificate.as_path()]);
        target::keep_apart(inputs, [path.as_path()]).and_then(|()| Destination::new(&path))
    };
    file("cnf")?.write(|out| cnf.write_dimacs(out))?;
    file("lrat")?.write(|out| lrat_text::write(cnf, proof, out))
}

fn in_words(statement: &Statement, names: Names) -> String {
    match statement {
        Statement::Verdict(verdict) => format!("the problem is {verdict}"),
        Statement::Claim(Claim::Finishes(cells)) if cells.is_empty() => {
            "no game leaves one peg".into()
        }
        Statement::Claim(Claim::Finishes(cells)) => {
            let cells = cells.iter().map(|&cell| names.cell(cell)).join(" ");
            format!("a last peg can stand on {cells} and nowhere else")
        }
        Statement::Claim(Claim::Fewest(pegs)) => {
            format!("the fewest pegs that can remain is {pegs}")
        }
        Statement::Claim(Claim::WinningJumps(jumps)) if jumps.is_empty() => {
            "no first jump wins".into()
        }
        Statement::Claim(Claim::WinningJumps(jumps)) => {
            let jumps = jumps.iter().map(|&jump| names.jump(jump)).join(" ");
            format!("the winning first jumps are {jumps} and no others")
        }
        Statement::Claim(Claim::Part { solved: true, .. }) => {
            "one part of a split found a solution".into()
        }
        Statement::Claim(Claim::Part { given, .. }) => format!(
            "one part of a split has no solution, though another may: {}",
            conditions(names, given)
        ),
        Statement::Claim(Claim::LeastArmy { row, pegs: Some(pegs) }) => {
            format!("these {pegs} soldiers reach row {row}, and no smaller army does")
        }
        Statement::Claim(Claim::LeastArmy { row, pegs: None }) => {
            format!("no finite army reaches row {row}")
        }
        Statement::Claim(Claim::NoDesign(start)) => format!("no {} is winnable", choice(start)),
    }
}
