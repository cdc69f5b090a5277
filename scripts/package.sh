#!/usr/bin/env bash
# package.sh BINARY FOLDER: makes the release archive in FOLDER, once the binary in it has served
# its client and played a hand in an empty folder.
set -euo pipefail
binary=$(realpath "$1")
folder=$(realpath -m "$2")
cd "$(dirname "${BASH_SOURCE[0]}")/.."

name=pete-$("$binary" --version | cut -d' ' -f2)-$(uname -m)-linux
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/$name" "$scratch/unpacked" "$folder"
cp -r README.md docs deploy "$scratch/$name"
cp "$binary" "$scratch/$name/pete"
tar -czf "$scratch/$name.tar.gz" -C "$scratch" --owner=0 --group=0 "$name"
tar -xzf "$scratch/$name.tar.gz" -C "$scratch/unpacked"
scripts/try.sh "$scratch/unpacked/$name/pete"
mv "$scratch/$name.tar.gz" "$folder"
echo "$folder/$name.tar.gz"
