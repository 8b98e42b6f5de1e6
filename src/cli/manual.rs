//! `pegsat completions` and `pegsat man`.

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Result, Status, output};

#[derive(clap::Args)]
#[command(after_help = "Example:
  pegsat completions bash > ~/.local/share/bash-completion/completions/pegsat")]
pub struct CompletionsArgs {
    shell: Shell,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat man > pegsat.1
  pegsat man solve > pegsat-solve.1")]
pub struct ManArgs {
    /// A command, such as solve
    command: Option<String>,
}

pub fn completions(args: &CompletionsArgs) -> Result<Status> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "pegsat", &mut script);
    output::stream(|out| out.write_all(&script)).map(|()| Status::Answered)
}

pub fn man(args: &ManArgs) -> Result<Status> {
    let mut root = Cli::command();
    root.build();
    let command = match &args.command {
        None => root,
        Some(name) => {
            let unknown = || super::usage(format!("there is no command `{name}`"));
            root.find_subcommand(name).ok_or_else(unknown)?.clone()
        }
    };
    output::stream(|out| Man::new(command).render(out)).map(|()| Status::Answered)
}
