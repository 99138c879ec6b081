#!/usr/bin/env bash
# Usage: endurance-relay.sh PID INPUT OUTPUT
# Part of endurance.sh. It lets a match use an engine that is already running behind two named
# pipes, and that outlives the match. Like the Gomocup judge, it keeps the engine suspended except
# while an answer is due.
set -euo pipefail

engine=$1
kill -STOP "$engine"
exec 3>"$2" 4<"$3"

pass_on_answer() {
  local line
  kill -CONT "$engine"
  while read -r line <&4 || exit; [[ $line == MESSAGE* ]]; do echo "$line"; done
  kill -STOP "$engine"
  echo "$line"
}

while read -r command && [ "$command" != END ]; do
  echo "$command" >&3
  case $command in
    START* | RECTSTART* | ABOUT | BEGIN | TURN* | DONE) pass_on_answer ;;
  esac
done
