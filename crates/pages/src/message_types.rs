//! Declares to `tsc` the messages between page and server, so that neither side can change alone.

use std::fs;
use std::path::Path;

/// A test that keeps `types/FILE.d.ts` equal to these types, which derive `ts_rs::TS`. Scripts know
/// them by their bare names.
#[macro_export]
macro_rules! message_types {
    ($file:literal, $($message:ty),+ $(,)?) => {
        #[test]
        fn message_types_are_declared_as_they_are() {
            let config = ts_rs::Config::new().with_large_int("number");
            $crate::message_types::declare($file, &[$(<$message as ts_rs::TS>::decl(&config)),+]);
        }
    };
}

/// What `message_types!` calls. It rewrites a stale file only when asked, so the test keeps failing
/// until somebody has done that.
pub fn declare(file: &str, declarations: &[String]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("types/{file}.d.ts"));
    let wanted = format!(
        "// Written from the Rust types by `UPDATE_TYPES=1 cargo test --workspace message_types`.\n\n{}\n",
        declarations.join("\n\n").replace(" \n", "\n")
    );
    if std::env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &wanted).expect("the source folder can be written");
    }
    assert!(
        fs::read_to_string(&path).is_ok_and(|found| found.lines().eq(wanted.lines())),
        "{} is stale: run this test with UPDATE_TYPES=1, and commit the file",
        path.display()
    );
}
