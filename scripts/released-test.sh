#!/usr/bin/env bash
# Shows released.sh each kind of change, in a scratch repository.
set -euo pipefail
check=$(dirname "$(realpath "${BASH_SOURCE[0]}")")/released.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export GIT_CONFIG_GLOBAL=/dev/null

commit() { git add --all && git -c user.name=test -c user.email=test@example.org commit -qm change; }
relist() { sha256sum migrations/* server/tests/golden/* >released.sha256; }

# expect WORDS CHANGE: after the change, the check fails with these words, or passes if they are "passed".
expect() (
  cd "$(mktemp -d -p "$scratch")"
  mkdir -p migrations server/tests/golden
  echo old | tee migrations/1.sql server/tests/golden/{1,2}.json >/dev/null
  git init -q && relist && commit
  eval "$2"
  said=$("$check" 2>&1) && said=passed
  [[ $said == *"$1"* ]] || { echo "released.sh, after $2: $said" >&2 && exit 1; }
)

expect passed 'true'
expect passed 'rm -rf .git'
expect passed 'touch migrations/2.sql && relist && commit'
expect 'cannot change' 'echo new >migrations/1.sql'
expect 'cannot change' 'rm -rf .git server/tests/golden/1.json'
expect 'not listed' 'touch migrations/2.sql'
expect 'not listed' 'mkdir -p shared/tests/golden && touch shared/tests/golden/1.bin'
expect 'only ever gains' 'echo new >migrations/1.sql && relist'
expect 'only ever gains' 'rm server/tests/golden/1.json && relist && commit'
