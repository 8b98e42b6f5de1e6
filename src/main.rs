//! The `pegsat` binary.

fn main() -> std::process::ExitCode {
    pegsat::run_command_line()
}
