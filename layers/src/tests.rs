use std::fs;

use crate::{check, plan::Plan};

const PLAN: Plan = Plan {
    name: "casino",
    layers: &[&["doors"], &["tables", "rounds", "quiz"], &["store"]],
    folders_only: true,
    other_crates: &["logic"],
};

/// The faults of a crate that has the plan's modules and these files.
fn faults_under(plan: &Plan, files: &[(&str, &str)]) -> Vec<String> {
    let src = tempfile::tempdir().unwrap();
    let modules = PLAN.layers.concat().into_iter().map(|name| (format!("{name}/mod.rs"), ""));
    for (name, source) in modules.chain(files.iter().map(|(name, text)| (name.to_string(), *text)))
    {
        let file = src.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, source).unwrap();
    }
    let faults: Vec<String> = check::faults(plan, src.path()).unwrap();
    faults.iter().map(|fault| fault.replace(src.path().to_str().unwrap(), "src")).collect()
}

fn faults(files: &[(&str, &str)]) -> Vec<String> {
    faults_under(&PLAN, files)
}

#[test]
fn imports_that_run_down_or_one_way_sideways_pass() {
    let found = faults(&[
        ("lib.rs", "pub mod doors; pub use crate::doors::serve;"),
        ("doors/mod.rs", "use crate::{tables::Table, store::{self, doors}};"),
        ("tables/mod.rs", "use crate::rounds; use super::store; pub(crate) fn f() {}"),
        ("rounds/mod.rs", "use crate::{quiz, rounds::Round};"),
        ("store/sql.rs", "use super::doors; pub(super) struct A; mod tests { use super::*; }"),
        ("store/text.rs", "/// [crate::doors]\nconst A: &str = \"crate::doors\"; // crate::doors"),
        ("logic/mod.rs", "use crate::anything;"),
    ]);
    assert_eq!(found, [""; 0]);
}

#[test]
fn an_upward_import_fails_however_it_is_written() {
    for (file, source) in [
        ("store/mod.rs", "use crate::doors::Door;"),
        ("store/mod.rs", "use crate::{store::Row, doors::{Door, Key}};"),
        ("store/mod.rs", "use {std::fs, crate::{{r#doors as d}}};"),
        ("store/mod.rs", "fn f(door: crate::doors::Door) {}"),
        ("store/mod.rs", "fn f() { assert!(matches!(1, crate::doors::ONE)); }"),
        ("store/mod.rs", "fn f() { view! { <crate::doors::Door /> } }"),
        ("store/mod.rs", "macro_rules! m { () => { $crate::doors::open() } }"),
        ("store/mod.rs", "use super::doors;"),
        ("store/mod.rs", "mod tests { use super::super::doors; }"),
        ("store/sql.rs", "use super::{Row, super::doors};"),
        ("store/sql/mod.rs", "fn f() { self::super::super::doors::open() }"),
        ("store/sql/rows.rs", "use super::super::super::{doors::Door};"),
    ] {
        let fault = format!("src/{file}:2: `store` uses `doors`, which is above it.");
        assert_eq!(faults(&[(file, &format!("\n{source}"))]), [fault], "{source}");
    }
}

#[test]
fn the_root_is_no_way_round() {
    for (source, name) in [
        ("use crate::Door;", "Door"),
        ("use crate::*;", "*"),
        ("use super::*;", "*"),
        ("use crate as root;", "*"),
        ("use crate::{self as root};", "*"),
    ] {
        let fault = format!(
            "src/store/mod.rs:1: `store` uses `crate::{name}`, which is not a module in the plan."
        );
        assert_eq!(faults(&[("store/mod.rs", source)]), [fault], "{source}");
    }
}

#[test]
fn a_circle_in_one_layer_fails_at_each_of_its_steps() {
    let found = faults(&[
        ("tables/mod.rs", "use crate::rounds;"),
        ("rounds/mod.rs", "use crate::quiz;"),
        ("quiz/mod.rs", "use crate::tables;"),
    ]);
    assert_eq!(
        found,
        [
            "src/quiz/mod.rs:1: `quiz` uses `tables`, which leads back to it.",
            "src/rounds/mod.rs:1: `rounds` uses `quiz`, which leads back to it.",
            "src/tables/mod.rs:1: `tables` uses `rounds`, which leads back to it.",
        ]
    );
}

#[test]
fn the_plan_names_every_module_and_no_other() {
    let unplanned = ["src: the plan does not name `hub`."];
    assert_eq!(faults(&[("hub/mod.rs", "")]), unplanned);
    assert_eq!(faults(&[("lib.rs", "mod hub { use crate::doors; }")]), unplanned);
    let plan = Plan { layers: &[&["doors", "tables", "rounds", "quiz", "store", "hub"]], ..PLAN };
    assert_eq!(faults_under(&plan, &[]), ["src: the plan names `hub`, which is not here."]);
}

#[test]
fn a_loose_file_fails_where_the_plan_wants_folders() {
    let files = [("main.rs", ""), ("store.rs", "")];
    assert_eq!(faults(&files), ["src/store.rs: lies loose at the root. Put it in a folder."]);
    assert_eq!(faults_under(&Plan { folders_only: false, ..PLAN }, &files), [""; 0]);
}
