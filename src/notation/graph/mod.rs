//! Graphs, as edge lists and in graph6. Each gives a board with a peg on every vertex.

mod edge_list;
mod graph6;
mod network;

use super::reading::{GraphFormat, Interpretation, Reading};
use super::text::unfenced;
use crate::error::{Error, Result};

pub fn read(text: &str, format: GraphFormat, reading: &Reading) -> Result<Interpretation> {
    let read = match format {
        GraphFormat::Edges => edge_list::read(unfenced(text)),
        GraphFormat::Graph6 => graph6::read(unfenced(text)).map(Interpretation::from),
    }?;
    Ok(Interpretation { problem: reading.impose_on(read.problem)?, ..read })
}

/// Weighs the text as a graph against its `usual` reading, which stands unless it has failed.
pub fn or_usual(
    usual: Result<Interpretation>,
    text: &str,
    reading: &Reading,
) -> Result<Interpretation> {
    let format = match reading.symbols {
        None if edge_list::resembles(unfenced(text)) => GraphFormat::Edges,
        None if graph6::resembles(unfenced(text)) => GraphFormat::Graph6,
        _ => return usual,
    };
    let (name, flag) = (format.description(), format.name());
    match (usual, read(text, format, reading)) {
        // A diagram in the plane has no cell that one number could name.
        (Ok(usual), Ok(graph)) if reading.has_numbered_cell && usual.problem.dimensions() > 1 => {
            Ok(graph)
        }
        (Ok(mut usual), Ok(_)) => {
            let doubt = format!("this is read as a diagram; pass --format {flag} if it is {name}");
            usual.doubts.push(doubt);
            Ok(usual)
        }
        (Err(Error::Input(other)), Err(Error::Input(cause))) => {
            Err(Error::input(format!("read as {name}, {cause}\nread as a diagram, {other}")))
        }
        (Err(Error::Input(_)), graph) => graph,
        (usual, _) => usual,
    }
}
