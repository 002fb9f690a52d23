#!/usr/bin/env bash
# Fuzzes the input reader with libFuzzer: scripts/fuzz.sh [SECONDS]
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_missing clang:clang++
install_missing "libclang-rt-dev:$(clang++ -print-runtime-dir)/libclang_rt.fuzzer-$(uname -m).a"
mkdir -p "$build/fuzz/corpus"
cd "$build/fuzz"
clang++ -std=c++20 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I"$root" \
  "$root"/tests/fuzz/reader_fuzzer.cpp "$root"/fishing/*.cpp "$root"/base/*.cpp -o reader_fuzzer
printf '// in:\r\n// 2 3 2\r\n// 1 1 5 3 7\r\n// 2 2 0 1 9\r\n// 정답 : 9\r\n' >corpus/pasted
printf '2 2 1\n1 2 3 4 5\n' >corpus/canonical
./reader_fuzzer corpus -max_total_time="${1:-60}" -max_len=400 -malloc_limit_mb=64 -verbosity=0 \
  -print_final_stats=1
