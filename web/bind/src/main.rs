//! Writes the JavaScript side of a WebAssembly module, as the `wasm-bindgen` program does.
//!
//! That program must match its crate's version exactly. Here one lock file pins both.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else { bail!("usage: pegsat-bind MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("prover")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
