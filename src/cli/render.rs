//! `pegsat render`.

use std::path::PathBuf;

use clap::builder::TypedValueParser;
use pegsat::{CheckOptions, Drawing, Language, Options, Still};

use super::destination::Destination;
use super::kind::Kind;
use super::limit_flags::LimitFlags;
use super::target::{Target, keep_apart};
use super::{Result, Status, output, values};

/// Check a certificate and draw it, as a page for the browser or as an SVG still
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat solve --board english --vacate d4 --certificate game.cert
  pegsat render game.cert -o game.html
  pegsat render game.cert -o partie.html --language fr
  pegsat render game.cert -o start.svg --still position")]
pub struct Args {
    /// A certificate, as `solve --certificate` writes it, or - for standard input
    certificate: PathBuf,
    /// The file to write; its name ends in .html or .svg. Standard output, -, gets the page, or
    /// with --still the SVG
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What an .svg shows [default: frames of a single game, otherwise the proof]
    #[arg(long, value_parser = still())]
    still: Option<Still>,
    /// The language of the page or the still
    #[arg(long, value_parser = values::language(), default_value = "en")]
    language: Language,
    /// Print the name of the file written, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

fn still() -> impl TypedValueParser<Value = Still> {
    values::one_of(&[
        (Still::Position, "position", "The start, with the goal's cells ringed"),
        (Still::Frames, "frames", "The game, move by move"),
        (Still::Proof, "proof", "The proof of loss, step by step"),
    ])
}

pub fn run(args: Args) -> Result<Status> {
    let extension = args.output.extension().map(|ending| ending.to_string_lossy().to_lowercase());
    let is_page = match (extension.as_deref(), args.still) {
        (Some("svg"), _) => false,
        (Some("html" | "htm"), None) => true,
        (Some("html" | "htm"), Some(_)) => {
            return Err(super::usage("--still applies only to an .svg file"));
        }
        (_, still) if !matches!(Target::of(&args.output), Target::File(_)) => still.is_none(),
        _ => {
            let name = args.output.display();
            return Err(super::usage(format!("--output: {name} must end in .html or .svg")));
        }
    };
    keep_apart([args.certificate.as_path()], [args.output.as_path()])?;
    let (kind, drawing) = match is_page {
        true => (Kind::Page, Drawing::Page),
        false => (Kind::Picture, Drawing::Svg(args.still)),
    };
    let destination = Destination::new(&args.output, kind)?;
    let session = args.limits.start(Options::default());
    let picture = session.run(|options| {
        let checked = pegsat::check_file(&args.certificate, CheckOptions::default(), options)?;
        pegsat::render(&checked.certificate, drawing, args.language, &session.options())
    });
    let picture = output::unknown_as_json(picture, args.json)?;
    destination.write(|out| out.write_all(picture.as_bytes()))?;
    if args.json {
        output::json(&serde_json::json!({ "output": args.output.to_string_lossy() }))?;
    }
    Ok(Status::Answered)
}
