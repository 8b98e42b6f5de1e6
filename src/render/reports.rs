//! The text of an answer, and of the other results that fit in a few paragraphs.

use anstyle::AnsiColor;
use itertools::Itertools;

use super::headline;
use super::terminal::{self, printable};
use crate::certificate::{Certificate, Verdict};
use crate::error::Error;
use crate::game::{Jump, Lattice, Position, Problem};
use crate::job::MethodStatistics;
use crate::notation::{Names, counted, grouped};
use crate::prover::{Answer, Method};
use crate::study::army::Army;
use crate::study::review::Judgement;
use crate::study::theorems::{Standing, Theorem};

const WIDTH_OF_A_THEOREM: usize = 92;

/// In bold, and in the colour of a verdict.
pub fn emphasised(text: &str, verdict: Verdict) -> String {
    let colour = match verdict {
        Verdict::Winnable => AnsiColor::Green,
        Verdict::Unwinnable => AnsiColor::Red,
        Verdict::Unknown => AnsiColor::Yellow,
    };
    let style = colour.on_default().bold();
    format!("{style}{text}{style:#}")
}

/// The text with one blank line after it.
fn paragraph(text: &str) -> String {
    format!("{}\n\n", text.trim_end())
}

/// A certificate that was not checked may be wrong, and then says so in place of its reason.
fn reason(certificate: &Certificate) -> String {
    terminal::reason(certificate).unwrap_or_else(|fault| fault.to_string())
}

pub fn answer(answer: &Answer, frames: bool) -> String {
    let say = |text: &str| emphasised(text, answer.verdict());
    let text = match (&answer.result, answer.jumps()) {
        (Err(stop), _) => format!("{} {stop}.\n{}", say("Unknown:"), known(answer)),
        (Ok((certificate, method)), Some(jumps)) => {
            let problem = certificate.problem();
            let game = terminal::solution(problem, jumps, frames);
            let why = (*method == Method::Automaton)
                .then(|| paragraph(&terminal::why_a_line_wins(problem)));
            paragraph(&format!("{}\n{game}", say("Winnable.")))
                + &why.unwrap_or_default()
                + &credit(answer, problem)
        }
        (Ok((certificate, _)), None) => {
            let verdict = match certificate.verdict() {
                Some(_) => "Unwinnable.",
                None => "This part has no solution. Another part may have one.",
            };
            paragraph(&format!("{}\n{}", say(verdict), reason(certificate)))
                + &credit(answer, certificate.problem())
        }
    };
    text + &answer.statistics().map(statistics).unwrap_or_default()
}

fn finder(answer: &Answer, problem: &Problem) -> &'static str {
    match answer.decided_by() {
        Some(Method::Colouring) => invariant(problem).map_or("parity", |(name, _)| name),
        Some(Method::Pagoda) => "a pagoda",
        Some(Method::Automaton) => "the automaton",
        Some(Method::Blocks) => "purges",
        Some(Method::Counting) => "counting",
        Some(Method::Window) => "the window",
        Some(Method::Trees) => "merging trees",
        Some(Method::Search) => "search",
        Some(Method::Sat) => "the SAT solver",
        None => "one of the parts",
    }
}

/// What cross-checks a loss on this board, within a sentence and at its start.
fn invariant(problem: &Problem) -> Option<(&'static str, &'static str)> {
    match problem.lattice() {
        Lattice::Square | Lattice::Triangular => Some(("the colouring", "The colouring")),
        Lattice::Diagonal | Lattice::Listed => problem.holes().map(|_| ("parity", "Parity")),
    }
}

fn credit(answer: &Answer, problem: &Problem) -> String {
    let cross_check = match (answer.verdict(), answer.decided_by(), invariant(problem)) {
        (Verdict::Winnable, ..) | (_, Some(Method::Colouring), _) | (.., None) => String::new(),
        (.., Some((_, name))) if answer.colouring_refutes() => format!(" {name} refutes it too."),
        (.., Some((_, name))) => format!(" {name} is silent."),
    };
    let checked = if answer.checked { "checked" } else { "not checked" };
    format!("Decided by {}.{cross_check} Certificate {checked}.\n", finder(answer, problem))
}

/// What the methods found out before they were stopped.
fn known(answer: &Answer) -> String {
    let best = answer.fewest_reached.map(|pegs| {
        format!("The best game found misses the goal, and leaves {}.\n", counted(pegs, "peg"))
    });
    let heading = (!answer.stages.is_empty()).then(|| "Where each method stood:\n".to_owned());
    let stages = answer.stages.iter().map(|(method, stage)| format!("  {method}: {stage}\n"));
    best.into_iter().chain(heading).chain(stages).collect()
}

fn statistics(methods: &[MethodStatistics]) -> String {
    let row = |MethodStatistics { method, seconds, ending, counts }: &MethodStatistics| {
        let count = |(name, &count): (&&str, &u64)| format!("{name} {}", grouped(count as usize));
        format!(
            "{method:<18} {seconds:>8.3}  {ending:<13}  {}\n",
            counts.iter().map(count).join(", ")
        )
    };
    format!(
        "\n{:<18} {:>8}  {:<13}  Counts\n{}",
        "Method",
        "Seconds",
        "Ending",
        methods.iter().map(row).join("")
    )
}

pub fn batch_line(line: usize, name: Option<&str>, answer: Result<&Answer, &Error>) -> String {
    let answer = match answer {
        Ok(answer) => answer,
        Err(fault) => return format!("error: {}\n", printable(&fault.to_string())),
    };
    let name = name.map_or_else(|| format!("line {line}"), printable);
    let detail = match &answer.result {
        Ok((certificate, _)) => format!("by {}", finder(answer, certificate.problem())),
        Err(stop) => stop.to_string(),
    };
    let verdict = emphasised(&answer.verdict().to_string(), answer.verdict());
    format!(
        "{name}: {verdict}, {detail}\n{}",
        answer.statistics().map(statistics).unwrap_or_default()
    )
}

pub fn accepted(certificate: &Certificate, version: &str, sha256: &str) -> String {
    format!(
        "{}Checked by pegsat {version}. The SHA-256 of the file is\n{sha256}\n\n{} {}.\n",
        paragraph(&terminal::position(certificate.problem())),
        emphasised("Accepted:", Verdict::Winnable),
        headline::in_words(certificate)
    )
}

pub fn army(army: &Army) -> String {
    let problem = army.certificate.problem();
    let title = format!("{}.", headline::Headline::new(&army.certificate).text);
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
            |fault| fault,
            |rest| paragraph(&terminal::position(&rest)) + &terminal::solution(&rest, jumps, false),
        )
    };
    let text = match judgement {
        Judgement::Won { after } => {
            format!("The game is won: it meets the goal after {after} jumps.")
        }
        Judgement::LostFromTheStart => {
            "No move is to blame: the position was lost from the start.".into()
        }
        Judgement::StillWinnable { continuation } => {
            format!("The game can still be won.\n\n{}", continued(game.len(), continuation))
        }
        Judgement::ThrownAway { sound, instead } => format!(
            "Jump {}, {}, threw the win away. {} would have kept it.\n\n{}",
            sound + 1,
            game.get(*sound).map(|&jump| names.jump(jump)).unwrap_or_default(),
            names.moves(instead).into_iter().next().unwrap_or_default(),
            continued(*sound, instead)
        ),
        Judgement::Unknown { winnable_after, lost_after, stop } => {
            let winnable =
                winnable_after.map(|jumps| format!("After {jumps} jumps it was still winnable.\n"));
            let lost = lost_after.map(|jumps| format!("After {jumps} jumps it was lost.\n"));
            format!("{}The rest is unknown: {stop}.", winnable.into_iter().chain(lost).join(""))
        }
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
