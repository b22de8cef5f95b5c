#!/bin/sh
# Starts the judge that comes with this kit. Try: ./judge --help
set -eu

refuse() {
  printf 'judge: %s\n' "$@" >&2
  exit 2
}

kit=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
# A container has its own copy, which suits its processor.
home=${SUDOKU_JUDGE_HOME:-$kit/.judge}
programs=libexec/sudoku-judge/static
machine=$(uname -sm)

case $machine in
  Linux*) ;;
  Darwin*) refuse "this is macOS, and the judge runs on Linux." \
    "Use a container or Codespaces: README.md tells how." ;;
  MINGW* | MSYS* | CYGWIN*) refuse "this is Windows, and the judge runs on Linux." \
    "Use WSL2, a container or Codespaces: README.md tells how." ;;
  *) refuse "the judge runs on Linux. Use a container or Codespaces: README.md tells how." ;;
esac
case $(uname -r) in
  *-Microsoft) refuse "this is WSL1. Change to WSL2 with 'wsl --set-version NAME 2' in Windows." ;;
esac
[ -d "$home" ] || refuse "the hidden folder .judge is missing beside this file." \
  "Unzip the kit again, and copy or commit the whole folder."
if [ "$(cat "$home/machine" 2>/dev/null)" != "$machine" ]; then
  [ ! -f "$home/source.zip" ] || refuse "this kit has no program for $machine." \
    "Use a container or Codespaces, or build one with: sudo sh .judge/setup.sh"
  refuse "this kit has no program for $machine." \
    "Use a container or Codespaces: README.md tells how." \
    "Or ask your instructor for a kit for $machine."
fi

# Some ways of unzipping drop the right to run a file.
for file in "$0" "$home/$programs/sudoku-judge" "$home/$programs/launcher"; do
  [ -x "$file" ] || chmod +x "$file" 2>/dev/null || true
done

case $0 in
  */*) typed=$0 ;;
  *) typed=./$0 ;;
esac
case $typed in
  *[!A-Za-z0-9_./-]*) typed="'$(printf %s "$typed" | sed "s/'/'\\\\''/g")'" ;;
esac
[ -x "$0" ] || typed="sh $typed"
export SUDOKU_JUDGE_KIT="$kit" SUDOKU_JUDGE_COMMAND="$typed"

if [ -x "$home/$programs/sudoku-judge" ] && [ -x "$home/$programs/launcher" ]; then
  exec "$home/$programs/sudoku-judge" "$@"
fi

# The kit is read-only, or on a drive from which nothing may run.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
trap 'exit 130' INT TERM HUP
cp -R "$home/libexec" "$home/share" "$copy"
chmod -R u+rwx "$copy"
[ -x "$copy/$programs/launcher" ] ||
  refuse "programs cannot run from the kit's folder or from $copy." \
    "Move the kit, or set TMPDIR to another folder."
"$copy/$programs/sudoku-judge" "$@"
