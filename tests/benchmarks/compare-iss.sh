#!/usr/bin/env bash
# Usage: compare-iss.sh ISS_CHECKOUT [SECTION...]
# Times Interactive Sudoku Solver and nobodyhome in turn on the corpus, one core each. It prints the
# tables of docs/performance.md, and draws docs/settled.svg again.
iss=$(realpath "${1:?usage: compare-iss.sh ISS_CHECKOUT [SECTION...]}")
shift
rounds=5
source "$(dirname "$0")/common.sh"
command -v node >/dev/null || "$root/third_party/install.sh" nodejs

time_iss() { node "$corpus/../tools/iss-time.mjs" "$iss" 2 "$1"; }

# compare NAME FILE ID_PREFIX
compare() {
  jq -c --arg prefix "$3" 'select(.iss and (.id | startswith($prefix)))' "$corpus/$2" >records
  jq -r '.puzzle | gsub("\n"; " ")' records >puzzles
  for ((round = 0; round < rounds; round++)); do
    time_iss 60 <records >theirs
    timed solve --batch puzzles --jobs 1 --json
    jq -nc --argjson process "$ms" --argjson mb "$mb" --slurpfile theirs theirs --slurpfile ours output '
      if [$theirs[].solutions] != [$ours[].solutions | length] then error("the answers differ") else . end
      | {$process, $mb, theirs: [$theirs[].ms], ours: [$ours[].ms]}'
  done | jq -sr --arg name "$1" "$figures"'
    def geometric: [.theirs, .ours] | transpose | map(.[0] / .[1]) | geometric_mean;
    map((.theirs | add) / .process) as $ratios
    | "| \($name) | \(.[0].ours | length) | \(map(.theirs | add) | median | round) | \(map(.process) | median | round)"
      + " | \($ratios | median | rounded) (\($ratios | min | rounded) to \($ratios | max | rounded))"
      + " | \(map(geometric) | median | rounded) | \(map(.mb) | max) |"'
}

section_sets() {
  echo "| set | puzzles | ISS, ms | ours, ms | ratio (range) | geometric mean | our peak, MB |"
  echo "| --- | --- | --- | --- | --- | --- | --- |"
  compare "Nobody Home 9x9" nobody-home.jsonl 9x9
  compare "Nobody Home 16x16" nobody-home.jsonl 16x16
  compare published published.jsonl ""
  compare published-hard published-hard.jsonl ""
}

plot() {
  command -v gnuplot >/dev/null || "$root/third_party/install.sh" gnuplot-nox
  for side in iss ours; do jq -r "map(.$side | select(. < 20000)) | sort | .[]" paired >"$side.times"; done
  gnuplot <<END
set terminal svg size 640,400 font "sans-serif,13" background "white"
set output "$root/docs/settled.svg"
set logscale x
set xrange [0.1:10000]
set xtics ("0.1 ms" 0.1, "1 ms" 1, "10 ms" 10, "100 ms" 100, "1 s" 1000, "10 s" 10000)
set xlabel "time allowed for each puzzle"
set ylabel "puzzles settled"
set key bottom right
set grid
plot "ours.times" using 1:(\$0 + 1) with lines linewidth 2 linecolor "#0060B0" title "nobodyhome", \
  "iss.times" using 1:(\$0 + 1) with lines linewidth 2 dashtype 2 linecolor "#C04000" title "ISS"
END
}

# A puzzle that is not settled counts as 20 s, and one that neither settles is left out.
section_corpus() {
  time_iss 10 <"$corpus/iss.jsonl" >theirs
  "$root/tests/benchmarks/iss-corpus.sh" "$corpus/iss.jsonl" >ours
  jq -n --slurpfile theirs theirs --slurpfile ours ours '[$theirs, $ours] | transpose
    | map({id: .[1].id, iss: (.[0].ms // 20000)} + (.[1] | if .settled then {ours: .ms, process} else {ours: 20000, process: 20000} end))
    | map(select(.iss < 20000 or .ours < 20000))' >paired
  jq -r "$figures"'
    def row($name; time): "| \($name) | \(map(select(time < 20000)) | length) | \(map(time) | add / 1000 | round)"
      + " | \((map(.iss) | add) / (map(time) | add) | rounded) | \(map(.iss / time) | geometric_mean | rounded)"
      + " | \(map(select(time > 1000 and time > 20 * .iss)) | length) |";
    "| solver | settled | total, s | ratio of totals | geometric mean | cliffs |", "| --- | --- | --- | --- | --- | --- |",
    row("ISS"; .iss), row("ours"; .ours), row("ours, the whole process"; .process), "",
    (map(select(.iss < 20000 and .ours < 20000))
      | "Both settle \(length): ISS in \(map(.iss) | add / 1000 | rounded) s, and our whole process in \(map(.process) | add / 1000 | rounded) s,"
        + " with a geometric mean of \(map(.iss / .ours) | geometric_mean | rounded)."),
    "Only ISS settles: \(map(select(.ours == 20000).id) | join(", "))",
    "ISS is faster on \(map(select(.iss < .ours)) | length), and has \(map(select(.iss > 1000 and .iss > 20 * .ours)) | length) cliffs against us.", "",
    "| puzzle | ISS, s | ours, s |", "| --- | --- | --- |",
    (map(select(.ours > 300)) | sort_by(.iss / .ours)[:8][] | "| \(.id) | \(.iss | seconds) | \(.ours | seconds) |")' paired
  plot
}

section_hard() {
  time_iss 10 <"$corpus/iss-hard.jsonl" >theirs
  "$root/tests/benchmarks/iss-corpus.sh" "$corpus/iss-hard.jsonl" >hard
  jq -nr --slurpfile theirs theirs --slurpfile ours hard '[$theirs, $ours] | transpose
    | "Of \(length) hard ones ISS settles \(map(select(.[0].ms)) | length), and we \(map(select(.[1].settled)) | length).",
      (.[] | select(.[1].ms > 5000) | "\(.[1].id): \(.[1].ms | round) ms")'
}

section_cores() {
  [[ -e paired ]] || "$root/tests/benchmarks/iss-corpus.sh" "$corpus/iss.jsonl" >ours
  jq -c --slurpfile ours ours '.id as $id | select($ours | map(select(.settled)) | sort_by(-.ms)[:20] | any(.id == $id))' \
    "$corpus/iss.jsonl" >slowest
  printf '\n| the twenty slowest | total, s | gain in total | geometric mean |\n| --- | --- | --- | --- |\n'
  for options in 1 2 "2 --race"; do
    # shellcheck disable=SC2086 # The options are several words.
    "$root/tests/benchmarks/iss-corpus.sh" slowest 60 $options >together
    [[ -e alone ]] || cp together alone
    jq -nr --arg name "$options" --slurpfile alone alone --slurpfile together together "$figures"'
      ([[$alone[].ms], [$together[].ms]] | transpose) as $times | ([$together[].ms] | add) as $total
      | "| `--jobs \($name)` | \($total / 1000 | round) | \(([$alone[].ms] | add) / $total | rounded) | \($times | map(.[0] / .[1]) | geometric_mean | rounded) |"'
  done
}

section_counts() {
  time_iss 10 <"$corpus/counts.jsonl" >theirs
  while read -r record; do
    jq -r .puzzle <<<"$record" >puzzle
    fastest 2 candidates puzzle --jobs 1
    local candidates=$ms
    fastest 2 count puzzle --jobs 1 --recheck-all
    local rechecked=$ms
    fastest 2 count puzzle --jobs 1 --json
    jq -ce --argjson record "$record" "select(.count == \$record.count)
      | {id: \$record.id, ms: $ms, mb: $mb, rechecked: $rechecked, candidates: $candidates}" output
  done <"$corpus/counts.jsonl" >ours
  jq -nr --slurpfile theirs theirs --slurpfile ours ours "$figures"'
    [$theirs, $ours] | transpose | map(.[1] + {iss: (.[0].ms // 20000)})
    | "count: geometric mean \(map(.iss / .ms) | geometric_mean | rounded), total \((map(.iss) | add) / (map(.ms) | add) | rounded), peak \(map(.mb) | max) MB",
      "the worst: \(sort_by(.iss / .ms)[:3] | map("\(.id) \(.iss / .ms | rounded)") | join(", "))",
      "with --recheck-all: geometric mean \(map(.iss / .rechecked) | geometric_mean | rounded); the re-check takes \(map(100 - 100 * .ms / .rechecked) | median | round)% (median)",
      "candidates: median \(map(.candidates) | median) ms, slowest \(map(.candidates) | max) ms"'
}

(($#)) || set -- sets counts corpus hard cores
for section; do
  "section_$section"
  echo
done
