#!/usr/bin/env bash
# Usage: compare-iss.sh ISS_CHECKOUT [ROUNDS]
# Times Interactive Sudoku Solver and nobodyhome in turn on the corpus, one core each.
iss=$(realpath "${1:?usage: compare-iss.sh ISS_CHECKOUT [ROUNDS]}")
rounds=${2:-5}
corpus=$(realpath "${NOBODYHOME_CORPUS:-$(dirname "$0")/../../../shared/corpus}")
source "$(dirname "$0")/common.sh"
command -v node >/dev/null || "$root/third_party/install.sh" nodejs

# compare NAME FILE ID_PREFIX
compare() {
  jq -c --arg prefix "$3" 'select(.iss and (.id | startswith($prefix)))' "$corpus/$2" >records
  jq -r '.puzzle | gsub("\n"; " ")' records >puzzles
  for ((round = 0; round < rounds; round++)); do
    node "$corpus/../tools/iss-time.mjs" "$iss" <records >theirs
    timed solve --batch puzzles --jobs 1 --json
    jq -nc --argjson process "$ms" --argjson mb "$mb" --slurpfile theirs theirs --slurpfile ours output '
      if [$theirs[].solutions] != [$ours[].solutions | length] then error("the answers differ") else . end
      | {$process, $mb, theirs: [$theirs[].ms], ours: [$ours[].ms]}'
  done | jq -sr --arg name "$1" '
    def median: sort | .[length / 2 | floor];
    def rounded: . * 10 | round / 10;
    def geometric: [.theirs, .ours] | transpose | map(.[0] / .[1] | log) | add / length | exp;
    map((.theirs | add) / .process) as $ratios
    | "| \($name) | \(.[0].ours | length) | \(map(.theirs | add) | median | round) | \(map(.process) | median | round)"
      + " | \($ratios | median | rounded) (\($ratios | min | rounded) to \($ratios | max | rounded))"
      + " | \(map(geometric) | median | rounded) | \(map(.mb) | max) |"'
}

echo "| set | puzzles | ISS, ms | ours, ms | ratio (range) | geometric mean | our peak, MB |"
echo "| --- | --- | --- | --- | --- | --- | --- |"
compare "Nobody Home 9x9" nobody-home.jsonl 9x9
compare "Nobody Home 16x16" nobody-home.jsonl 16x16
compare published published.jsonl ""
compare published-hard published-hard.jsonl ""

solutions=1000000
empty_grid 9 >empty
timed count empty --rules classic --limit $solutions --jobs 1
echo
echo "Solutions of the empty classic 9x9 a second, over the first $solutions:"
echo "ours $(jq -n "1000 * $solutions / $ms | round")"
cd "$iss"
node --input-type=module --eval "
  import { ensureGlobalEnvironment } from './tests/helpers/test_env.js';
  ensureGlobalEnvironment();
  const { SimpleSolver } = await import('./js/sandbox/simple_solver.js');
  const start = performance.now();
  const found = new SimpleSolver().countSolutions('.Shape~9x9', $solutions);
  console.log('ISS', Math.round(1000 * found / (performance.now() - start)));"
