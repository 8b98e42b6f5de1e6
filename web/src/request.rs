//! What the page can ask, and the limits within which it is answered.

use std::time::Duration;

use pegsat::{Error, Event, FrontEnd, Jump, Language, Monitor, Options, Problem, Remedy, Stop};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board::{self, Start};
use crate::sheet::{self, Order};
use crate::{Reply, proof, report_progress};

/// A quarter of what WebAssembly can address: a table that doubles needs room for both copies.
const MEMORY: u64 = 1 << 30;

#[derive(Deserialize)]
pub struct Request {
    task: Task,
    seconds: u64,
    #[serde(with = "Tag")]
    language: Language,
}

#[derive(Deserialize)]
#[serde(remote = "Language")]
enum Tag {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "fr")]
    French,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    Read(Start),
    Describe { problem: Problem, jumps: Vec<Jump> },
    Play { problem: Problem, jumps: Vec<Jump> },
    Review { problem: Problem, jumps: Vec<Jump> },
    Finishes { problem: Problem, jumps: Vec<Jump> },
    Par { problem: Problem },
    Solve { problem: Problem, simplest: bool },
    Check {},
    Picture {},
    Sheet(Order),
}

impl Request {
    pub fn answer(self, file: &[u8]) -> Reply {
        let (mut options, language) = (Options::default(), self.language);
        options.timeout = Some(Duration::from_secs(self.seconds));
        options.memory = Some(MEMORY);
        options.monitor = Monitor::listening(move |event| {
            if let Event::Progress(text) = event {
                report_progress(&text.worded(language, FrontEnd::Page));
            }
        });
        let reply = match self.task {
            Task::Read(start) => board::read(&start, language, options).map(Reply::from),
            Task::Describe { problem, jumps } => {
                problem.after(&jumps).and_then(|now| board::describe(&now)).map(Reply::from)
            }
            Task::Play { problem, jumps } => board::play(&problem, &jumps).map(Reply::from),
            Task::Review { problem, jumps } => {
                board::review(&problem, &jumps, &options).map(Reply::from)
            }
            Task::Finishes { problem, jumps } => problem
                .after(&jumps)
                .and_then(|now| board::finishes(&now, &options))
                .map(Reply::from),
            Task::Par { problem } => board::par(&problem, &options).map(Reply::from),
            Task::Solve { problem, simplest } => {
                options.simplest = simplest;
                proof::solve(&problem, language, &options)
            }
            Task::Check {} => proof::check(file, language, &options).map(Reply::from),
            Task::Picture {} => proof::picture(file, language, &options).map(Reply::from),
            Task::Sheet(order) => sheet::puzzles(&order, options).map(Reply::from),
        };
        reply.unwrap_or_else(|error| refusal(&error, language).into())
    }
}

/// A remedy becomes a button, unless it needs a value that only the person knows.
fn refusal(error: &Error, language: Language) -> Value {
    let button = |remedy: &Remedy| {
        let settings = remedy.settings.iter().map(|it| Some([it.option, it.value.as_deref()?]));
        let (settings, label) = (
            settings.collect::<Option<Vec<_>>>()?,
            remedy.meaning.worded(language, FrontEnd::Page),
        );
        Some(json!({ "label": label, "picture": remedy.picture, "settings": settings }))
    };
    let said = error.worded(language, FrontEnd::Page);
    let Error::Input(message) = error else { return json!({ "error": said }) };
    let remedies: Vec<Value> = message.remedies().iter().filter_map(button).collect();
    let place = message.place().line.zip(message.place().column);
    json!({ "error": said, "remedies": remedies, "place": place })
}

/// The page has a sentence for each.
pub fn limit(stop: &Stop) -> &'static str {
    match stop {
        Stop::Time => "time",
        Stop::Memory => "memory",
        _ => "other",
    }
}
