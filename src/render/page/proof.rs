//! A proof of loss as figures beside their argument, with its cases folded underneath.

use maud::{Markup, html};

use crate::message::tr;
use crate::render::argument::{Argument, Section, Step};
use crate::render::svg::{self, search_chart};

/// The cases of a proof with no more steps than this start unfolded.
const MOST_STEPS_UNFOLDED: usize = 30;

pub fn section(title: &str, argument: &Argument) -> Markup {
    let is_open = argument.proof.in_order().len() <= MOST_STEPS_UNFOLDED;
    let too_long = tr!(
        argument.language,
        "This proof is too long for one page, and each place where some of it is left out says so. \
         The certificate holds it all.",
        "Cette preuve est trop longue pour une seule page : chaque passage omis est signalé. Le \
         certificat la contient en entier."
    );
    html! {
        h2 { (title) }
        @if !argument.definitions.is_empty() { (words_alone(&argument.definitions)) }
        (steps_and_cases(&argument.proof, argument, is_open))
        @if !argument.is_whole { p.case.aside { (too_long) } }
    }
}

fn steps_and_cases(section: &Section, argument: &Argument, is_open: bool) -> Markup {
    html! {
        @for step in &section.steps { (panel(step, argument)) }
        @for part in &section.parts {
            details open[is_open] {
                summary { (part.heading) }
                (steps_and_cases(part, argument, is_open))
            }
        }
        @if let Some(note) = &section.omission { p.case.aside { (note) } }
    }
}

fn panel(step: &Step, &Argument { names, language, .. }: &Argument) -> Markup {
    if step.pictures.is_empty() {
        return words_alone(&step.paragraphs);
    }
    let board = tr!(
        language,
        "The board, as the argument marks it",
        "Le plateau, avec les repères du raisonnement"
    );
    let sizes = tr!(language, "The sizes of the layers", "Le nombre de positions à chaque étape");
    html! {
        section.panel.step {
            figure {
                @for picture in &step.pictures {
                    (svg::picture(picture, names, language).inline(&board))
                }
            }
            div {
                @for text in &step.paragraphs { p { (text) } }
                @if let Some(chart) = search_chart(&step.layers, language) {
                    (chart.inline(&sizes))
                }
            }
        }
    }
}

fn words_alone(texts: &[impl AsRef<str>]) -> Markup {
    html! { section.panel.words { @for text in texts { p { (text.as_ref()) } } } }
}
