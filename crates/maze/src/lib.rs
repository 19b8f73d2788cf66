//! White Lady: mazes with patrolling spies, their file format, solver, edits and generator.
