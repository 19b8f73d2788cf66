//! `bindgen MODULE FOLDER` does what the `wasm-bindgen` command does. Built from our lock file, it
//! always has the version that the module needs, and it compiles in a fraction of the time.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).web(true)?;
    Ok(bindgen.omit_default_module_path(true).generate(folder)?)
}
