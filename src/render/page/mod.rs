//! A certificate as one HTML page, which needs no other file and no network.

mod controls;
mod fragment;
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
use crate::message::{Language, Noun, tr};
use crate::notation::caption;
pub use fragment::fragment;

const STYLE: PreEscaped<&str> = PreEscaped(include_str!("page.css"));
const SCRIPT: PreEscaped<&str> = PreEscaped(concat!(
    include_str!("player.js"),
    include_str!("figure.js"),
    "bindKeys([...document.querySelectorAll('.player')].map((it) => new Player(it, figureStage(it))));"
));
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/// Once the games take this many bytes, the rest are counted and not drawn.
const ROOM_FOR_GAMES: usize = 1 << 20;

/// It draws what the certificate says; checking that is up to the caller.
pub fn page(certificate: &Certificate, language: Language) -> Result<String> {
    let (problem, headline) = (certificate.problem(), Headline::new(certificate, language));
    let start =
        Scene { rings: headline.rings, arrows: headline.arrows, ..Scene::of(problem, language) };
    let (games, argument) =
        (games(certificate, &headline, language)?, Argument::full(certificate, language)?);
    let name = problem.name().map(printable);
    let (tone, facts) = match certificate.verdict() {
        Some(Verdict::Winnable) => ("won", caption::write(problem, language)),
        Some(_) => ("lost", caption::write(problem, language)),
        None if headline.rings == problem.goal().cells() => {
            ("claim", caption::write(problem, language))
        }
        None => ("claim", caption::board(problem, language)),
    };
    let footer = tr!(
        language,
        "Drawn by pegsat from a certificate.",
        "Dessiné par pegsat d'après un certificat."
    );
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { @if let Some(name) = &name { (name) (tr!(
                    language,
                    ": ",
                    " : "
                )) } (headline.text) }
                style { (svg::STYLE) (STYLE) }
            }
            body {
                header {
                    @if let Some(name) = &name { p.name { (name) } }
                    h1 class=(tone) { (headline.text) }
                    p { (facts) }
                    @if let Some(lines) = lines::lines(problem, language) { p { (lines) } }
                }
                main {
                    @if certificate.verdict().is_none() {
                        figure.lead { (start.draw().inline(&tr!(
                            language,
                            "The start",
                            "Le départ"
                        ))) }
                    }
                    @for game in games { (game) }
                    @if let Some(argument) = &argument {
                        (proof::section(&headline.loss_title, argument))
                    }
                }
                footer { (footer) }
                script type="module" { (SCRIPT) }
            }
        }
    };
    Ok(page.into_string() + "\n")
}

fn games(
    certificate: &Certificate,
    headline: &Headline<'_>,
    language: Language,
) -> Result<Vec<Markup>> {
    let (problem, games) = (certificate.problem(), &certificate.proof.solutions);
    let (mut drawn, mut bytes) = (Vec::new(), 0);
    for (index, (jumps, title)) in games.iter().zip(&headline.game_titles).enumerate() {
        if bytes > ROOM_FOR_GAMES {
            let rest = language
                .counted(games.len() - index, Noun("more game", "autre partie", "autres parties"));
            let note =
                tr!(language, "The certificate holds {rest}.", "Le certificat contient {rest}.");
            drawn.push(html! { p.aside { (note) } });
            break;
        }
        let rings = if games.len() > 1 && headline.arrows.is_empty() {
            headline.rings.get(index..=index).unwrap_or_default()
        } else {
            headline.rings
        };
        let player =
            player::section(Scene { rings, ..Scene::of(problem, language) }, jumps, title)?;
        bytes += player.0.len();
        drawn.push(match certificate.verdict() {
            Some(_) => player,
            None => html! { details { summary { (title) } (player) } },
        });
    }
    Ok(drawn)
}
