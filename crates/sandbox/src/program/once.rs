//! Running a program once, from its input to its end.

use std::time::Duration;

use podhradi_arena::{Fault, Printed};
use podhradi_game::decode_text;

use super::BotCommand;
use super::process::Process;
use crate::{Reply, child};

impl BotCommand {
    /// Runs the program with more `arguments`, within `time`. The reply has its standard
    /// output as a string, whatever its exit status, and the end of its standard error.
    pub fn run_once(
        &self,
        arguments: &[&str],
        input: &str,
        time: Duration,
    ) -> Result<Reply, Fault> {
        let mut command = self.clone();
        command
            .arguments
            .extend(arguments.iter().map(|&word| word.to_owned()));
        let mut process =
            Process::start(&command).map_err(|error| child::cannot_start(&self.program, &error))?;
        let written = process.run_through(input.into(), time);
        let output = process.kill();
        match written {
            Ok(bytes) => Ok(Reply {
                value: decode_text(&bytes).into(),
                output: output
                    .lines()
                    .map(|text| Printed {
                        line: None,
                        text: text.to_owned(),
                    })
                    .collect(),
            }),
            Err(reason) => Err(Fault::from(reason).after(&output)),
        }
    }
}
