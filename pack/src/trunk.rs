//! Makes Trunk's output run. Trunk does not cut the program up, and so leaves two imports unmet at
//! each split point: one that loads the chunk, and one that calls into it.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use walrus::{FunctionId, ImportKind, Module, ValType};

/// The module that `wasm_split` imports them from.
const PLACEHOLDER: &str = "__wasm_split_placeholder__";

pub fn join(folder: &Path) -> Result<()> {
    let wasm = folder.join("pete-client_bg.wasm");
    let mut module = Module::from_file(&wasm).with_context(|| wasm.display().to_string())?;
    meet_imports(&mut module)?;
    module.emit_wasm_file(&wasm)?;

    // The script still imports the placeholder, though nothing in it is used now.
    let script = folder.join("pete-client.js");
    let source: String = fs::read_to_string(&script)?;
    let import: String = format!("from \"{PLACEHOLDER}\"");
    ensure!(source.contains(&import), "{} does not import {PLACEHOLDER}.", script.display());
    fs::write(script, source.replace(&import, "from \"./chunks.js\""))?;
    Ok(fs::write(folder.join("chunks.js"), "")?)
}

fn meet_imports(module: &mut Module) -> Result<()> {
    let unmet = module.imports.iter().filter_map(|import| match import.kind {
        ImportKind::Function(id) if import.module == PLACEHOLDER => Some((id, import.name.clone())),
        _ => None,
    });
    for (id, name) in unmet.collect::<Vec<(FunctionId, String)>>() {
        if name.starts_with("__wasm_split_load_") {
            // `load(callback, context)` becomes `callback(context, true)`.
            let table = module.tables.main_function_table()?.context("There is no table.")?;
            let callback = module.types.add(&[ValType::I32; 2], &[]);
            module.replace_imported_func(id, |(body, args)| {
                body.local_get(args[1]).i32_const(1).local_get(args[0]);
                body.call_indirect(callback, table);
            })?;
        } else {
            let export = module.exports.get_func(name.replacen("00_import_", "00_export_", 1))?;
            module.replace_imported_func(id, |(body, args)| {
                args.iter().fold(body, |body, arg| body.local_get(*arg)).call(export);
            })?;
        }
    }
    Ok(())
}
