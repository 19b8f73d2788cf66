//! Landlock: which files a process may read.

use std::io;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    RulesetStatus, Scope, path_beneath_rules,
};

use crate::python::Interpreter;

/// An older kernel enforces the part that it knows, and the filter of calls does the rest.
const NEWEST: ABI = ABI::V6;
/// Where the loader looks up the shared libraries.
const LOADER_CACHE: &str = "/etc/ld.so.cache";

/// Leaves this thread only the files of `python`, if any.
pub(super) fn restrict(python: Option<&Interpreter>) -> io::Result<()> {
    match enforce(python).map_err(io::Error::other)? {
        RulesetStatus::NotEnforced => Err(io::Error::other("Landlock is missing or turned off")),
        _ => Ok(()),
    }
}

fn enforce(python: Option<&Interpreter>) -> Result<RulesetStatus, RulesetError> {
    let mut rules = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?;
    if let Some(python) = python {
        let readable = python.modules().chain([LOADER_CACHE.into()]);
        // The system's loader is among the binaries.
        let to_run = AccessFs::ReadFile | AccessFs::Execute;
        rules = rules
            .add_rules(path_beneath_rules(&python.binaries, to_run))?
            .add_rules(path_beneath_rules(&python.library, AccessFs::ReadDir))?
            .add_rules(path_beneath_rules(readable, AccessFs::ReadFile))?;
    }
    Ok(rules.restrict_self()?.ruleset)
}
