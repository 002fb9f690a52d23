# shellcheck shell=bash
# Sourced by the other scripts: finds the checkout, installs what is missing, and builds.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build=${BYCATCH_BUILD_DIR:-$root/build}

# Each is DEBIAN_PACKAGE:PROOF, where the proof is a command, a header or a library.
build_needs=(
  g++:g++ cmake:cmake ninja-build:ninja util-linux:flock
  libboost-program-options-dev:libboost_program_options.so libfmt-dev:fmt/format.h
  nlohmann-json3-dev:nlohmann/json.hpp libxxhash-dev:xxhash.h
  libyaml-cpp-dev:yaml-cpp/yaml.h libpugixml-dev:pugixml.hpp libunistring-dev:uniconv.h
  libpcre2-dev:pcre2.h libgumbo-dev:gumbo.h libtomlplusplus-dev:toml++/toml.h
)

say() { echo "bycatch: $*" >&2; }

# 2, since 1 would tell a shell loop that a counterexample was found.
fail() {
  say "$@"
  exit 2
}

is_present() {
  case $1 in
    *.h | *.hpp) echo "#if !__has_include(<$1>)"$'\n#error\n#endif' | g++ -E -x c++ - ;;
    *.so) [[ $(g++ -print-file-name="$1") == /* ]] ;;
    /*) [[ -e $1 ]] ;;
    *) command -v "$1" ;;
  esac >/dev/null 2>&1
}

install_missing() {
  local need missing=() as_root=()
  for need in "$@"; do
    is_present "${need#*:}" || missing+=("${need%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  command -v apt-get >/dev/null ||
    fail "please install your system's packages for these, as Debian names them: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "please run as root: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  # A broken source that is none of ours must not stop the install.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null </dev/null ||
    fail "could not install: ${missing[*]}"
}

# Shows a step's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || fail "$output"$'\n'"this step failed: $*"
}

is_configured() {
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt" &&
    [[ -f $build/build.ninja || -f $build/Makefile ]]
}

# configure [CMAKE_OPTION...]
configure() {
  local generator=()
  if ! is_configured; then
    rm -f "$build/CMakeCache.txt" # Left by a failed run, or by a checkout that has moved.
    generator=(-G Ninja)
  fi
  quietly cmake -S "$root" -B "$build" "${generator[@]}" "$@"
}

# compile TARGET...
compile() {
  local command=(cmake --build "$build" --parallel "$(nproc)" --target "$@")
  if [[ -t 2 ]]; then
    "${command[@]}" >&2 </dev/null || fail "the build failed"
  else
    quietly "${command[@]}"
  fi
}

is_up_to_date() {
  [[ -x $build/bin/bycatch && -f $build/built ]] && is_configured &&
    [[ -z $(cd "$root" && find CMakeLists.txt cmake base fishing solvers generator checker \
      -newer "$build/built" -print -quit) ]]
}

# Builds the product without its tests. Runs that start together wait for one build.
build_product() {
  is_up_to_date && return
  install_missing "${build_needs[@]}"
  mkdir -p "$build" || fail "set BYCATCH_BUILD_DIR to a folder that can be written"
  (
    flock 9
    is_up_to_date && exit
    say "building in $build (the first time takes about a minute)"
    touch "$build/building"
    is_configured || configure -DBUILD_TESTING=OFF
    compile bycatch
    mv "$build/building" "$build/built"
  ) 9>"$build/lock" || exit 2
}
