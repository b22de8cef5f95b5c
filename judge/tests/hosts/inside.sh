#!/usr/bin/env bash
# scripts/hosts runs this as root on each host: the smoke suite as a user, then the containment tests.
export LANGUAGES=${LANGUAGES:-c cpp java python}
echo "@started on $(uname -srm) $(grep -m 1 -ow sve /proc/cpuinfo)"

as_user=(setpriv --reuid 1000 --regid 1000 --clear-groups)
as_tester=()
if ! "${as_user[@]}" true 2>/dev/null; then
  # A rootless container has one user. The tests must not take it for a root that can change users.
  as_user=()
  as_tester=(unshare --map-user 1000 --map-group 1000)
fi

smoke=passed
"${as_user[@]}" bash /payload/smoke.sh || smoke=failed
echo "@smoke $smoke"

cp -R /payload/tree /tmp/tree
# As the manual asks of a course that grades with JDK 11.
[[ $(javac -version 2>&1) != "javac 11"* ]] ||
  export SUDOKU_JUDGE_TEST_SUITE_KEYS='build: {java: {flags: [--release, 11]}}'
SUDOKU_JUDGE_TEST_TREE=/tmp/tree SUDOKU_JUDGE_TEST_LANGUAGES=${TEST_LANGUAGES:-$LANGUAGES} \
  "${as_tester[@]}" /tmp/tree/tests/ld-linux* --library-path /tmp/tree/tests /tmp/tree/tests/containment_e2e \
  --gtest_color=no --gtest_filter="${TESTS:-*}" 2>&1 | tee /tmp/containment
status=${PIPESTATUS[0]}
count() {
  grep -c "^\[ *$1 *\] .* ms)$" /tmp/containment
}
echo "@containment $(count OK) passed, $(count FAILED) failed, $(count SKIPPED) skipped"
[[ $smoke == passed && $status == 0 && $(count OK) != 0 ]] && echo "@result passed"
exit 0
