#!/usr/bin/env bash
# What a student does with the kit, in each of $LANGUAGES. The kit lies in a path with spaces, and has
# lost its run bits.
# shellcheck disable=SC2317 # `check` calls the functions.
set -u
HOME=$(mktemp -d)
export HOME
examples=/payload/submissions
status=0

check() {
  if "${@:2}" >"$HOME/output" 2>&1; then
    echo "ok: $1"
  else
    echo "FAILED: $1"
    head -c 3000 "$HOME/output"
    status=1
  fi
}

# says PATTERN ARGUMENT...
says() {
  local text
  text=$(sh judge "${@:2}" 2>&1)
  echo "$text"
  [[ $text =~ $1 ]]
}

# gets VERDICT FILE
gets() {
  says "^[^{]*\{[^{]*\"verdict\": ?\"$1\"" run "$2" --json
}

# Each of the examples lies in the folder of its verdict.
try_examples() {
  local example
  for example in "$@"; do
    check "$example" gets "${example%/*}" "$examples/$example"
  done
}

# A weak host must refuse, and say how to go on. Any other must grade.
grades_a_class() {
  local grade=(grade class --testcases testcases --out results)
  mkdir -p class
  cp "$right" "class/ana.${right##*.}"
  cp "$wrong" "class/ben.${wrong##*.}"
  if [[ $doctor == *"is weak"* ]]; then
    says 'no (Landlock|seccomp).*--allow-weak-sandbox' "${grade[@]}" && [[ ! -e results/grades.csv ]] || return
    grade+=(--allow-weak-sandbox)
  fi
  sh judge "${grade[@]}" && cat results/grades.csv &&
    grep -q '^ana,.*,10,10,accepted,' results/grades.csv && grep -q '^ben,.*,wrong_answer,' results/grades.csv
}

serves_the_board() {
  local address board found
  exec {board}< <(exec sh judge board --no-browser)
  read -r -t 120 address <&"$board" && /payload/busybox wget -q -O - "$address" | grep main.js
  found=$?
  kill $!
  return "$found"
}

works_in_a_read_only_home() (
  HOME=/payload says 'XDG_CACHE_HOME.*[^N]CORRECT SOLUTION' run "$right"
)

mkdir "$HOME/my kit" && cd "$HOME/my kit" && /payload/busybox unzip -q /payload/kit.zip || exit 1
find . -type f -exec chmod 644 {} +
# The kit of an emulated processor, as an export on that processor would write it.
[[ ! -d /payload/kit-changes ]] || cp -R /payload/kit-changes/. .judge

doctor=$(sh judge doctor 2>&1)
echo "$doctor"
protections=$(sed -n 's/^  \([a-z]*\) *active .*/\1/p' <<<"$doctor" | xargs)
[[ $doctor != *"is weak"* ]] || protections+="; grade refuses"
echo "@protections $protections"
[[ -z ${LAYER:-} ]] || check "doctor: $LAYER" grep -w "$LAYER" <<<"$protections"

tried=()
for language in ${LANGUAGES:?}; do
  check "doctor: $language" grep -E "^  $language +works" <<<"$doctor"
  [[ $language == c && $LANGUAGES == *cpp* ]] ||
    tried+=("$(sed -n "s/^  $language *works *//p" <<<"$doctor" | sed 's/.*(conda-forge \([^)]*\)).*/\1/; s/ ([^)]*)//; s/^[a-z0-9_]*-linux-gnu-\([gc+]*\)[-0-9]* \([0-9.]*\).*/\1 \2/'),")
  case $language in
    c)
      set -- accepted/backtracking.c wrong_answer/leaves_last_row.c \
        time_limit_exceeded/loops_when_stuck.c run_time_error/null_pointer.c \
        memory_limit_exceeded/fills_heap.c compile_error/undeclared_variable.c
      cp /payload/old_style.c.in old_style.c
      check "old-style C" gets accepted old_style.c
      ;;
    cpp)
      set -- accepted/backtracking.cpp wrong_answer/ignores_boxes.cpp \
        time_limit_exceeded/endless_loop.cpp run_time_error/failed_assert.cpp \
        memory_limit_exceeded/fills_heap.cpp compile_error/missing_semicolon.cpp
      cp /payload/all_headers.cpp.in all_headers.cpp
      check "C++ with all headers, threads, an exception and no return" gets accepted all_headers.cpp
      ;;
    java)
      set -- accepted/Backtracking.java wrong_answer/IgnoresColumns.java \
        time_limit_exceeded/EndlessLoop.java run_time_error/OutOfBounds.java \
        memory_limit_exceeded/HugeTable.java
      broken=compile_error/MissingReturn.java
      if [[ $doctor == *"javac 11"* ]]; then
        check "an error that may be JDK 11's" says 'needs JDK 17' run "$examples/$broken"
      else
        set -- "$@" "$broken"
      fi
      ;;
    python)
      set -- accepted/backtracking.py wrong_answer/never_backtracks.py \
        time_limit_exceeded/endless_loop.py run_time_error/out_of_bounds.py \
        memory_limit_exceeded/huge_table.py compile_error/python_2.py
      ;;
  esac
  try_examples "$@"
  cp "$examples/$1" "Lösung 数独.${1##*.}"
  check "a name that is not ASCII: $language" gets accepted "Lösung 数独.${1##*.}"
  : "${right:=$examples/$1}" "${wrong:=$examples/$2}"
done
echo "@tried ${tried[*]} Linux $(uname -r | cut -d . -f 1,2)"

check grade grades_a_class
check board serves_the_board
check "a read-only home" works_in_a_read_only_home
exit $status
