#!/usr/bin/env bash
# Usage: drafts.sh OLDER_PROGRAM
# Times `candidates` on the corpus drafts, with another build of nobodyhome and this one in turn.
older=$(realpath "${1:?usage: drafts.sh OLDER_PROGRAM}")
corpus=$(realpath "${NOBODYHOME_CORPUS:-$(dirname "$0")/../../../shared/corpus}")
source "$(dirname "$0")/common.sh"
mkdir older
ln -s "$older" older/nobodyhome

# measure SECONDS: prints the time, and how many of the true candidates were found.
measure() {
  timed candidates draft --json --jobs 1 --time-limit "$1"
  jq -c --argjson ms "$ms" --slurpfile record record '$record[0] as $known
    | if .complete and $known.candidates and [.candidates, .unknowns] != [$known.candidates, $known.unknowns]
      then error("\($known.id): the candidates differ from the recorded ones") else . end
    | {complete, ms: (if .complete then $ms else 20000 end), found: (.candidates | flatten | length),
       recorded: (($known.candidates | values | flatten | length) // null)}' output
}

while read -r record; do
  echo "$record" >record
  jq -r .puzzle record >draft
  {
    PATH=$scratch/older:$PATH measure 10
    PATH=$scratch/older:$PATH measure 1
    measure 10
    measure 1
  } | jq -sc '{sides: [.[:2], .[2:]], all: (.[0].recorded // (map(select(.complete).found) | first))}'
done <"$corpus/drafts.jsonl" >results

echo "| program | finished in 10 s | median, s | 19 in 20 found after 1 s | gain, geometric mean |"
echo "| --- | --- | --- | --- | --- |"
jq -sr 'range(2) as $side | (map(.sides[$side][0].ms) | sort) as $times
  | "| \(["older", "this"][$side]) | \(map(select(.sides[$side][0].complete)) | length) of \(length)"
    + " | \(($times[(length - 1) / 2 | floor] + $times[length / 2 | floor]) / 20 | round / 100)"
    + " | \(map(select(.all and .sides[$side][1].found >= 0.95 * .all)) | length)"
    + " | \(map(.sides[0][0].ms / .sides[$side][0].ms | log) | add / length | exp * 10 | round / 10) |"' results
