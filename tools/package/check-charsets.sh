#!/usr/bin/env bash
# Usage: tools/package/check-charsets.sh COMMAND...     for example: wine bin/fivefold.exe
# Fails unless this `fivefold` reaches its system's converter of character sets.
set -euo pipefail
program=("$@")

# expect NAME MOVES: the file on standard input must give this name for Black, and these moves.
expect() {
  local answer
  answer=$("${program[@]}" analyse - --review --depth 1 --hash-mb 1 --json)
  if [[ $answer != *"\"$1\""* || $answer != *"\"$2\""* ]]; then
    echo "check-charsets.sh: expected $1 and $2 in $answer" >&2
    exit 1
  fi
}

# The second byte of each of these names is a backslash.
printf '(;CA[GBK]PB[\xd5\x5c];B[hh];W[ii])' | expect 誠 h8i9
printf '(;CA[Big5]PB[\xa5\x5c];B[hh];W[ii])' | expect 功 h8i9
printf '(;CA[Shift_JIS]PB[\x95\x5c];B[hh];W[ii])' | expect 表 h8i9
printf '\xfe\xff\0(\0;\0P\0B\0[\x9e\xd1\0]\0B\0[\0h\0h\0]\0)' | expect 黑 h8
