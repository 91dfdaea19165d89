# shellcheck shell=bash
# Sourced by each script test, whose one argument is the build folder. It works in a scratch folder.
set -euo pipefail
build=$(cd "$1" && pwd)
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export instances=$root/instances
PATH=$build:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Skips the test unless these programs are there.
needs() {
  for program; do
    command -v "$program" >/dev/null || {
      echo "skipped: $program is not installed"
      exit 77
    }
  done
}

# exits STATUS COMMAND...
exits() {
  local status=0
  "${@:2}" || status=$?
  ((status == $1)) || fail "exit status $status, not $1, from: ${*:2}"
}

# same FOUND EXPECTED
same() { [[ $1 == "$2" ]] || fail "found '$1', not '$2'"; }

empty_grid() { awk -v n="$1" 'BEGIN { for (i = 1; i <= n * n; i++) printf(i % n ? ". " : ".\n") }'; }

# Each line that a page of the manual shows as output must be in output.txt.
shows_real_output() {
  awk '/^```/ { shown = $0 == "```text"; next } shown && $0 != "…"' "$root/docs/$1" >shown.txt
  [[ -s shown.txt ]] || fail "the page shows no output"
  same "$(grep -vxFf output.txt shown.txt)" ""
}

# Runs each block of shell commands in a page of the manual that stands under this heading.
run_documented() {
  awk -v heading="$2" '/^#+ / && !code { inside = index($0, heading) == 1 || (inside && heading ~ /^# /) }
    /^```/ { code = $0 == "```sh"; next } inside && code' "$root/docs/$1" >documented.sh
  [[ -s documented.sh ]] || fail "no commands under $2"
  bash -euxo pipefail documented.sh
}
