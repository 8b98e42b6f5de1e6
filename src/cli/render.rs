//! `pegsat render`.

use std::path::PathBuf;

use clap::builder::PossibleValue;

use super::limit_flags::LimitFlags;
use super::position::one_of;
use super::staged_file::Destination;
use super::target::{Target, keep_apart};
use super::{Status, check, progress};
use crate::error::{Error, Result};
use crate::render::{self, Still};

const EXAMPLES: &str = "\
Examples:
  pegsat solve --board english --vacate d4 --certificate game.cert
  pegsat render game.cert -o game.html
  pegsat render game.cert -o start.svg --still position";

/// Check a certificate and draw it, as a page for the browser or as an SVG still
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A certificate, as `solve --certificate` writes it, or - for standard input
    certificate: PathBuf,
    /// The file to write; its name ends in .html or .svg. Standard output, -, gets the page, or
    /// with --still the SVG
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What an .svg shows [default: frames of a single game, otherwise the proof]
    #[arg(long, value_parser = one_of([Still::Position, Still::Frames, Still::Proof], spelling))]
    still: Option<Still>,
    /// Print the name of the file written, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

fn spelling(still: Still) -> PossibleValue {
    let (name, help) = match still {
        Still::Position => ("position", "The start, with the goal's cells ringed"),
        Still::Frames => ("frames", "The game, move by move"),
        Still::Proof => ("proof", "The proof of loss, step by step"),
    };
    PossibleValue::new(name).help(help)
}

pub fn run(args: Args) -> Result<Status> {
    let extension = args.output.extension().map(|ending| ending.to_string_lossy().to_lowercase());
    let is_page = match (extension.as_deref(), args.still) {
        (Some("svg"), _) => false,
        (Some("html" | "htm"), None) => true,
        (Some("html" | "htm"), Some(_)) => {
            return Err(Error::Input("--still applies only to an .svg file".into()));
        }
        (_, still) if !matches!(Target::of(&args.output), Target::File(_)) => still.is_none(),
        _ => {
            let name = args.output.display();
            return Err(Error::Input(format!("--output: {name} must end in .html or .svg")));
        }
    };
    keep_apart([args.certificate.as_path()], [args.output.as_path()])?;
    let destination = Destination::new(&args.output)?;
    let limits = args.limits.start();
    let picture = progress::during(&limits, || {
        let certificate = check::open(&args.certificate, &limits)?;
        certificate.verify(&limits, None)?;
        let _activity = limits.announce("drawing");
        if is_page { render::page(&certificate) } else { render::still(&certificate, args.still) }
    })?;
    destination.write(|out| out.write_all(picture.as_bytes()))?;
    if args.json {
        super::output::json(&serde_json::json!({ "output": args.output.to_string_lossy() }))?;
    }
    Ok(Status::Answered)
}
