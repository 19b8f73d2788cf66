//! The `podhradi` program.
fn main() {}
