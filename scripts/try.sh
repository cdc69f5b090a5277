#!/usr/bin/env bash
# try.sh BINARY: fails unless it serves its client, plays a hand and passes its audit, on loopback
# in an empty folder.
set -euo pipefail
pete=$(realpath "$1")
folder=$(mktemp -d)
cd "$folder"
# A setting in the environment could point it at a real database.
unset "${!PETE_@}"
coproc SERVER { exec "$pete" serve --listen 127.0.0.1:0 --log-level warn; }
# shellcheck disable=SC2064
trap "kill $SERVER_PID; rm -rf '$folder'" EXIT
read -r -t 30 -u "${SERVER[0]}" greeting
site=http://${greeting##*http://}
token=$("$pete" token ana)

get() { curl --fail --silent --show-error --noproxy '*' "$site$1" "${@:2}"; }
play() { get "/api/games/holdem/$1" -H "Authorization: Bearer $token" -d "$2"; }

get "$(get / | grep -o '/app/[a-z0-9_/]*\.wasm' | sed -n 1p)" --output client.wasm
cmp --bytes 4 client.wasm <(printf '\0asm')
play sit '{"tier": "low", "buyin": 500, "bots": 1}' >/dev/null
state=$(play move '{"kind": "deal"}')
while [[ $state != *'"phase":"handover"'* ]]; do
  [[ $state == *'"can_check":true'* ]] && kind=check || kind=call
  state=$(play move "{\"kind\": \"$kind\"}")
done
play leave '{}' >/dev/null
"$pete" audit >&2
