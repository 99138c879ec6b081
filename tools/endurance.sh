#!/usr/bin/env bash
# Usage: tools/endurance.sh [PERCENT [BIN]]     for example: tools/endurance.sh 10
# Plays 5,000 short games, or PERCENT of them, and fails on the first forfeit, crash or growth.
# BIN is a folder with fivefold and pbrain-fivefold; without it they are built. Linux only.
set -euo pipefail

tools=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
percent=${1:-100}

# The lengths of these lists share no factor, so that stepping through them all mixes them.
rules=(freestyle standard renju caro-overline caro)
memory_limits=(32 33 48 70 128 350 1000 32 40)
clocks=('--turn-ms 0' '--turn-ms 15' '--match-ms 1' '--match-ms 300' '--turn-ms 1' '--turn-ms 30'
  '--match-ms 100' '--turn-ms 5' '--match-ms 100 --increment-ms 5' '--turn-ms 12'
  '--match-ms 1000 --turn-ms 20')
habits=('' '' --fresh '' --swap2 '' '--engine-info pondering=1' '' '--engine-info thread_num=2' ''
  '--engine-info strength=40' '' --swap2)
allowed_growth_kb=256
# Black may be outplayed until every free cell is forbidden. Any other foul is a fault.
fair_ending='"reason":"(five|board-full|move-limit)"|"detail":"had only forbidden cells left"'

refuse() {
  echo "endurance.sh: $1" >&2
  exit 2
}

fail() {
  echo "FAILED: $1" >&2
  echo "The last match and its logs are in $PWD/match" >&2
  exit 1
}

# Sets the rule, size and clock of match N. Every side from 5 to 32 comes up, and rectangles too.
choose_game() {
  local n=$1
  rule=${rules[n % ${#rules[@]}]}
  size=$((5 + n * 11 % 28))
  ((n % 17 % 3 != 2)) || size+=x$((5 + n * 5 % 29 % 28))
  read -ra clock <<<"${clocks[n % ${#clocks[@]}]}"
}

# Unbalanced openings keep the games short.
write_random_openings() {
  "$bin/fivefold" openings --rule "$rule" --size "$size" --seed "$1" --count 5 --stones 3 \
    --nodes 1 --margin 0.5 >book
}

# Each colour on a lattice of knight's moves, which spoils nearly every five.
write_drawn_opening() {
  local x y
  for ((y = 0; y < size; ++y)); do
    for ((x = 3 * y % 5; x + 1 < size; x += 5)); do
      printf '%d,%d, ' $((x - size / 2)) $((y - size / 2)) $((x + 1 - size / 2)) $((y - size / 2))
    done
  done | sed 's/, $/\n/' >book
}

# play GAMES FIRST_ENGINE [FLAG]... is one match of the chosen game. Later flags override earlier.
play() {
  rm -rf match launches exits
  touch launches exits
  local flags=(--rule "$rule" --size "$size" "${clock[@]}" "${@:3}")
  "$bin/fivefold" match "$2" "$newcomer" --games "$1" --openings book --move-limit 60 \
    --tolerance-ms 250 --log --out match "${flags[@]}" >output 2>&1 ||
    fail "${flags[*]}: $(tail -n 3 output)"
  if grep -vE "$fair_ending" match/games.jsonl >faults; then
    fail "${flags[*]}: $(sed 's/,"moves":.*/}/; q' faults)"
  fi
  # The runner forgives an engine that dies between games or at its exit.
  if [ "$(grep -cx 0 exits)" -ne "$(wc -l <launches)" ]; then
    fail "${flags[*]}: of $(wc -l <launches) processes, these gave exit statuses: $(xargs <exits)"
  fi
  cat match/games.jsonl >>part.jsonl
}

mixed_match() {
  choose_game "$1"
  write_random_openings "$1"
  read -ra habit <<<"${habits[$1 % ${#habits[@]}]}"
  play 10 "$newcomer" --memory-mb "${memory_limits[$1 % ${#memory_limits[@]}]}" "${habit[@]}"
}

full_board_match() {
  choose_game "$1"
  size=$((32 - $1 * 11 % 28))
  write_drawn_opening
  clock=(--match-ms $((size * size * (1 + $1 % 3))))
  play 2 "$newcomer" --memory-mb 32 --move-limit $((size * size))
  grep -q board-full match/games.jsonl || fail "no $size x $size game of $rule filled the board"
}

# Only a long search makes the table as large as the limit allows.
tight_memory_match() {
  choose_game $(($1 + 1))
  write_random_openings "$1"
  clock=(--turn-ms 1200)
  play 2 "$newcomer" --engine-info thread_num=4 --memory-mb 32 --move-limit 5
}

# The veteran is one process that plays in many matches, suspended between its moves.
start_veteran() {
  mkfifo requests answers
  # This makes glibc hand back every block of a page or more. Left to itself it keeps megabytes, in
  # which a leak can hide, and holes in its heap move the figure by more than the allowed growth.
  MALLOC_MMAP_THRESHOLD_=4096 "$bin/pbrain-fivefold" <requests >answers &
  veteran=$!
  exec 3>requests 4<answers
}

veteran_kb() { awk -v key="$1:" '$1 == key { print $2 }' "/proc/$veteran/status"; }

# veteran_match N [FLAG]...
veteran_match() {
  choose_game "$1"
  write_random_openings "$1"
  echo 'INFO time_increment 0' >&3 # the runner does not take back an earlier match's
  play 10 "\"$tools/endurance-relay.sh\" $veteran requests answers" --memory-mb 32 "${@:2}"
  # The runner sees only the relay's memory.
  (($(veteran_kb VmHWM) <= 32 * 1024)) || fail "the veteran used $(veteran_kb VmHWM) KB of 32 MB"
}

warm_up_match() { veteran_match "$1" --games 2; }

# A change of rule frees the search's state, and any growth in it. The warm-up ends on this rule too.
one_rule_match() { veteran_match $((200 + $1)) --rule "${rules[-1]}"; }

# A new game first empties the table, which is meant to fill.
veteran_size_kb() {
  "$tools/endurance-relay.sh" "$veteran" requests answers <<<'START 15' >/dev/null
  veteran_kb RssAnon
}

retire_veteran() {
  local last_kb
  last_kb=$(veteran_size_kb)
  echo "The veteran went from $first_kb KB to $last_kb KB, with a peak of $(veteran_kb VmHWM) KB."
  ((last_kb <= first_kb + allowed_growth_kb)) || fail "the veteran has grown"
  echo END >&3
  kill -CONT "$veteran"
  wait "$veteran" || fail "the veteran gave exit status $?"
}

overloaded_match() {
  local spinners=()
  while ((${#spinners[@]} <= $(nproc))); do
    sh -c "while kill -0 $$; do :; done" 2>/dev/null &
    spinners+=($!)
  done
  veteran_match $((100 + $1)) --tolerance-ms 1000
  kill "${spinners[@]}"
}

# PERCENT of a number of matches, and at least one.
scaled() { echo $((($1 * percent + 99) / 100)); }

# part TITLE MATCHES FUNCTION
part() {
  local started=$SECONDS n
  : >part.jsonl
  for ((n = 0; n < $2; ++n)); do "$3" "$n"; done
  printf '%-20s %5d games %5d filled the board %5d s\n' "$1" "$(wc -l <part.jsonl)" \
    "$(grep -c board-full part.jsonl)" $((SECONDS - started))
  game_count=$((game_count + $(wc -l <part.jsonl)))
}

[[ $percent =~ ^[1-9][0-9]{0,5}$ && $# -le 2 ]] || refuse "usage: tools/endurance.sh [PERCENT [BIN]]"
[ -r /proc/self/status ] || refuse "it reads memory from /proc, and so needs Linux"
[ $# -eq 2 ] || "$tools/match.sh" --version >/dev/null
bin=$(realpath -m -- "${2:-$tools/../build/bin}")
[[ -x $bin/fivefold && -x $bin/pbrain-fivefold ]] || refuse "$bin lacks fivefold or pbrain-fivefold"

# A newcomer is launched by the runner, in a shell that notes how it ended.
newcomer="sh -c 'echo >>launches; \"\$0\"; echo \$? >>exits' \"$bin/pbrain-fivefold\""
game_count=0
work=$(mktemp -d)
cd "$work"
trap '{ jobs -p | xargs -r kill -KILL; wait; } 2>/dev/null || true' EXIT

start_veteran
part 'Veteran, warm-up' ${#rules[@]} warm_up_match
first_kb=$(veteran_size_kb)
part 'Veteran, all rules' "$(scaled 60)" veteran_match
part 'Veteran, overloaded' "$(scaled 25)" overloaded_match
part 'Veteran, one rule' "$(scaled 40)" one_rule_match
retire_veteran
part 'Mixed' "$(scaled 360)" mixed_match
part 'Full boards' "$(scaled 65)" full_board_match
part 'Tight memory' "$(scaled 5)" tight_memory_match
echo "Passed: $game_count games without a forfeit, a crash or growth."
rm -r "$work"
