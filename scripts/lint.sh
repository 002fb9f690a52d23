#!/usr/bin/env bash
# Runs every linter and type checker.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"
cd "$root"

install_missing "${build_needs[@]}" libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h git:git \
  clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck flake8:/usr/bin/flake8 \
  mypy:/usr/bin/mypy eslint:/usr/bin/eslint default-jdk-headless:javac checkstyle:checkstyle

# on PATTERN... -- COMMAND...: runs the command on the files that match.
on() {
  local patterns=()
  while [[ $1 != -- ]]; do
    patterns+=("$1")
    shift
  done
  shift
  say "$1"
  git ls-files -z --cached --others --exclude-standard "${patterns[@]}" | xargs -0 "$@"
}

build=$build/lint
on '*.cpp' '*.hpp' '*.c' '*.h' '*.java' -- clang-format --dry-run --Werror
on '*.sh' '*.bash' .ci/run -- shellcheck --external-sources
on '*.py' -- /usr/bin/flake8
on 'checker/*.py' 'bench/*.py' ':!bench/baseline' -- /usr/bin/mypy --strict --cache-dir "$build/mypy"
# Only Debian's own Node looks in Debian's folder of modules.
NODE_PATH=/usr/share/nodejs on '*.js' -- /usr/bin/eslint --format unix
on '*.java' -- checkstyle -c .checkstyle.xml
on 'checker/*.java' -- javac -Xlint:all -Werror -d "$build/java"

# A unit at a time, as it is built: file by file would take ten times as long.
say clang-tidy
configure -DBUILD_TESTING=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
# The units with the most files go first, so that no core is left alone with one at the end.
find "$build" -path '*/Unity/*' -name '*.cxx' -printf '%s %p\0' | sort -zrn | cut -z -d ' ' -f 2- |
  xargs -0 -n 1 -P "$(nproc)" clang-tidy --quiet -p "$build" --config-file .clang-tidy \
    --extra-arg=-Wno-unknown-warning-option
clang-tidy --quiet tests/fuzz/*.cpp -- -std=c++20 -I.
