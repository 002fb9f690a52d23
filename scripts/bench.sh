#!/usr/bin/env bash
# Prints the figures of docs/performance.md:
#   scripts/bench.sh [--pairs N] [--testlib FOLDER] [SECTION...]
# Nothing else should be running.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_missing python3:python3 default-jdk-headless:javac time:/usr/bin/time
build_product
compile cases_to_failure
exec python3 -B "$root/bench/bench.py" --build "$build" "$@"
