#!/usr/bin/env bash
# Solves each puzzle of a corpus of ISS strings and fails if an answer is wrong.
# Usage: iss-corpus.sh FILE.jsonl [SECONDS [JOBS [OPTION...]]]
records=$(realpath "$1")
# shellcheck source=tests/benchmarks/common.sh
source "$(dirname "$0")/common.sh"

while read -r record; do
  jq -r .puzzle <<<"$record" >puzzle
  timed solve puzzle --json --time-limit "${2:-10}" --jobs "${3:-1}" "${@:4}"
  jq -c --argjson ms "$ms" --slurpfile answer output '$answer[0] as $found | {id, ms: $found.ms, process: $ms,
    settled: ($found.status != "unknown"),
    wrong: ($found.status != "unknown" and .status != null and ($found.status != .status or
      (.status == "unique" and .solution != null and .solution != ($found.solutions[0].grid | flatten))))}' <<<"$record"
done <"$records" | tee results

jq --slurp --exit-status -r '"\(map(select(.settled)) | length) of \(length) settled, \(map(select(.wrong)) | length) wrong, median \(map(.process) | sort | .[length / 2 | floor]) ms",
  all(.wrong | not)' results >&2
