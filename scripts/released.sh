#!/usr/bin/env bash
# Run at the workspace's root, fails if a migration or a golden file is not as it was released.
set -euo pipefail
export LC_ALL=C
list=released.sha256

# fail_on LINES WHY
fail_on() { [[ -z $1 ]] || { printf '%s\n' "$2" "$1" >&2 && exit 1; }; }

changed=$(sha256sum --check --strict --quiet "$list" 2>&1) ||
  fail_on "$changed" "A released file cannot change. Restore it, and add a new one."

files=$(find migrations ./*/tests/golden -type f | sed 's|^\./||' | sort)
unlisted=$(comm -23 - <(cut -c 67- "$list" | sort) <<<"$files")
fail_on "$unlisted" "These are not listed. Once they are final, run: sha256sum FILE >>$list"

# Otherwise a file could be edited together with its sum. A source archive has no history.
if [[ -e .git ]]; then
  ever=$(git log -m --full-history --patch --no-color --format= -- "$list" |
    sed -n 's/^+\([0-9a-f]\{64\} \)/\1/p' | sort -u)
  lost=$(comm -23 - <(sort "$list") <<<"$ever")
  fail_on "$lost" "$list only ever gains. Put back these lines:"
fi
