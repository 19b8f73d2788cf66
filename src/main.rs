//! The `podhradi` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    podhradi::run(std::env::args_os()).into()
}
