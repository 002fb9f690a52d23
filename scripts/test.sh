#!/usr/bin/env bash
# Builds everything and runs the tests, but for the thorough ones. Arguments go to ctest and pick
# other tests, as in `scripts/test.sh -L thorough` or `scripts/test.sh -R Reader`.
# Tests of a language whose toolchain is missing are listed as skipped.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_missing "${build_needs[@]}" libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h python3:python3
say "building with the tests in $build"
configure -DBUILD_TESTING=ON
compile all
cd "$build"
(($# > 0)) || set -- --label-exclude thorough
exec ctest --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
