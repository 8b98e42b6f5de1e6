//! `table`.

use std::path::Path;
use std::sync::Mutex;

use super::Report;
use super::messages::Call;
use super::report::displayed;
use crate::error::{Result, Stop};
use crate::game::Problem;
use crate::platform::lock;
use crate::prover::Options;
use crate::render;
use crate::study::table::{self, Board, Folder, Progress, Table};

/// Decides every problem with one vacancy and one finish on the board of `position`,
/// within the position's bound on moves if it has one.
///
/// With a folder of `certificates` it keeps each one there, and resumes from those that it finds.
/// The time limit is for the whole table, and leaves the open rows unknown.
///
/// # Errors
/// [`Error::Input`](crate::Error) unless the board is finite with 2 to 1,000 holes, `Error::File`,
/// and those of [`solve`](crate::solve).
pub fn table(position: &Problem, certificates: Option<&Path>, options: &Options) -> Result<Table> {
    tabulate(Board::of(position)?, certificates, options)
}

/// A [`table`] with the fewest moves of each win, whatever the position's bound on them.
///
/// # Errors
/// Those of [`table`].
pub fn shortest_table(
    position: &Problem,
    certificates: Option<&Path>,
    options: &Options,
) -> Result<Table> {
    tabulate(Board::of(position)?.for_shortest(), certificates, options)
}

fn tabulate(board: Board, certificates: Option<&Path>, options: &Options) -> Result<Table> {
    let (settings, job) = (options.settings()?, options.start());
    let shown = Mutex::new(job.announce(Call::Listing));
    let report = |progress: &Progress| {
        *lock(&shown) = job.announce(render::table::progress(&board, progress));
    };
    let folder = certificates.map(|path| Folder::open(path, &board, &job)).transpose()?;
    // The activities of each row's methods would crowd out those of the table.
    table::table(&board, &settings, folder.as_ref(), &report, &job.quiet())
}

impl Table {
    /// As CSV, with the columns `vacate`, `finish`, `verdict` and `moves`.
    pub fn csv(&self) -> String {
        render::table_file::csv(self)
    }

    /// The same columns as a `tabular` of LaTeX.
    pub fn latex(&self) -> String {
        render::table_file::latex(self)
    }
}

displayed!(Table, render::table::table);

impl Report for Table {
    fn stopped_by(&self) -> Option<&Stop> {
        self.stop.as_ref()
    }
}
