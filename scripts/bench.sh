#!/usr/bin/env bash
# Usage: bench.sh PETE PEERS SCRATCH [WORKLOAD...]
# Runs each workload three times, turn about with its peer or its control, and prints the medians.
set -euo pipefail
shopt -s extglob
pete=$1 peers=$2 scratch=$3
shift 3
mkdir -p "$scratch"
cd "$scratch"
ulimit -n "$(ulimit -Hn)"

has_peers() { [[ -f $peers/run.mjs ]]; }

colyseus=()
if has_peers; then
  mkdir -p peers
  cp "$peers"/*.mjs "$peers/package.json" peers/
  [[ -d peers/node_modules ]] || (cd peers && npm install --silent)
  # Each such file is a release of it.
  mapfile -t colyseus < <(basename --suffix .mjs peers/colyseus*.mjs)
else
  echo "bench: there are no peers in $peers, so pete runs alone" >&2
fi

# once pete FLAGS... or once PEER TABLES SECONDS THINK_MS: prints the run's line of JSON.
once() {
  if [[ $1 == pete ]]; then
    "$pete" bench "${@:2}" | tail -1
  else
    (cd peers && node run.mjs "$@" | tail -1)
  fi
}

# Reads three lines of JSON, and prints each number's median.
medians() {
  local runs field
  runs=$(cat)
  for field in $(head -1 <<<"$runs" | grep -oP '\w+(?=":\d)'); do
    printf ' %s=%s' "$field" "$(grep -oP "\"$field\":\K[\d.]+" <<<"$runs" | sort -g | sed -n 2p)"
  done
  echo
}

# compare RUN...: each is the arguments of `once`, as one word.
compare() {
  local -A lines=()
  local run line
  for _ in 1 2 3; do
    for run; do
      [[ $run == pete* ]] || has_peers || continue
      # shellcheck disable=SC2086
      line=$(once $run)
      echo "$line" >&2
      lines[$run]+=$line$'\n'
    done
  done
  for run; do
    [[ -z ${lines[$run]:-} ]] || echo "median of ${run/--scratch-database +([^ ])/on PostgreSQL}:$(medians <<<"${lines[$run]}")"
  done
}

(($#)) || set -- speed crowd growth
for workload; do
  case $workload in
    speed) compare "pete --tables 250 --seconds 10" "${colyseus[@]/%/ 250 10}" "boardgameio 250 10" ;;
    crowd) compare "pete --tables 2500 --seconds 15 --think-ms 2000" "${colyseus[@]/%/ 2500 15 2000}" ;;
    growth)
      listed="pete --seats 5 --seconds 10"
      compare "$listed --tables 250" "$listed --tables 2500" "$listed --tables 250 --past-plays 1000000"
      ;;
    seeds) compare "pete --tables 250 --seconds 10" "pete --tables 250 --seconds 10 --seeds" ;;
    spins) compare "pete --tables 250 --seconds 10 --rest" ;;
    beside)
      calm="pete --tables 250 --seconds 10 --think-ms 500 --past-plays 1000 --clocks 20"
      compare "$calm" "$calm --beside "{spins,refusals,leaderboards,bots} "$calm --old-steps 1500000"
      ;;
    postgres)
      plain="pete --tables 250 --seconds 10"
      on_postgres="$plain --scratch-database ${PETE_SCRATCH_DATABASE:?must name a PostgreSQL server}"
      compare "$plain" "$on_postgres" "$on_postgres --nodes 2"
      ;;
    tournament) "$pete" bench --tables 250 --seconds 10 --think-ms 200 --entrants 1000 ;;
    *) echo "bench: the workloads are speed, crowd, growth, seeds, spins, beside, postgres and tournament" >&2 && exit 2 ;;
  esac
done
