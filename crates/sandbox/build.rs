//! Lists the parts of Python's standard library that a bot may import. None needs the system.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "python")]
    {
        const MODULES: &str = "__future__ _collections_abc _weakrefset abc annotationlib ast \
            bisect collections collections._defaultdict copy dataclasses enum functools heapq json \
            json.decoder json.encoder json.scanner keyword numbers operator re re._casefix \
            re._compiler re._constants re._parser reprlib string types typing weakref";
        let entry = |name: &str| {
            let path =
                std::path::Path::new(rustpython_pylib::LIB_PATH).join(name.replace('.', "/"));
            let file = match path.is_dir() {
                true => path.join("__init__.py"),
                false => path.with_extension("py"),
            };
            format!("({name:?}, include_str!({file:?})),")
        };
        let entries: String = MODULES.split_whitespace().map(entry).collect();
        let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets it"));
        std::fs::write(folder.join("library.rs"), format!("&[{entries}]")).expect("it is writable");
    }
}
