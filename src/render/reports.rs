//! The text of the results that fit in a few paragraphs: a check, an army, a review, the theorems.

use anstream::adapter::strip_str;
use itertools::Itertools;

use super::answer::{emphasised, paragraph, reason};
use super::{headline, judgement, lines, terminal};
use crate::certificate::{Certificate, Claim, Verdict};
use crate::game::{Jump, Position, Problem};
use crate::message::Language::English;
use crate::notation::{Choices, Names, read};
use crate::study::army::Army;
use crate::study::review::Judgement;
use crate::study::theorems::{Standing, Theorem};

const WIDTH_OF_A_THEOREM: usize = 92;
const ABRIDGED: &str = "Another problem could print the same text. To be sure which one this is,\n\
                        check with --problem FILE, or read it in full with --json.";

/// `is_matched` says that the certificate was required to be about a given problem.
pub fn accepted(
    certificate: &Certificate,
    is_matched: bool,
    version: &str,
    sha256: &str,
) -> String {
    let position = terminal::position(certificate.problem());
    let is_part = matches!(certificate.claim(), Some(Claim::Part { .. }));
    let advice = match is_matched || is_part || shows_all(&position, certificate.problem()) {
        true => String::new(),
        false => paragraph(ABRIDGED),
    };
    format!(
        "{}{advice}Checked by pegsat {version}. The SHA-256 of the file is\n{sha256}\n\n{} {}.\n",
        paragraph(&position),
        emphasised("Accepted:", Verdict::Winnable),
        headline::in_words(certificate)
    )
}

/// Whether no other problem has this text.
fn shows_all(text: &str, problem: &Problem) -> bool {
    match problem.listing() {
        Some(_) => lines::is_small(problem),
        None => read(&strip_str(text).to_string(), &Choices::default(), terminal::reading)
            .is_ok_and(|reading| reading.problem == *problem),
    }
}

pub fn army(army: &Army) -> String {
    let problem = army.certificate.problem();
    let title = format!("{}.", headline::Headline::new(&army.certificate, English).text);
    let opening = match army.jumps() {
        Some(jumps) => format!(
            "{}{}\n{}",
            paragraph(&terminal::position(problem)),
            emphasised(&title, Verdict::Winnable),
            terminal::solution(problem, jumps, false)
        ),
        None => emphasised(&title, Verdict::Unwinnable) + "\n",
    };
    format!("{opening}{}Certificate checked.\n", paragraph(&reason(&army.certificate)))
}

pub fn review(problem: &Problem, game: &[Jump], notation: &str, judgement: &Judgement) -> String {
    let names = Names::of(problem);
    let continued = |played: usize, jumps: &[Jump]| {
        let rest = Position::after(problem, &game[..played.min(game.len())])
            .map(|it| it.remaining_problem());
        rest.map_or_else(
            |fault| fault.to_string(),
            |rest| paragraph(&terminal::position(&rest)) + &terminal::solution(&rest, jumps, false),
        )
    };
    let told = judgement::sentences(problem, game, judgement, English).join("\n");
    let text = match judgement {
        Judgement::StillWinnable { continuation } => {
            paragraph(&told) + &continued(game.len(), continuation)
        }
        Judgement::ThrownAway { sound, instead } => paragraph(&told) + &continued(*sound, instead),
        Judgement::Won { .. } | Judgement::LostFromTheStart | Judgement::Unknown { .. } => told,
    };
    let read = (!game.is_empty())
        .then(|| format!("The moves are read as {notation}: {}\n\n", names.moves(game).join(" ")));
    format!("{}{}\n", read.unwrap_or_default(), text.trim_end())
}

pub fn theorems(theorems: &[Theorem]) -> String {
    let label = |standing| match standing {
        Standing::Proved => "proved",
        Standing::Checked => "checked up to a size",
        Standing::Corrected => "needs a correction",
        Standing::False => "FALSE",
    };
    let failing = |listed: &[String]| {
        (!listed.is_empty()).then(|| format!("Fails for: {}", listed.join(", ")))
    };
    let told = |theorem: &Theorem| {
        let mut items = vec![theorem.statement.to_owned()];
        items.extend(failing(&theorem.counterexamples));
        if let Some(correction) = &theorem.correction {
            items.push(format!(
                "Correction, {}: {}",
                label(correction.status),
                correction.statement
            ));
            items.extend(failing(&correction.counterexamples));
        }
        items.push(format!("Method: {}", theorem.method));
        let wrapped = |item: &String| {
            format!("  {}\n", terminal::wrap(item, WIDTH_OF_A_THEOREM).join("\n    "))
        };
        format!(
            "{}: {}\n{}",
            theorem.name,
            label(theorem.status),
            items.iter().map(wrapped).join("")
        )
    };
    theorems.iter().map(told).join("\n")
}
