//! `pegsat theorems`: the article's statements, each put to the test.

use itertools::Itertools;

use super::limit_flags::LimitFlags;
use super::{Status, output, progress};
use crate::error::Result;
use crate::study::theorems::{Finding, Standing, establish};

const EXAMPLES: &str = "\
The article is \"Le Solitaire : il n'en restera qu'un !\", by Adrien Josse and Hector Letellier.
X is a peg and O a hole. The exit status is 1 if a statement is false and has no correction.

Examples:
  pegsat theorems
  pegsat theorems --json";

const WIDTH: usize = 96;

/// Prove, check or correct each statement of the article on lines, squares and colourings
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print a JSON list
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let limits = args.limits.start();
    let findings = progress::during(&limits, || establish(&limits))?;
    if args.json {
        output::json(&findings)?;
    } else {
        output::text(&findings.iter().map(paragraph).join("\n"))?;
    }
    let any_is_false = findings.iter().any(|finding| finding.status == Standing::False);
    Ok(if any_is_false { Status::Rejected } else { Status::Answered })
}

fn paragraph(finding: &Finding) -> String {
    let counterexamples = |listed: &[String]| {
        (!listed.is_empty()).then(|| format!("Fails for: {}", listed.join(", ")))
    };
    let mut items = vec![finding.statement.to_owned()];
    items.extend(counterexamples(&finding.counterexamples));
    if let Some(correction) = &finding.correction {
        items.push(format!("Correction, {}: {}", label(correction.status), correction.statement));
        items.extend(counterexamples(&correction.counterexamples));
    }
    items.push(format!("Method: {}", finding.method));
    let body = items.iter().map(|item| wrapped(item)).join("");
    format!("{}: {}\n{body}", finding.name, label(finding.status))
}

fn label(standing: Standing) -> &'static str {
    match standing {
        Standing::Proved => "proved",
        Standing::Checked => "checked up to a size",
        Standing::Corrected => "needs a correction",
        Standing::False => "FALSE",
    }
}

/// Indented, and further after the first line.
fn wrapped(text: &str) -> String {
    let (mut out, mut column) = (String::from(" "), 1);
    for word in text.split(' ') {
        if column + 1 + word.len() > WIDTH {
            out.push_str("\n   ");
            column = 3;
        }
        out.extend([" ", word]);
        column += 1 + word.len();
    }
    out + "\n"
}
