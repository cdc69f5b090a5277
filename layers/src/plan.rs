//! Which top-level modules may use which.

pub struct Plan {
    /// The crate's folder.
    pub name: &'static str,
    /// From the top down. A module may use those in later layers. Modules in one layer may use
    /// each other, so long as no circle forms.
    pub layers: &'static [&'static [&'static str]],
    /// Whether every top-level module must be a folder.
    pub folders_only: bool,
    /// Folders under `src/` that are the root of another crate, where `crate::` means that one.
    pub other_crates: &'static [&'static str],
}

pub const PLANS: [Plan; 2] = [SERVER, CLIENT];

const SERVER: Plan = Plan {
    name: "server",
    layers: &[
        &["cli"],
        &["doors"],
        &["actions"],
        &["audit"],
        &["clubs", "tournaments", "nights"],
        &["tables", "rounds", "adventure", "export", "figures", "preview", "quiz"],
        &["bank", "auth"],
        &["store"],
        &["settings", "plumbing"],
        &["model"],
    ],
    folders_only: true,
    other_crates: &[],
};

const CLIENT: Plan = Plan {
    name: "client",
    layers: &[
        &["pages"],
        &["nights", "tournaments"],
        &["gatherings"],
        &["games", "rounds"],
        &["felt"],
        &["ui", "sound"],
        &["session"],
        &["net"],
        &["chunks", "preferences", "browser"],
        &["memory"],
    ],
    folders_only: false,
    other_crates: &["logic"],
};
