//! The `sumsmith` command.

fn main() -> std::process::ExitCode {
    sumsmith::run_command_line()
}
