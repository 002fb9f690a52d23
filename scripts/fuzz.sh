#!/usr/bin/env bash
# Fuzzes our parsers with libFuzzer, from a fixed seed: scripts/fuzz.sh [TIMES_AS_LONG]
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_missing "${build_needs[@]}" clang:clang++
install_missing "libclang-rt-dev:$(clang++ -print-runtime-dir)/libclang_rt.fuzzer-$(uname -m).a"
times=${1:-1}
rm -rf "$build/fuzz"
mkdir -p "$build"/fuzz/{reader,constraints,samples,sources}
cd "$build/fuzz"
flags=(-std=c++20 -g1 "-fsanitize=fuzzer,address,undefined" -fno-sanitize-recover=all -I"$root")

# compile_unit NAME SOURCE...: makes NAME.o, as one unit.
compile_unit() {
  printf '#include "%s"\n' "${@:2}" | clang++ "${flags[@]}" -x c++ -c - -o "$1.o"
}

# fuzz NAME MEGABYTES RUNS: links tests/fuzz/NAME_fuzzer.cpp, and runs it on the folder NAME.
fuzz() {
  clang++ "${flags[@]}" "$root/tests/fuzz/$1_fuzzer.cpp" generator.o checker.o -lunistring -lfmt \
    -o "$1_fuzzer"
  local runs=$(($3 * times))
  say "fuzzing the $1 for $runs runs"
  quietly "./$1_fuzzer" "$1" -seed=1 -runs="$runs" -max_len=400 -malloc_limit_mb="$2"
}

compile_unit generator "$root"/generator/constraints/*/*.cpp "$root"/generator/choices/*.cpp &
compile_unit checker "$root"/{base,fishing}/*.cpp "$root"/checker/problem/judging/{comparison,judge}.cpp \
  "$root"/checker/toolchain/{files/{source,local_files,expressions},cxx/preamble}.cpp \
  "$root"/checker/exec/program.cpp "$root"/checker/problem/recording/{rewriting*,source_edits}.cpp
wait $!

printf '// in:\r\n// 2 3 2\r\n// 1 1 5 3 7\r\n// 2 2 0 1 9\r\n// 정답 : 9\r\n' >reader/pasted
printf '2 2 1\n1 2 3 4 5\n' >reader/canonical
fuzz reader 64 20000

for file in "$root"/tests/constraints/problems/*; do
  { cat "$file"; printf -- '---\n2 1\n1 2\n'; } >"constraints/$(basename "$file")"
done
fuzz constraints 1024 2000

printf '2\n3 ab\n1 -2 +3\n1 #.\n0.5e3\n' >samples/tests
fuzz samples 1024 400

cp "$root"/tests/programs/generators/arrays/*.* sources
fuzz sources 256 600
