// Matches between copies of scripted_engine.cpp.
#pragma once

#include <string>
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

// A fixture. Its clocks are so long that a loaded machine causes no forfeit.
class ScriptedMatch : public Scratch {
 public:
  ScriptedMatch() { write("book", "a1\nb2c2\nd3\ne4e5\nc5\n"); }

  // Later flags override earlier ones.
  Arguments arguments(const std::vector<std::string>& scripts, const std::string& flags,
                      const std::string& out = "out") const {
    Arguments words = split_command("--size 9 --games 2 --turn-ms 60000 --tolerance-ms 20000");
    words.insert(words.end(), {"--out", path(out)});
    if (!flags.starts_with("--swap2")) words.insert(words.end(), {"--openings", path("book")});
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
};

}  // namespace fivefold
