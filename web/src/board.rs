//! Positions: reading one, playing on it, and what the overlays show.

use std::sync::mpsc;

use pegsat::{
    Cell, Error, Event, FrontEnd, Jump, Language, Monitor, Options, Problem, Report, Setup, Source,
    analyze,
};
use serde::Deserialize;
use serde_json::{Value, json};

/// Past this a list of cells would hold up the page while it is copied and drawn.
const MOST_CELLS: usize = 100_000;
/// The colourings repeat after this many cells along each axis.
const PERIOD: i32 = 3;

#[derive(Deserialize)]
pub struct Start {
    source: Origin,
    #[serde(default)]
    vacate: Vec<String>,
    #[serde(default)]
    finish: Vec<String>,
    /// The options of the remedies that the person has chosen.
    #[serde(default)]
    settings: Vec<[String; 2]>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Origin {
    Text(String),
    Block(String),
}

impl Start {
    pub fn setup(&self) -> Result<Setup, Error> {
        let mut setup = Setup::new(match &self.source {
            Origin::Text(text) => Source::Text(text.clone()),
            Origin::Block(size) => Source::Block(size.clone()),
        });
        (setup.vacate, setup.finish) = (self.vacate.clone(), self.finish.clone());
        self.settings.iter().try_for_each(|[option, value]| setup.set(option, value))?;
        Ok(setup)
    }
}

pub fn read(start: &Start, language: Language, mut options: Options) -> Result<Value, Error> {
    let (warn, warnings) = mpsc::channel();
    options.monitor = Monitor::listening(move |event| {
        if let Event::Warning(text) = event {
            drop(warn.send(text.worded(language, FrontEnd::Page)));
        }
    });
    let problem = pegsat::read(&start.setup()?, &options)?;
    let warnings: Vec<String> = warnings.try_iter().collect();
    Ok(json!({ "problem": if_small(&problem), "mostCells": MOST_CELLS, "warnings": warnings }))
}

pub fn if_small(problem: &Problem) -> Option<&Problem> {
    (problem.holes().unwrap_or(problem.pegs()).len() <= MOST_CELLS).then_some(problem)
}

/// What a person can do after `jumps`.
pub fn play(problem: &Problem, jumps: &[Jump]) -> Result<Value, Error> {
    let now = problem.after(jumps)?;
    Ok(json!({ "legal": named(problem, &now.legal_jumps()), "isWon": now.meets_goal() }))
}

/// How the cells are labelled and coloured.
pub fn describe(problem: &Problem) -> Result<Value, Error> {
    let tile = (0..PERIOD * PERIOD)
        .map(|index| Cell::new(&[index % PERIOD, index / PERIOD][..problem.dimensions().min(2)]));
    let tiles = problem.colourings(&tile.collect::<Result<Vec<_>, _>>()?);
    let colourings = tiles.iter().zip(problem.colourings(problem.pegs())).map(|(tile, colours)| {
        let counts = [0, 1, 2].map(|colour| colours.iter().filter(|&&it| it == colour).count());
        json!({ "tile": tile, "counts": counts })
    });
    Ok(json!({
        "hasLetters": problem.cell_names(&problem.pegs()[..1])[0].starts_with(char::is_alphabetic),
        "colourings": colourings.collect::<Vec<_>>(),
    }))
}

/// Whether the game can still be won and how, or else which jump threw the win away.
pub fn review(problem: &Problem, jumps: &[Jump], options: &Options) -> Result<Value, Error> {
    let review = pegsat::review_jumps(problem, jumps, options)?;
    let (status, sound, win) = match &review.judgement {
        pegsat::Judgement::Won { .. } => ("won", None, &[][..]),
        pegsat::Judgement::StillWinnable { continuation, .. } => {
            ("winnable", None, &continuation[..])
        }
        pegsat::Judgement::LostFromTheStart => ("lost", None, &[][..]),
        pegsat::Judgement::ThrownAway { sound, instead, .. } => {
            ("thrownAway", Some(sound), &instead[..])
        }
        _ => ("unknown", None, &[][..]),
    };
    let better = named(problem, &win[..win.len().min(1)]).pop();
    Ok(json!({ "status": status, "sound": sound, "better": better }))
}

pub fn finishes(problem: &Problem, options: &Options) -> Result<Value, Error> {
    let survey = analyze::finishes(problem, options)?;
    Ok(json!({ "cells": survey.found, "isComplete": survey.stopped_by().is_none() }))
}

/// The fewest moves, or the bounds on them that were proved in time, with the best game found.
pub fn par(problem: &Problem, options: &Options) -> Result<Value, Error> {
    let shortest = analyze::shortest(problem, options)?;
    let jumps = named(problem, shortest.jumps().unwrap_or_default());
    Ok(json!({ "atLeast": shortest.at_least(), "atMost": shortest.moves(), "jumps": jumps }))
}

/// Each jump with the cell that it passes over, and its name.
pub fn named(problem: &Problem, jumps: &[Jump]) -> Vec<Value> {
    let described = |(jump, name): (&Jump, String)| {
        let (from, over, to) = (jump.from, jump.over(), jump.to);
        json!({ "from": from, "over": over, "to": to, "name": name })
    };
    jumps.iter().zip(problem.jump_names(jumps)).map(described).collect()
}
