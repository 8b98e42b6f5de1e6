//! A certificate as one HTML page, which needs no other file and no network.

mod player;
mod proof;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::argument::Argument;
use super::headline::Headline;
use super::lines;
use super::svg::{self, Scene};
use super::terminal::printable;
use crate::certificate::{Certificate, Verdict};
use crate::error::Result;
use crate::notation::{caption, counted};

const STYLE: PreEscaped<&str> = PreEscaped(include_str!("page.css"));
const SCRIPT: PreEscaped<&str> = PreEscaped(include_str!("player.js"));
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/// Once the games take this many bytes, the rest are counted and not drawn.
const ROOM_FOR_GAMES: usize = 1 << 20;

/// It draws what the certificate says; checking that is up to the caller.
pub fn page(certificate: &Certificate) -> Result<String> {
    let (problem, headline) = (certificate.problem(), Headline::new(certificate));
    let start = Scene { rings: headline.rings, arrows: headline.arrows, ..Scene::of(problem) };
    let (games, argument) = (games(certificate, &headline)?, Argument::full(certificate)?);
    let name = problem.name().map(printable);
    let (tone, facts) = match certificate.verdict() {
        Some(Verdict::Winnable) => ("won", caption::write(problem)),
        Some(_) => ("lost", caption::write(problem)),
        None if headline.rings == problem.goal().cells() => ("claim", caption::write(problem)),
        None => ("claim", caption::board(problem)),
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { @if let Some(name) = &name { (name) ": " } (headline.text) }
                style { (svg::STYLE) (STYLE) }
            }
            body {
                header {
                    @if let Some(name) = &name { p.name { (name) } }
                    h1 class=(tone) { (headline.text) }
                    p { (facts) }
                    @if let Some(lines) = lines::lines(problem) { p { (lines) } }
                }
                main {
                    @if certificate.verdict().is_none() {
                        figure.lead { (start.draw().inline("The start")) }
                    }
                    @for game in games { (game) }
                    @if let Some(argument) = &argument {
                        (proof::section(headline.loss_title, argument))
                    }
                }
                footer { "Drawn by pegsat from a certificate." }
                script { (SCRIPT) }
            }
        }
    };
    Ok(page.into_string() + "\n")
}

fn games(certificate: &Certificate, headline: &Headline<'_>) -> Result<Vec<Markup>> {
    let (problem, games) = (certificate.problem(), &certificate.proof.solutions);
    let (mut drawn, mut bytes) = (Vec::new(), 0);
    for (index, (jumps, title)) in games.iter().zip(&headline.game_titles).enumerate() {
        if bytes > ROOM_FOR_GAMES {
            let rest = counted(games.len() - index, "more game");
            drawn.push(html! { p.aside { "The certificate holds " (rest) "." } });
            break;
        }
        let rings = if games.len() > 1 && headline.arrows.is_empty() {
            headline.rings.get(index..=index).unwrap_or_default()
        } else {
            headline.rings
        };
        let player = player::section(Scene { rings, ..Scene::of(problem) }, jumps, title)?;
        bytes += player.0.len();
        drawn.push(match certificate.verdict() {
            Some(_) => player,
            None => html! { details { summary { (title) } (player) } },
        });
    }
    Ok(drawn)
}
