//! The `podhradi` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Ok(program) = std::env::current_exe() {
        podhradi_sandbox::install(program, ["sandbox"]);
    }
    podhradi::run(std::env::args_os()).into()
}
