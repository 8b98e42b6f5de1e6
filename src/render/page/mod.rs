//! A certificate as one HTML page, which needs no other file and no network.

mod player;
mod proof;

use super::argument::Argument;
use super::headline::Headline;
use super::svg::{self, Scene, escaped};
use crate::certificate::{Certificate, Verdict};
use crate::error::Result;
use crate::notation::{caption, counted};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("player.js");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/// Once the games take this many bytes, the rest are counted and not drawn.
const ROOM_FOR_GAMES: usize = 1 << 20;

/// It draws what the certificate says; checking that is up to the caller.
pub fn page(certificate: &Certificate) -> Result<String> {
    let (problem, headline) = (certificate.problem(), Headline::new(certificate));
    let start = Scene { rings: headline.rings, arrows: headline.arrows, ..Scene::of(problem) };
    let mut body = String::new();
    if certificate.verdict().is_none() {
        body += &format!("<figure class='lead'>{}</figure>\n", start.draw().inline("The start"));
    }
    body += &games(certificate, &headline)?;
    if let Some(argument) = Argument::full(certificate)? {
        body += &proof::section(headline.loss_title, &argument);
    }

    let (heading, name) = (escaped(&headline.text), problem.name().map(escaped));
    let title = name.as_ref().map_or(heading.clone(), |name| format!("{name}: {heading}"));
    let name = name.map(|name| format!("<p class='name'>{name}</p>")).unwrap_or_default();
    let (tone, facts) = match certificate.verdict() {
        Some(Verdict::Winnable) => ("won", caption::write(problem)),
        Some(_) => ("lost", caption::write(problem)),
        None if headline.rings == problem.goal().cells() => ("claim", caption::write(problem)),
        None => ("claim", caption::board(problem)),
    };
    let (facts, board_style) = (escaped(&facts), svg::STYLE);
    Ok(format!(
        "<!doctype html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n\
         <meta name='viewport' content='width=device-width, initial-scale=1'>\n\
         <meta http-equiv='Content-Security-Policy' content=\"{POLICY}\">\n\
         <title>{title}</title>\n<style>\n{board_style}{STYLE}</style>\n</head>\n<body>\n\
         <header>{name}<h1 class='{tone}'>{heading}</h1><p>{facts}</p></header>\n\
         <main>\n{body}</main>\n<footer>Drawn by pegsat from a certificate.</footer>\n\
         <script>\n{SCRIPT}</script>\n</body>\n</html>\n"
    ))
}

fn games(certificate: &Certificate, headline: &Headline<'_>) -> Result<String> {
    let (problem, games) = (certificate.problem(), &certificate.proof.solutions);
    let mut html = String::new();
    for (index, (jumps, title)) in games.iter().zip(&headline.game_titles).enumerate() {
        if html.len() > ROOM_FOR_GAMES {
            let rest = counted(games.len() - index, "more game");
            return Ok(html + &format!("<p class='aside'>The certificate holds {rest}.</p>\n"));
        }
        let rings = if games.len() > 1 && headline.arrows.is_empty() {
            headline.rings.get(index..=index).unwrap_or_default()
        } else {
            headline.rings
        };
        let player = player::section(Scene { rings, ..Scene::of(problem) }, jumps, title)?;
        html += &match certificate.verdict() {
            Some(_) => player,
            None => format!("<details><summary>{title}</summary>{player}</details>\n"),
        };
    }
    Ok(html)
}
