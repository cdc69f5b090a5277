# shellcheck shell=bash
# Names, times and overlaps the stages of ./dev and .ci/run.

# stage NAME COMMAND...: runs it, and adds its time to the file $STAGE_TIMES, if that is set.
stage() {
  local name=$1 began=$SECONDS
  shift
  say "$name"
  # A subshell's trap notes a failure without the `||` that would turn off `set -e` within it.
  (
    trap 'end_stage $? "$name" "$began"' EXIT
    ("$@")
  )
}

end_stage() {
  local status=$1 name=$2 seconds=$((SECONDS - $3)) outcome="done"
  ((status == 0)) || outcome=FAILED
  say "$name: $outcome after $seconds s"
  printf '%5d s  %-6s  %s\n' "$seconds" "$outcome" "$name" >>"${STAGE_TIMES:-/dev/null}"
}

# together FUNCTION...: runs them at once, waits for all, and fails if any did. Unlike background
# jobs, the parts of a pipeline all get a Ctrl-C.
together() {
  local -x CARGO_TERM_PROGRESS_WHEN=never PLAYWRIGHT_FORCE_TTY=0
  if (($# == 1)); then
    "$1" </dev/null
  else
    { "$1" </dev/null >&3 3>&- | together "${@:2}" 3>&-; } 3>&1
  fi
}

# labelled LABEL COMMAND...: puts the label before each line that the command prints.
labelled() { "${@:2}" 2>&1 | sed --unbuffered "s|^|$1 |" >&2; }
