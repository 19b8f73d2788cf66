//! The rules, the file format, the edits and the generator, through the public interface.

mod board;
mod edits;
mod examples;
mod files;
mod generator;
mod marking;
mod properties;
mod reference;
mod rules;
