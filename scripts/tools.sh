# shellcheck shell=bash
# Finds or installs what ./dev needs. Tools go in the user's cache folder, so checkouts share them.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/petes-casino
MIN_RUST=1.95
CONDA_RUST=1.96.0

say() { printf 'dev: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
may_install() { [[ ${PETE_INSTALL_TOOLS:-yes} != no ]]; }

# conda_install FOLDER PACKAGE...: installs from conda-forge, where micromamba exists.
conda_install() {
  local folder=$TOOLS/$1
  shift
  may_install && have micromamba || return 1
  say "installing $* from conda-forge"
  micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" >&2
}

# apt_install PACKAGE...: installs Debian packages, if that needs no password.
apt_install() {
  local root=()
  may_install && have apt-get || return 1
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || return 1
    root=(sudo -n)
  fi
  say "installing $* with apt-get"
  ${root[@]+"${root[@]}"} sh -c \
    'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@"' sh "$@" >&2
}

# cargo_install FOLDER ARGS...: builds a tool lightly optimised, which is several times sooner.
cargo_install() {
  local folder=$TOOLS/$1
  shift
  may_install || return 1
  say "building $1, once"
  env -u CARGO_TARGET_DIR CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
    CARGO_PROFILE_RELEASE_DEBUG=false cargo install --root "$folder" "$@"
}

rust_is_recent() {
  have cargo && have rustc &&
    printf '%s\n' "$MIN_RUST" "$(rustc --version | cut -d' ' -f2)" | sort -C -V
}

rust_is_ready() {
  rust_is_recent &&
    [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null) ]]
}

need_rust() {
  have cc || apt_install build-essential || die "A C compiler is needed. Install gcc or clang."
  rust_is_ready && return
  if [[ ! -x $TOOLS/conda/bin/cargo ]]; then
    may_install && rust_is_recent && have rustup &&
      rustup target add wasm32-unknown-unknown && return
    conda_install conda "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST" \
      binaryen || true
  fi
  PATH=$TOOLS/conda/bin:$PATH
  rust_is_ready && return
  rust_is_recent && have rustup &&
    die "Rust's wasm32 target is needed. Run: rustup target add wasm32-unknown-unknown"
  die "Rust $MIN_RUST or later is needed, with its wasm32 target. Get rustup from" \
    "https://rustup.rs, then run: rustup update stable && rustup target add wasm32-unknown-unknown"
}

need_wasm_opt() {
  PATH=$PATH:$TOOLS/binaryen/bin
  have wasm-opt || conda_install binaryen binaryen || cargo_install binaryen wasm-opt ||
    die "wasm-opt is needed. Install binaryen with your package manager, or run: cargo install wasm-opt"
}

# Trunk runs wasm-bindgen as a command. Finding it on the PATH, it downloads none of its own.
need_trunk() {
  PATH=$TOOLS/trunk/bin:$PATH
  have trunk || conda_install trunk trunk || cargo_install trunk trunk --locked ||
    die "Trunk is needed. Run: cargo install --locked trunk"

  # The command must be the very version of the library that the client links.
  local version
  version=$(grep -A1 -x 'name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  PATH=$TOOLS/wasm-bindgen-$version/bin:$PATH
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version"* ]] ||
    cargo_install "wasm-bindgen-$version" "wasm-bindgen-cli@$version" --bin wasm-bindgen ||
    die "wasm-bindgen is needed. Run: cargo install wasm-bindgen-cli@$version"
  hash -r
}

need_lint_tools() {
  need_rust
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy || die "Install rustfmt and clippy for your Rust."
  PATH=$PATH:$TOOLS/shellcheck/bin
  have shellcheck || apt_install shellcheck || conda_install shellcheck shellcheck ||
    die "ShellCheck is needed. Install it with your package manager."
  need_node_modules
}

have_postgres() { scripts/postgres.sh find; }

need_postgres() {
  have_postgres || apt_install postgresql || conda_install postgres postgresql || true
  have_postgres || die "PostgreSQL is needed. Install its server with your package manager."
}

node_is_ready() { have npm && have node && (($(node -p 'parseInt(process.versions.node)') >= 20)); }

need_node_modules() {
  if ! node_is_ready; then
    [[ -x $TOOLS/node/bin/node ]] || conda_install node nodejs || true
    PATH=$TOOLS/node/bin:$PATH
    node_is_ready || die "Node.js 20 or later is needed for the browser tests: https://nodejs.org"
  fi
  [[ e2e/node_modules/.package-lock.json -nt e2e/package-lock.json ]] || (cd e2e && npm ci)
}

# The headless shell has no windows to draw, and so takes a fifth less CPU.
find_chromium() {
  command -v chromium-headless-shell || command -v chromium ||
    command -v chromium-browser || command -v google-chrome
}

# Sets CHROMIUM to a browser's path, or leaves it empty for Playwright's own.
need_browser_tools() {
  need_node_modules
  PATH=$PATH:$TOOLS/tmux/bin
  have tmux || apt_install tmux || conda_install tmux tmux ||
    die "tmux is needed, to test the terminal client. Install it with your package manager."
  CHROMIUM=${CHROMIUM:-$(find_chromium || true)}
  if [[ -z $CHROMIUM ]]; then
    if apt_install chromium-headless-shell || apt_install chromium; then
      CHROMIUM=$(find_chromium)
    else
      (cd e2e && npx playwright install chromium) ||
        die "Chromium is needed. Install it, or set CHROMIUM to the path of its program."
    fi
  fi
  export CHROMIUM
}

need_test_tools() {
  need_rust
  need_wasm_opt
  have git || apt_install git || die "git is needed. Install it with your package manager."
  need_browser_tools
}
