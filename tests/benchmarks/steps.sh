#!/usr/bin/env bash
# Usage: steps.sh CORPUS_FOLDER
# Times steps and hint on the published variants, and compares rate with people's times.
NOBODYHOME_CORPUS=$(cd "$1" && pwd)
source "$(dirname "$0")/common.sh"

while read -r record; do
  jq --raw-output .puzzle <<<"$record" >puzzle.txt
  timed hint puzzle.txt --json --jobs 1 --time-limit 20
  hint_ms=$ms
  timed steps puzzle.txt --json --jobs 1 --time-limit 20
  jq --argjson steps_ms "$ms" --argjson hint_ms "$hint_ms" '{$steps_ms, $hint_ms, solved, steps: (.steps | length),
    chains: ([.steps[] | select(.technique == "chain")] | length),
    searches: ([.steps[] | select(.text | contains("a search through"))] | length)}' output
done <"$corpus/published.jsonl" | jq --slurp 'def at(share): sort | .[(length - 1) * share | round];
  def spread: {median: at(0.5), "nine in ten": at(0.9), most: max};
  {puzzles: length, solved: map(select(.solved)) | length, steps: map(.steps) | add, chains: map(.chains) | add,
   "chains too deep to show": map(.searches) | add, steps_ms: map(.steps_ms) | spread, hint_ms: map(.hint_ms) | spread}'

timed rate --batch "$corpus/human-rated.jsonl" --rules classic --json --jobs 1
jq --slurp --slurpfile people "$corpus/human-rated.jsonl" --argjson ms "$ms" '
  def ranks: . as $all | map(. as $one | $all | map(if . < $one then 1 elif . > $one then -1 else 0 end) | add);
  def dot(other): [., other] | transpose | map(.[0] * .[1]) | add;
  (map(.rating) | ranks) as $ours | ($people | map(.human_time) | ranks) as $theirs |
  {rated: length, ms_each: ($ms / length), levels: group_by(.level) | map({(.[0].level): length}) | add,
   spearman: (($ours | dot($theirs)) / (($ours | dot($ours)) * ($theirs | dot($theirs)) | sqrt))}' output
