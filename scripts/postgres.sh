#!/usr/bin/env bash
# Runs a throwaway PostgreSQL cluster for tests, on a Unix socket in its own folder and no port.
#
#   postgres.sh find           succeeds if PostgreSQL is installed
#   postgres.sh start FOLDER   makes the cluster if need be, starts it, and prints its URL
#   postgres.sh stop FOLDER    ends it as a crash would, with no checkpoint
set -euo pipefail

# Debian keeps the server's programs off the PATH.
debian=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1)
PATH=$debian:$PATH:${XDG_CACHE_HOME:-$HOME/.cache}/petes-casino/postgres/bin
initdb=$(command -v initdb)
[[ $1 != find ]] || exit 0

folder=$(cd "$2" && pwd)
cd "$folder"
# PostgreSQL will not run as root.
as_owner=()
if ((EUID == 0)); then
  chown nobody "$folder"
  as_owner=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups)
fi
run() { ${as_owner[@]+"${as_owner[@]}"} "${initdb%/*}/$1" --pgdata "$folder/data" "${@:2}" >&2; }

case $1 in
  start)
    if [[ ! -d data ]]; then
      run initdb --username pete --auth trust --encoding UTF8 --no-locale --no-sync 2>init.log ||
        { cat init.log >&2 && exit 1; }
      # The tests kill processes and never the machine, so they need not wait for its disk.
      printf '%s\n' "listen_addresses = ''" "unix_socket_directories = '$folder'" \
        "port = 5432" "max_connections = 400" "fsync = off" "full_page_writes = off" \
        "wal_level = minimal" "max_wal_senders = 0" "autovacuum = off" >>data/postgresql.conf
    fi
    run pg_ctl start --silent --log "$folder/server.log"
    echo "postgres:///postgres?host=$folder&port=5432&user=pete"
    ;;
  stop) run pg_ctl stop --silent --mode immediate ;;
  *) exit 2 ;;
esac
