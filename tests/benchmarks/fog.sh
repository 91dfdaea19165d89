#!/usr/bin/env bash
# Usage: fog.sh CORPUS_FOLDER
# Plays the published fog puzzles.
NOBODYHOME_CORPUS=$(cd "$1" && pwd)
source "$(dirname "$0")/common.sh"

while read -r record; do
  jq --raw-output .puzzle <<<"$record" >puzzle.txt
  timed fog puzzle.txt --json --jobs 1 --time-limit 30
  jq --argjson ms "$ms" '{status, $ms}' output
done <"$corpus/fog.jsonl" | jq --slurp "$figures"'{statuses: group_by(.status) | map({(.[0].status): length}) | add,
  median_ms: map(.ms) | median, most_ms: map(.ms) | max}'
