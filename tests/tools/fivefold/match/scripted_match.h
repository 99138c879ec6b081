// Matches between copies of scripted_engine.cpp.
#pragma once

#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "helpers/catch.h"
#include "helpers/commands.h"
#include "helpers/scratch.h"
#include "support/json.h"
#include "support/text.h"
#include "system/launch.h"
#include "tools/fivefold/match/command.h"

namespace fivefold {

inline std::string scripted(const std::string& script) {
  return "\"" FIVEFOLD_SCRIPTED_ENGINE "\" " + script;
}

inline CommandResult resume_match(const std::string& folder, Arguments more = {}) {
  more.insert(more.end(), {"--resume", "--out", folder});
  return run_command(run_match, more);
}

inline bool soon(const std::function<bool()>& condition) {
  for (int attempt = 0; attempt < 6000 && !condition(); ++attempt) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return condition();
}

inline int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
  return count;
}

// The real program, with `before` as its launcher.
inline Launch match_program(Arguments before, const Arguments& arguments) {
  before.insert(before.end(), {FIVEFOLD_PROGRAM, "match"});
  before.insert(before.end(), arguments.begin(), arguments.end());
  return {before, ""};
}

// A fixture. Its clocks are so long that a loaded machine causes no forfeit.
class ScriptedMatch : public Scratch {
 public:
  ScriptedMatch() { write("book", "a1\nb2c2\nd3\ne4e5\nc5\n"); }

  // Later flags override earlier ones.
  Arguments arguments(const std::vector<std::string>& scripts, const std::string& flags,
                      const std::string& out = "out") const {
    Arguments words = split_command("--size 9 --games 2 --turn-ms 60000 --tolerance-ms 20000");
    words.insert(words.end(), {"--out", path(out)});
    if (uses_book && !flags.starts_with("--swap2"))
      words.insert(words.end(), {"--openings", path("book")});
    for (const std::string& script : scripts) words.push_back(scripted(script));
    if (flags.empty()) return words;
    for (const std::string& word : split_command(flags)) words.push_back(word);
    return words;
  }

  CommandResult play(const std::vector<std::string>& scripts, const std::string& flags = "",
                     const std::string& out = "out") const {
    return run_command(run_match, arguments(scripts, flags, out));
  }

  // In the order of their numbers.
  std::vector<Json> games(const std::string& out = "out") const {
    const std::string text = read(out + "/games.jsonl");
    std::vector<Json> lines;
    for (const std::string_view line : split(text, '\n')) {
      if (!line.empty()) lines.push_back(Json::parse(line));
    }
    std::sort(lines.begin(), lines.end(), [](const Json& a, const Json& b) {
      return a.at("game").integer() < b.at("game").integer();
    });
    return lines;
  }

  // The given keys of every game, as in "A five;B time;".
  std::string column(const std::string& keys, const std::string& out = "out") const {
    std::string text;
    for (const Json& game : games(out)) {
      for (const std::string_view key : split_words(keys)) text += game.at(key).text() + " ";
      text.back() = ';';
    }
    return text;
  }

  // All but the times.
  std::string contents(const std::string& out) const {
    return column("black white winner reason moves", out) + read(out + "/results.pgn") +
           read(out + "/summary.json");
  }

  bool uses_book = true;
};

}  // namespace fivefold
