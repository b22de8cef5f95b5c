# shellcheck shell=bash
# What the scripts share. They set $root to the top of the source tree first.
: "${root:?}"

say() {
  printf 'sudoku-judge: %s\n' "$*" >&2
}

# Exit code 2, as the program's own, means that nothing was judged.
fail() {
  say "$@"
  exit 2
}

# Waits for any other script that installs or builds here, and keeps them out until unlock_build.
lock_build() {
  if ! mkdir -p "$root/build" 2>/dev/null || [[ ! -w $root/build ]]; then
    fail "cannot write to $root/build, where the program is built"
  fi
  exec 9<"$root/build"
  flock --nonblock 9 && return
  say "waiting for another build in $root"
  flock 9 || fail "cannot lock $root/build"
}

unlock_build() {
  exec 9<&-
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  # A compiler's first error can be followed by hundreds of notes.
  grep -m 1 -B 10 -A 40 ' error: ' <<<"$output" >&2 || tail -n 60 <<<"$output" >&2
  return 1
}

cached() {
  sed -n "s/^$1:INTERNAL=//p" "$root/build/CMakeCache.txt" 2>/dev/null || true
}

# configure PRESET. A build folder that plain `cmake -B build` made keeps its generator.
configure() {
  local generator
  generator=$(cached CMAKE_GENERATOR)
  if [[ -n $generator && $(cached CMAKE_HOME_DIRECTORY) != "$root" ]]; then
    rm -rf "$root/build/CMakeCache.txt" "$root/build/CMakeFiles" # The tree was moved or copied.
  fi
  (cd "$root" && quietly cmake --preset "$1" -G "${generator:-Ninja}")
}

# compile TARGET. Progress shows only on a terminal.
compile() {
  local jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
  local command=(cmake --build "$root/build" --target "$1" --parallel "$jobs")
  if [[ -t 2 ]]; then
    "${command[@]}" >&2 </dev/null
  else
    quietly "${command[@]}"
  fi
}
