#!/usr/bin/env bash
# Usage: drafts.sh OLDER_PROGRAM
# Times `candidates` on the corpus drafts, with another build of nobodyhome and this one in turn.
release=$(realpath "${1:?usage: drafts.sh OLDER_PROGRAM}")
source "$(dirname "$0")/common.sh"
beside "$release"

# measure SECONDS: prints the time, and how many of the true candidates were found. Where nobody knows
# them all, those that stay open for 10 s count as true.
measure() {
  timed candidates draft --json --jobs 1 --time-limit "$1"
  jq -c --argjson ms "$ms" --slurpfile record record '$record[0] as $known
    | if .complete and $known.candidates and [.candidates, .unknowns] != [$known.candidates, $known.unknowns]
      then error("\($known.id): the candidates differ from the recorded ones") else . end
    | {complete, ms: (if .complete then $ms else 20000 end), found: (.candidates | flatten | length),
       open: (729 - ([.candidates, .impossible // []] | flatten | length)),
       recorded: (($known.candidates | values | flatten | length) // null)}' output
}

while read -r record; do
  echo "$record" >record
  jq -r .puzzle record >draft
  {
    older measure 10
    older measure 1
    measure 10
    measure 1
  } | jq -sc '{sides: [.[:2], .[2:]], all: (.[0].recorded // (map(select(.complete).found) | first)
    // (.[2] | .found + .open))}'
done <"$corpus/drafts.jsonl" >results

echo "| program | finished in 10 s | median, s | 19 in 20 found after 1 s | gain, geometric mean |"
echo "| --- | --- | --- | --- | --- |"
jq -sr "$figures"'range(2) as $side
  | "| \(["older", "this"][$side]) | \(map(select(.sides[$side][0].complete)) | length) of \(length)"
    + " | \(map(.sides[$side][0].ms) | median | seconds)"
    + " | \(map(select(.all and .sides[$side][1].found >= 0.95 * .all)) | length)"
    + " | \(map(.sides[0][0].ms / .sides[$side][0].ms) | geometric_mean | rounded) |"' results
