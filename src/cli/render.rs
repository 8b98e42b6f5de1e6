//! `pegsat render`.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::TypedValueParser;
use pegsat::{CheckOptions, Drawing, Language, Options, Still, StillOptions};

use super::destination::Destination;
use super::kind::Kind;
use super::session::SessionFlags;
use super::target::{Target, extension, keep_apart};
use super::{Result, Status, output, values};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat solve --board english --vacate d4 --certificate game.cert
  pegsat render game.cert -o game.html
  pegsat render game.cert -o partie.html --language fr
  pegsat render game.cert -o start.svg --still position
  pegsat render game.cert -o figure.tex --black-and-white --moves 1..3,8 --across 2")]
pub struct Args {
    /// A certificate, as `solve --certificate` writes it, or - for standard input
    certificate: PathBuf,
    /// The file to write; its name ends in .html, .svg or .tex. Standard output, -, gets the page,
    /// or with a flag of a still the SVG
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What a still shows [default: frames of a single game, otherwise the proof]
    #[arg(long, value_parser = still())]
    still: Option<Still>,
    /// Draw a still without colour
    #[arg(long)]
    black_and_white: bool,
    /// Draw only these moves, like 1..3,18
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',', value_parser = values::range::<usize>)]
    moves: Vec<RangeInclusive<usize>>,
    /// Put this many frames, or panels of a proof, in a row
    #[arg(long, value_name = "N")]
    across: Option<NonZeroUsize>,
    /// The language of the page or the still
    #[arg(long, value_parser = values::language(), default_value = "en")]
    language: Language,
    #[command(flatten)]
    session: SessionFlags,
}

fn still() -> impl TypedValueParser<Value = Still> {
    values::one_of(&[
        (Still::Position, "position", "The start, with the goal's cells ringed"),
        (Still::Frames, "frames", "The game, move by move"),
        (Still::Proof, "proof", "The proof of loss, step by step"),
    ])
}

pub fn run(args: Args) -> Result<Status> {
    let mut wanted = StillOptions::default();
    (wanted.still, wanted.is_black_and_white) = (args.still, args.black_and_white);
    (wanted.moves, wanted.across) = (args.moves, args.across);
    let (is_plain, name) = (wanted == StillOptions::default(), args.output.display());
    let kind = match extension(&args.output).as_deref() {
        Some("svg") => Kind::Picture,
        Some("tex") => Kind::TexPicture,
        Some("html" | "htm") if is_plain => Kind::Page,
        Some("html" | "htm") => {
            return Err(super::usage(
                "--still and the other flags of a still apply only to an .svg or a .tex file",
            ));
        }
        _ if matches!(Target::of(&args.output), Target::File(_)) => {
            return Err(super::usage(format!("--output: {name} must end in .html, .svg or .tex")));
        }
        _ if is_plain => Kind::Page,
        _ => Kind::Picture,
    };
    wanted.is_tikz = matches!(kind, Kind::TexPicture);
    let drawing = if matches!(kind, Kind::Page) { Drawing::Page } else { Drawing::Still(wanted) };
    keep_apart([args.certificate.as_path()], [args.output.as_path()])?;
    let destination = Destination::new(&args.output, kind)?;
    let session = args.session.start(Options::default());
    let picture = session.run(|options| {
        let checked = pegsat::check_file(&args.certificate, CheckOptions::default(), options)?;
        pegsat::render(&checked.certificate, drawing, args.language, &session.options())
    })?;
    destination.write(|out| out.write_all(picture.as_bytes()))?;
    if output::wants_json() {
        output::json(&serde_json::json!({ "output": args.output.to_string_lossy() }))?;
    }
    Ok(Status::Answered)
}
