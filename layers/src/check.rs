//! Holds a crate's sources against its plan.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use walkdir::WalkDir;

use crate::{
    imports::{Import, imports},
    plan::Plan,
};

const ROOTS: [&str; 2] = ["lib.rs", "main.rs"];

/// For each pair of modules in one layer, the first place where the former uses the latter.
type Sideways = BTreeMap<(String, String), String>;

/// Everything in the folder `src` that goes against `plan`, a line each.
pub fn faults(plan: &Plan, src: &Path) -> Result<Vec<String>> {
    let layer = |module: &str| plan.layers.iter().position(|layer| layer.contains(&module));
    let mut faults: Vec<String> = Vec::new();
    let mut modules: BTreeSet<String> = BTreeSet::new();
    let mut sideways = Sideways::new();
    for entry in WalkDir::new(src).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        let (file, name) = (entry.path(), entry.file_name().to_string_lossy());
        if !entry.file_type().is_file() || name.starts_with('.') {
            continue;
        }
        if plan.folders_only && entry.depth() == 1 && !ROOTS.contains(&&*name) {
            faults.push(format!("{}: lies loose at the root. Put it in a folder.", file.display()));
        }
        let module: Vec<String> = module_of(file.strip_prefix(src)?);
        let is_apart = module.first().is_some_and(|top| plan.other_crates.contains(&top.as_str()));
        if is_apart || !name.ends_with(".rs") {
            continue;
        }
        modules.extend(module.first().cloned());
        for Import { from, to, line } in imports_of(file, &module)? {
            let place: String = format!("{}:{line}", file.display());
            modules.insert(from.clone());
            match (layer(&from), layer(&to)) {
                _ if from == to => {}
                // Through the root's own items and re-exports, a module could reach any other.
                (_, None) => faults.push(format!(
                    "{place}: `{from}` uses `crate::{to}`, which is not a module in the plan."
                )),
                (Some(user), Some(used)) if used < user => {
                    faults.push(format!("{place}: `{from}` uses `{to}`, which is above it."));
                }
                (user, used) if user == used => {
                    sideways.entry((from, to)).or_insert(place);
                }
                _ => {}
            }
        }
    }

    for ((from, to), place) in &sideways {
        if leads_to(&sideways, to, from) {
            faults.push(format!("{place}: `{from}` uses `{to}`, which leads back to it."));
        }
    }
    let planned: BTreeSet<String> = plan.layers.concat().into_iter().map(String::from).collect();
    for module in modules.difference(&planned) {
        faults.push(format!("{}: the plan does not name `{module}`.", src.display()));
    }
    for module in planned.difference(&modules) {
        faults.push(format!("{}: the plan names `{module}`, which is not here.", src.display()));
    }
    Ok(faults)
}

/// The path of the module in `file`, which is given from `src`.
fn module_of(file: &Path) -> Vec<String> {
    if ROOTS.iter().any(|root| file == Path::new(root)) {
        return Vec::new();
    }
    let stem = file.with_extension("");
    stem.iter().filter(|part| *part != "mod").map(|part| part.display().to_string()).collect()
}

fn imports_of(file: &Path, module: &[String]) -> Result<Vec<Import>> {
    let source: String = fs::read_to_string(file).with_context(|| file.display().to_string())?;
    imports(&source, module).map_err(|error| anyhow!("{}: {error}", file.display()))
}

fn leads_to(uses: &Sideways, start: &str, goal: &str) -> bool {
    let mut reached: BTreeSet<&str> = BTreeSet::new();
    let mut next: Vec<&str> = vec![start];
    while let Some(module) = next.pop() {
        if reached.insert(module) {
            next.extend(uses.keys().filter(|(from, _)| from == module).map(|(_, to)| to.as_str()));
        }
    }
    reached.contains(goal)
}
