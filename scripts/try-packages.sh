#!/usr/bin/env bash
# Makes the .deb and the .tar.gz, unpacks each elsewhere, and tries the main job and the completion.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_missing dpkg-dev:dpkg-shlibdeps file:file zsh:zsh python3:python3
build_product
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export BYCATCH_CACHE=$work/cache

# expect TEXT STATUS COMMAND...: the command must print the text and exit with the status.
expect() {
  local output status=0
  output=$("${@:3}" 2>&1) || status=$?
  [[ $status == "$2" && $output == *"$1"* ]] ||
    fail "$output"$'\n'"expected '$1' and the exit status $2, not $status, from: ${*:3}"
}

# Each prints what a Tab would offer for the last of the words.
offers_of_bash() (
  # shellcheck source=packaging/completion.bash
  source "$prefix/share/bash-completion/completions/bycatch"
  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
  _bycatch
  echo "${COMPREPLY[@]}"
)

offers_of_zsh() {
  # shellcheck disable=SC2016 # The variables are zsh's.
  zsh -fc 'fpath=($0); autoload _bycatch; _describe() { print -- ${${(P)2}%%:*} }
    words=("$@") CURRENT=$# PREFIX=$@[-1]; _bycatch' "$prefix/share/zsh/vendor-completions" "$@"
}

try_prefix() {
  local bycatch=$prefix/bin/bycatch examples=$prefix/share/doc/bycatch/examples offers
  cd "$(mktemp -d -p "$work")"
  expect direction-not-kept 1 "$bycatch" stress "$examples/fishing/mine.cpp" --seed 7
  [[ -s bycatch-out/mine.cpp/report.html ]] || fail "$bycatch wrote no report.html"
  expect 'wrong answer' 1 "$bycatch" stress "$examples/max-subarray/mine.cpp" --seed 7 \
    --reference "$examples/max-subarray/brute.py" --generator "$examples/max-subarray/gen.py"
  for offers in offers_of_bash offers_of_zsh; do
    expect stress 0 "$offers" "$bycatch" st
    expect --reference 0 "$offers" "$bycatch" stress --ref
    expect crowded 0 "$offers" "$bycatch" stress --profile cr
    expect --sharks 0 "$offers" "$bycatch-gen" --sh
  done
  say "it works from $prefix"
}

quietly cpack --config "$build/CPackConfig.cmake" -B "$work/packages"
mkdir "$work/from deb" "$work/from tar"
dpkg-deb --extract "$work"/packages/*.deb "$work/from deb"
tar -xzf "$work"/packages/*.tar.gz -C "$work/from tar" --strip-components 1
expect libfmt 0 dpkg-deb --field "$work"/packages/*.deb Depends
for prefix in "$work/from deb/usr" "$work/from tar"; do try_prefix; done
