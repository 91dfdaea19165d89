#!/usr/bin/env bash
# Times `solve` and `prove` on each ISS puzzle of the corpus that is settled within 10 s and can have
# a certificate.
source "$(dirname "$0")/common.sh"

while read -r record; do
  jq -r .puzzle <<<"$record" >puzzle
  timed solve puzzle --json --jobs 1 --time-limit 10
  jq -e '.status == "unique" or .status == "none"' output >/dev/null || continue
  solving=$ms
  timed prove puzzle -o certificate --json --jobs 1 --time-limit "$(jq -n "[2, $solving / 40] | max")"
  jq -c --argjson record "$record" "{id: \$record.id, solve: $solving, prove: $ms, status, passes}" output
done <"$corpus/iss.jsonl" >results

jq -sr "$figures"'map(select(.prove > 1000)) as $slow
  | "Of \(length) proofs, \(map(select(.passes)) | length) rest on passes. The median takes \(map(.prove / .solve) | median | rounded) times as long as solve.",
    "\($slow | length) take over 1 s, and \($slow | map(select(.prove > 20 * .solve)) | length) of those over 20 times as long. The worst:",
    ($slow | sort_by(.solve / .prove)[:3][] | "\(.id): \(.solve | seconds) s to solve, \(.prove | seconds) s to prove (\(.status))")' results
