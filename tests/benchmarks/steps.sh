#!/usr/bin/env bash
# Usage: steps.sh CORPUS_FOLDER
# Measures steps on small drafts and on published puzzles, and compares rate with people's times.
NOBODYHOME_CORPUS=$(cd "$1" && pwd)
source "$(dirname "$0")/common.sh"

# shellcheck disable=SC2016
shared='def at(share): sort | .[(length - 1) * share | round];
  def words: map(.text | [splits(" +")] | length) | add // 0;
  def chains: map(select(.technique == "chain")) | length;
  def ranks: . as $all | map(. as $one | $all | map(if . < $one then 1 elif . > $one then -1 else 0 end) | add);
  def dot(other): [., other] | transpose | map(.[0] * .[1]) | add;
  def spearman(ours; theirs): (map(ours) | ranks) as $a | (map(theirs) | ranks) as $b |
    ($a | dot($b)) / (($a | dot($a)) * ($b | dot($b)) | sqrt);'

# Reads records, and writes one line of figures for each.
measure() {
  while read -r record; do
    jq --raw-output .puzzle <<<"$record" >puzzle.txt
    mapfile -t goals < <(jq --raw-output '.shows // [] | .[] | "--goal", (if .unknown
      then "\(.unknown)[\(.cell)]=\(.values | join(","))" else "\(.cell)=\(.digits | join(","))" end)' <<<"$record")
    timed hint puzzle.txt --json --jobs 1 --time-limit 10
    hint_ms=$ms
    timed steps puzzle.txt --json --jobs 1 --time-limit 10 "${goals[@]}"
    jq --argjson ms "$ms" --argjson hint_ms "$hint_ms" --argjson record "$record" "$shared"'
      {$ms, $hint_ms, solved, reached, level, rating: (.rating // .at_least.rating), chains: (.steps | chains),
       by_search: any(.steps[]; .by_search), all_words: (.steps | words),
       words: (.steps | map(select(.technique | endswith(" single") | not)) | words),
       minutes: ($record.minutes // 0 | tonumber), human: ([{text: ($record.human // "")}] | words)}' output
  done
}

measure <"$corpus/ideas.jsonl" | jq --slurp '{ideas: length, slowest_ms: map(.ms) | max,
  "reached with no chain": map(select(.reached and .chains == 0)) | length,
  "and in few words": map(select(.reached and .chains == 0 and .all_words <= ([60, 2.5 * .human] | max))) | length}'

measure <"$corpus/featured.jsonl" | jq --slurp "$shared"'{featured: length, solved: map(select(.solved)) | length,
  "with no search": map(select(.solved and (.by_search | not))) | length,
  chains: map(if .solved then .chains else infinite end) | at(0.5),
  words: map(if .solved then .words else infinite end) | at(0.5),
  steps_ms: map(.ms) | [at(0.5), at(0.9)], hint_ms: map(.hint_ms) | [at(0.5), at(0.9), max],
  levels: group_by(.level) | map({(.[0].level // "none"): length}) | add,
  spearman: map(select(.rating)) | spearman(.rating; .minutes)}'

jq --compact-output 'select(.author == "clover!" or .author == "Sam Cappleman-Lynes")' "$corpus/published.jsonl" | measure |
  jq --slurp '{dailies: length, "with no chain": map(select(.solved and .chains == 0)) | length,
    "and easy or medium": map(select(.chains == 0 and (.level == "easy" or .level == "medium"))) | length}'

timed rate --batch "$corpus/human-rated.jsonl" --rules classic --json --jobs 1
jq --slurp --slurpfile people "$corpus/human-rated.jsonl" --argjson ms "$ms" "$shared"'
  {rated: length, ms_each: ($ms / length), levels: group_by(.level) | map({(.[0].level): length}) | add,
   spearman: [., $people] | transpose | spearman(.[0].rating; .[1].human_time | tonumber)}' output
