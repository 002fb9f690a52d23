#!/usr/bin/env bash
# The loop that people write for an interactive problem. Prints its cases per second.
# usage: loop.sh cpp CASES
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cases=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
for name in gen interactor solution; do g++ -O2 "$here/$name.cpp" -o "$name"; done
mkfifo replies
start=$(date +%s%N)
for ((seed = 1; seed <= cases; seed++)); do
  ./gen "$seed" >input
  # shellcheck disable=SC2094 # The named pipe closes the circle.
  ./solution <replies | ./interactor input >replies
done
awk -v n="$cases" -v ns=$(($(date +%s%N) - start)) 'BEGIN { printf "%.1f\n", n * 1e9 / ns }'
