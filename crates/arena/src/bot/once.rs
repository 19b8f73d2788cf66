//! Running a program once, from its input to its end.

use podhradi_game::decode_text;

use super::process::Process;
use super::{BotCommand, Fault, FaultReason};
use crate::Reply;

impl BotCommand {
    /// Runs the program with more `arguments`, within its move time. The reply has its standard
    /// output as a string, whatever its exit status, and the end of its standard error.
    #[doc(hidden)]
    pub fn run_once(&self, arguments: &[&str], input: &str) -> Result<Reply, Fault> {
        let mut command = self.clone();
        command
            .arguments
            .extend(arguments.iter().map(|&word| word.to_owned()));
        let mut process = Process::start(&command)
            .map_err(|error| FaultReason::cannot_start(&self.program, &error))?;
        let written = process.run_through(input.into(), self.move_time);
        let output = process.kill();
        match written {
            Ok(bytes) => Ok(Reply {
                value: decode_text(&bytes).into(),
                output,
            }),
            Err(reason) => Err(Fault::from(reason).after(&output)),
        }
    }
}
