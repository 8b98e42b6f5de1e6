//! A proof of loss as figures beside their argument, with its cases folded underneath.

use itertools::Itertools;

use crate::notation::Names;
use crate::render::argument::{Argument, Section, Step};
use crate::render::svg::{self, escaped, search_chart};

/// The cases of a proof with no more steps than this start unfolded.
const MOST_STEPS_UNFOLDED: usize = 30;

pub fn section(title: &str, argument: &Argument) -> String {
    let mut html = format!("<h2>{title}</h2>\n");
    if !argument.definitions.is_empty() {
        html += &words_alone(&argument.definitions);
    }
    let is_open = argument.proof.in_order().len() <= MOST_STEPS_UNFOLDED;
    add_section(&mut html, &argument.proof, argument.names, is_open);
    if !argument.is_whole {
        html += "<p class='case aside'>This proof is too long for one page, and each place where \
                 some of it is left out says so. The certificate holds it all.</p>\n";
    }
    html
}

fn add_section(html: &mut String, section: &Section, names: Names, is_open: bool) {
    html.extend(section.steps.iter().map(|step| panel(step, names)));
    for part in &section.parts {
        let (open, heading) = (if is_open { " open" } else { "" }, escaped(&part.heading));
        *html += &format!("<details{open}><summary>{heading}</summary>");
        add_section(html, part, names, is_open);
        *html += "</details>\n";
    }
    if let Some(note) = &section.omission {
        *html += &format!("<p class='case aside'>{}</p>\n", escaped(note));
    }
}

fn panel(step: &Step, names: Names) -> String {
    if step.pictures.is_empty() {
        return words_alone(&step.paragraphs);
    }
    let words = paragraphs(&step.paragraphs);
    let drawings = step.pictures.iter().map(|picture| svg::picture(picture, names));
    let figures = drawings.map(|it| it.inline("The board, as the argument marks it")).join("");
    let chart = search_chart(&step.layers).map(|chart| chart.inline("The sizes of the layers"));
    let chart = chart.unwrap_or_default();
    format!(
        "<section class='panel step'><figure>{figures}</figure><div>{words}{chart}</div></section>\n"
    )
}

fn words_alone(texts: &[impl AsRef<str>]) -> String {
    format!("<section class='panel words'>{}</section>\n", paragraphs(texts))
}

fn paragraphs(texts: &[impl AsRef<str>]) -> String {
    texts.iter().map(|text| format!("<p>{}</p>", escaped(text.as_ref()))).join("")
}
