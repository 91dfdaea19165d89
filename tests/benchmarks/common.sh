# shellcheck shell=bash
# Sourced by each benchmark. It builds the program, unless NOBODYHOME_BUILD names a build, and
# works in a scratch folder.
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
"$root/third_party/install.sh" jq time
[[ -n ${NOBODYHOME_BUILD:-} ]] || "$root/run.sh" --version
export NOBODYHOME_BUILD=${NOBODYHOME_BUILD:-$root/build}
PATH=$NOBODYHOME_BUILD:$PATH
# shellcheck disable=SC2034 # The scripts that source this file use it.
corpus=$(realpath -m "${NOBODYHOME_CORPUS:-$root/../shared/corpus}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# timed ARGUMENTS...: runs the program once, and sets `ms` and `mb`. Its output is left in `output`.
timed() {
  local start=$EPOCHREALTIME status=0
  command time --quiet --format %M --output memory nobodyhome "$@" >output 2>errors || status=$?
  local end=$EPOCHREALTIME
  ms=$(jq -n "($end - $start) * 10000 | round / 10")
  mb=$(($(<memory) / 1024))
  ((status <= 1 || status == 3)) || {
    cat errors >&2
    exit 1
  }
}

# fastest RUNS ARGUMENTS...: the same, with the least time of several runs.
fastest() {
  local times=()
  for ((run = 0; run < $1; run++)); do
    timed "${@:2}"
    times+=("$ms")
  done
  ms=$(printf '%s\n' "${times[@]}" | jq --slurp min)
  export ms mb
}

# beside OLDER_PROGRAM: lets `older timed ...` run that build in the place of this one.
beside() { mkdir older && ln -s "$1" older/nobodyhome; }
older() { PATH=$scratch/older:$PATH "$@"; }

# Some functions for jq.
# shellcheck disable=SC2034 # The scripts that source this file use it.
figures='def median: sort | (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2;
  def rounded: . * 100 | round / 100;
  def geometric_mean: map(log) | add / length | exp;
  def seconds: if . == 20000 then "over 10" else round / 1000 end;'

empty_grid() { jq -nr --argjson n "$1" 'range($n) | [range($n) | "."] | join(" ")'; }
