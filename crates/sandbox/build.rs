//! Prepares what the Python interpreter needs.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "python")]
    {
        let folder = std::env::var_os("OUT_DIR").expect("cargo sets it");
        python::list_library(folder.as_ref());
        python::stand_in_for_libffi(folder.as_ref());
    }
}

#[cfg(feature = "python")]
mod python {
    use std::path::Path;

    /// The parts of the standard library that a bot may import. None needs the system.
    const MODULES: &str = "__future__ _collections_abc _weakrefset abc annotationlib ast \
        bisect collections collections._defaultdict copy dataclasses enum functools heapq json \
        json.decoder json.encoder json.scanner keyword numbers operator re re._casefix \
        re._compiler re._constants re._parser reprlib string types typing weakref";

    pub fn list_library(folder: &Path) {
        let entry = |name: &str| {
            let path = Path::new(rustpython_pylib::LIB_PATH).join(name.replace('.', "/"));
            let file = match path.is_dir() {
                true => path.join("__init__.py"),
                false => path.with_extension("py"),
            };
            format!("({name:?}, include_str!({file:?})),")
        };
        let entries: String = MODULES.split_whitespace().map(entry).collect();
        std::fs::write(folder.join("library.rs"), format!("&[{entries}]")).expect("it is writable");
    }

    /// RustPython asks the linker for libffi even without `ctypes`, its only user. An empty archive
    /// spares people installing it. Apple's and Microsoft's toolchains get the real one unaided.
    pub fn stand_in_for_libffi(folder: &Path) {
        if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "gnu") {
            std::fs::write(folder.join("libffi.a"), "!<arch>\n").expect("it is writable");
            println!("cargo::rustc-link-search=native={}", folder.display());
        }
    }
}
