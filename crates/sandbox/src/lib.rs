//! Bots as processes.
//!
//! A [`ScriptBot`] is one file of Python or JavaScript, in a process that the system confines. A
//! [`BotCommand`] is an outside program, which nothing confines. The arena takes either.
//!
//! In a browser there are only scripts, and workers take the place of processes.

#[cfg(feature = "quickjs")]
mod javascript;
mod script;

cfg_select! {
    target_arch = "wasm32" => {
        pub mod workers;

        pub use workers::check;
    }
    _ => {
        mod child;
        mod confinement;
        mod meter;
        mod program;
        mod python;
        mod usage;

        pub use child::end_bots_for_exit;
        pub use confinement::{check, install, serve};
        pub use program::{BotCommand, CommandError};
        pub use python::prefer_python;
    }
}

pub use script::{Reply, ScriptBot, solve};

/// What a bot has for starting, beyond the time for an answer.
const START_TIME: std::time::Duration = std::time::Duration::from_secs(5);
