# shellcheck shell=bash
# The npm packages of the browser tests and the JavaScript linters. Source common.sh first.
: "${root:?}"
node_tools=$root/judge/tests/browser

install_node_tools() {
  bash "$root/scripts/setup" node || exit 2
  [[ $node_tools/node_modules/.package-lock.json -nt $node_tools/package-lock.json ]] && return
  say "installing the npm packages of $node_tools"
  (cd "$node_tools" && quietly npm ci) || fail "could not install the npm packages"
}
