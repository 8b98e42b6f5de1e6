//! Graphs, as edge lists and in graph6. Each gives a board with a peg on every vertex.

mod edge_list;
mod entries;
mod graph6;
mod network;

use super::Symbols;
use super::choices::{Choice, Choices, GraphFormat};
use super::messages::Doubt;
use super::readings::{Attempt, Halt, Reading, ask};
use crate::game::Problem;

pub fn read(text: &str, format: GraphFormat, choices: &Choices) -> Attempt<Reading> {
    let reading = match format {
        GraphFormat::Edges => edge_list::read(text, choices)?,
        GraphFormat::Graph6 => graph6::read(text)?.into(),
    };
    Ok(Reading { problem: choices.impose_on(reading.problem)?, ..reading })
}

/// The format, if the text can have no other. A graph of 60 vertices begins with a brace, like JSON.
pub fn declared(text: &str) -> Option<GraphFormat> {
    graph6::is_certain(text).then_some(GraphFormat::Graph6)
}

/// Whichever of the two the text is. If it is neither, the fault is that of the one it looks like.
pub fn or_diagram(text: &str, choices: &Choices, diagram: Attempt<Problem>) -> Attempt<Reading> {
    let diagram = diagram.map(Reading::from);
    let is_no_diagram = matches!(diagram, Err(Halt::Fault(_)));
    if choices.symbols.is_some() {
        diagram
    } else if edge_list::resembles(text) {
        match read(text, GraphFormat::Edges, choices) {
            Err(Halt::Fault(_)) if !is_no_diagram => diagram,
            graph if is_no_diagram || choices.has_numbered_cell => graph,
            _ => ask(
                Doubt::GraphOrDiagram,
                [Choice::Format(GraphFormat::Edges), Choice::Symbols(Symbols::BINARY)],
            ),
        }
    } else if is_no_diagram && graph6::resembles(text) {
        read(text, GraphFormat::Graph6, choices)
    } else {
        diagram
    }
}
