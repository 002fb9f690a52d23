#!/usr/bin/env bash
# Builds bycatch when needed, then runs `bycatch stress` with these arguments.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

build_product
exec "$build/bin/bycatch" stress "$@"
