//! A proof of loss as figures beside their argument, with its cases folded underneath.

use maud::{Markup, html};

use crate::notation::Names;
use crate::render::argument::{Argument, Section, Step};
use crate::render::svg::{self, search_chart};

/// The cases of a proof with no more steps than this start unfolded.
const MOST_STEPS_UNFOLDED: usize = 30;

pub fn section(title: &str, argument: &Argument) -> Markup {
    let is_open = argument.proof.in_order().len() <= MOST_STEPS_UNFOLDED;
    html! {
        h2 { (title) }
        @if !argument.definitions.is_empty() { (words_alone(&argument.definitions)) }
        (steps_and_cases(&argument.proof, argument.names, is_open))
        @if !argument.is_whole {
            p.instance.aside {
                "This proof is too long for one page, and each place where some of it is left out "
                "says so. The certificate holds it all."
            }
        }
    }
}

fn steps_and_cases(section: &Section, names: Names, is_open: bool) -> Markup {
    html! {
        @for step in &section.steps { (panel(step, names)) }
        @for part in &section.parts {
            details open[is_open] {
                summary { (part.heading) }
                (steps_and_cases(part, names, is_open))
            }
        }
        @if let Some(note) = &section.omission { p.instance.aside { (note) } }
    }
}

fn panel(step: &Step, names: Names) -> Markup {
    if step.pictures.is_empty() {
        return words_alone(&step.paragraphs);
    }
    html! {
        section.panel.step {
            figure {
                @for picture in &step.pictures {
                    (svg::picture(picture, names).inline("The board, as the argument marks it"))
                }
            }
            div {
                @for text in &step.paragraphs { p { (text) } }
                @if let Some(chart) = search_chart(&step.layers) {
                    (chart.inline("The sizes of the layers"))
                }
            }
        }
    }
}

fn words_alone(texts: &[impl AsRef<str>]) -> Markup {
    html! { section.panel.words { @for text in texts { p { (text.as_ref()) } } } }
}
