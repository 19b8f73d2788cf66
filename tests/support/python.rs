//! Whether the tests that need Python are run.

/// False only where `scripts/test` has found no usable Python and said so. CI skips nothing.
pub fn has_python() -> bool {
    std::env::var_os("PODHRADI_TEST_WITHOUT_PYTHON").is_none() || std::env::var_os("CI").is_some()
}
