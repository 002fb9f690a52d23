#!/usr/bin/env bash
# Fuzzes the readers of inputs and of constraints with libFuzzer: scripts/fuzz.sh [SECONDS_EACH]
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_missing clang:clang++ libunistring-dev:uniconv.h
install_missing "libclang-rt-dev:$(clang++ -print-runtime-dir)/libclang_rt.fuzzer-$(uname -m).a"
mkdir -p "$build"/fuzz/{reader,constraints}
cd "$build/fuzz"
seconds=${1:-60}

# fuzz NAME MEGABYTES SOURCE...: builds tests/fuzz/NAME_fuzzer.cpp, and runs it on the folder NAME.
fuzz() {
  local name=$1 megabytes=$2
  shift 2
  clang++ -std=c++20 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -I"$root" "$root/tests/fuzz/${name}_fuzzer.cpp" "$root"/base/*.cpp "$@" -lunistring \
    -o "${name}_fuzzer"
  "./${name}_fuzzer" "$name" -max_total_time="$seconds" -max_len=400 \
    -malloc_limit_mb="$megabytes" -verbosity=0 -print_final_stats=1
}

printf '// in:\r\n// 2 3 2\r\n// 1 1 5 3 7\r\n// 2 2 0 1 9\r\n// 정답 : 9\r\n' >reader/pasted
printf '2 2 1\n1 2 3 4 5\n' >reader/canonical
fuzz reader 64 "$root"/fishing/*.cpp

for file in "$root"/tests/constraints/problems/*; do
  { cat "$file"; printf -- '---\n2 1\n1 2\n'; } >"constraints/$(basename "$file")"
done
fuzz constraints 1024 "$root"/generator/constraints/*.cpp "$root"/generator/choices/chooser.cpp
