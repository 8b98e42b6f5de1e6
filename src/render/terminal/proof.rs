//! A proof of loss as text, one case after another.

use itertools::Itertools;

use super::{BOLD, picture, wrapped};
use crate::certificate::Certificate;
use crate::error::Result;
use crate::game::Problem;
use crate::message::Language::English;
use crate::render::argument::{Argument, Passage, Picture};

const WHERE_THE_REST_IS: &str = "This proof is too long to show whole here. `--html FILE` writes a \
                                 page with far more room for it.";

const TOO_LARGE: &str = "The picture is too large for a terminal; try `--html FILE`.";

/// Why the certificate's loss is one; empty if it proves none.
pub fn reason(certificate: &Certificate) -> Result<String> {
    let Some(argument) = Argument::brief(certificate, English)? else { return Ok(String::new()) };
    let paragraph = |text: &str| format!("\n{}", wrapped(text, ""));
    let mut text: String = argument.definitions.iter().map(|text| paragraph(text)).collect();
    for passage in argument.proof.in_order() {
        text += &match passage {
            Passage::Heading(heading) => {
                format!("\n{BOLD}{}{BOLD:#}\n", wrapped(heading, "").trim_end())
            }
            Passage::Step(step) => {
                let new = step.pictures.iter().filter(|it| !is_start(it, certificate.problem()));
                let draw = |it| picture::draw(it, argument.names).unwrap_or(TOO_LARGE.to_owned());
                let boards = new.map(draw).unique().collect_vec();
                let words = step.paragraphs.iter().map(|text| paragraph(text)).join("");
                words + &picture::side_by_side(&boards)
            }
            Passage::Omission(note) => paragraph(note),
        };
    }
    Ok(if argument.is_whole { text } else { text + &paragraph(WHERE_THE_REST_IS) })
}

/// Whether it adds nothing to the position that every output begins with.
fn is_start(picture: &Picture, problem: &Problem) -> bool {
    picture.figure.is_none()
        && picture.title.is_empty()
        && picture.rings == problem.goal().cells()
        && picture.pegs() == problem.pegs()
}
