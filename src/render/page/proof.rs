//! A proof of loss as figures beside their argument, with its cases folded underneath.

use itertools::Itertools;

use crate::certificate::{Branch, End, Loss};
use crate::error::Result;
use crate::game::{Cell, Condition, Question};
use crate::notation::counted;
use crate::render::argument::{Argument, branches};
use crate::render::phrases::{condition, gist};
use crate::render::svg::{Scene, escaped, search_chart};

/// Once the cases take this many bytes, the rest get a line each, and no picture.
const ROOM_FOR_PICTURES: usize = 1 << 20;
const MOST_CASES_LISTED: usize = 100;

pub fn section(title: &str, question: &Question, loss: &Loss) -> Result<String> {
    let mut html = String::new();
    add_node(&mut html, &format!("<h2>{title}</h2>"), question, loss, &[])?;
    Ok(html)
}

/// `finishes` are the cells to which a case above confines the last peg.
fn add_node(
    html: &mut String,
    heading: &str,
    question: &Question,
    loss: &Loss,
    finishes: &[Cell],
) -> Result<()> {
    let Argument { paragraphs, figures, mut rings, arrows } = Argument::new(question, loss)?;
    rings.extend(finishes.iter().filter(|&&cell| question.problem().has_hole(cell)));
    let scene = Scene { rings: &rings, arrows: &arrows, ..Scene::of(question.problem()) };
    let figures = match &figures[..] {
        [] => scene.draw().inline("The position"),
        all => {
            let drawn = all.iter().map(|figure| Scene { figure: Some(figure), ..scene }.draw());
            drawn.map(|drawing| drawing.inline("The board, as the argument marks it")).join("")
        }
    };
    let words = paragraphs.iter().map(|text| format!("<p>{}</p>", escaped(text))).join("");
    let chart = if let End::Search(search) = &loss.end { search_chart(search) } else { None };
    let chart = chart.map(|chart| chart.inline("The sizes of the layers")).unwrap_or_default();
    *html += &format!(
        "<section class='panel'><figure>{figures}</figure>\
         <div>{heading}{words}{chart}</div></section>\n"
    );
    add_cases(html, question, branches(loss), finishes)
}

fn add_cases(
    html: &mut String,
    question: &Question,
    branches: &[Branch],
    finishes: &[Cell],
) -> Result<()> {
    for Branch { given, loss } in branches.iter().take(MOST_CASES_LISTED) {
        let line = format!("{} <span class='aside'>by {}</span>", condition(given), gist(loss));
        if html.len() > ROOM_FOR_PICTURES {
            *html += &format!("<p class='case'>{line}</p>\n");
            continue;
        }
        *html += &format!("<details><summary>{line}</summary>");
        let finishes = if let Condition::Finish(cells) = given { cells } else { finishes };
        add_node(html, "", &question.given(given)?, loss, finishes)?;
        *html += "</details>\n";
    }
    if branches.len() > MOST_CASES_LISTED {
        let rest = counted(branches.len() - MOST_CASES_LISTED, "more case");
        *html += &format!("<p class='case aside'>and {rest}</p>\n");
    }
    Ok(())
}
