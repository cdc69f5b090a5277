//! `pete-layers [CRATE...]`, run at the workspace's root, fails on any import that goes against
//! `plan.rs`. With no names, it checks every crate that has a plan.

mod check;
mod imports;
mod plan;
#[cfg(test)]
mod tests;

use std::{env, path::Path, process::ExitCode};

use anyhow::{Result, ensure};

use crate::plan::PLANS;

fn main() -> Result<ExitCode> {
    let names: Vec<String> = env::args().skip(1).collect();
    for name in &names {
        ensure!(PLANS.iter().any(|plan| plan.name == name), "There is no plan for `{name}`.");
    }
    let mut faults: Vec<String> = Vec::new();
    for plan in &PLANS {
        if names.is_empty() || names.iter().any(|name| name == plan.name) {
            faults.extend(check::faults(plan, &Path::new(plan.name).join("src"))?);
        }
    }
    if faults.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    eprintln!("{}\nThe plan is in layers/src/plan.rs.", faults.join("\n"));
    Ok(ExitCode::FAILURE)
}
