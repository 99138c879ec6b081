#include "protocol/settings.h"

#include "cli/game_flags.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/scratch.h"
#include "protocol/conversation.h"

namespace fivefold {
namespace {

Settings settings_from(const std::string& bytes) {
  const Scratch scratch;
  return read_settings(to_path(scratch.write("fivefold.ini", bytes)));
}

std::string help_for(const Arguments& arguments) {
  try {
    Options options;
    apply_flags(arguments, options);
  } catch (const HelpRequest& help) {
    return help.text;
  }
  return "";
}

}  // namespace

TEST_CASE("fivefold.ini is read as Notepad saves it", "[protocol]") {
  const Settings settings = settings_from(
      "\xef\xbb\xbf[Fivefold]\r\n# weak\r\n\r\n PLAYER = \"Ray-Weight\" ; why not\r\nmax-depth=3");
  CHECK(settings.complaints.empty());
  CHECK(settings.options.player == PlayerKind::ray_weight);
  CHECK(settings.options.max_depth == 3);
  CHECK(read_settings(test_data("no-such.ini")).complaints.empty());
}

TEST_CASE("fivefold.ini is not looked for in the working folder", "[protocol]") {
  CHECK(ini_file_in("engines") == std::filesystem::path("engines") / "fivefold.ini");
  CHECK(ini_file_in({}).empty());
  CHECK(read_settings({}).complaints.empty());
}

TEST_CASE("Faults in fivefold.ini are reported once, and play goes on", "[protocol]") {
  const Settings settings = settings_from("playr = search\nmax_depth = x\nfast\nplayer=line-score");
  CHECK(replies_to("START 15\nBEGIN\nRESTART\nBEGIN", settings) ==
        Transcript{"OK", "MESSAGE fivefold.ini line 1 ignored: unknown option 'playr'",
                   "MESSAGE fivefold.ini line 2 ignored: 'x' is not a whole number",
                   "MESSAGE fivefold.ini line 3 ignored: expected key = value, not 'fast'", "7,7",
                   "OK", "7,7"});
  CHECK_THAT(settings_from(std::string(70000, '#')).complaints.at(0),
             ContainsSubstring("larger than the limit"));
}

TEST_CASE("Flags override the file, and INFO overrides flags", "[protocol]") {
  Settings settings = settings_from("player = line-score\nmax_depth = 3");
  apply_flags({"--force-utf8", "--player", "ray-weight", "--max_node=7"}, settings.options);
  CHECK(settings.options.max_depth == 3);
  CHECK(settings.options.max_node == 7);
  CHECK(replies_to("START 15\nTURN 0,0\nINFO player line-score\nRESTART\nTURN 0,0", settings) ==
        Transcript{"OK", "3,3", "OK", "4,4"});

  CHECK_THROWS_WITH(help_for({"--thread-num", "0"}), "--thread-num: '0' is below 1");
  CHECK_THROWS_WITH(help_for({"--speed", "1"}), ContainsSubstring("unknown flag '--speed'"));
  CHECK_THAT(help_for({"--help"}), ContainsSubstring("START 15"));
  CHECK_THAT(help_for({"--version"}), ContainsSubstring("pbrain-fivefold "));
}

TEST_CASE("The help names every rule", "[protocol]") {
  for (const Rule rule : kRules) {
    const std::string name(rule_name(rule));
    CHECK_THAT(std::string(find_option("rule")->help),
               ContainsSubstring(name + " (" + std::to_string(rule_number(rule))));
    CHECK_THAT(kRuleHelp, ContainsSubstring(name + ",") || ContainsSubstring(name + " or"));
  }
}

TEST_CASE("Released option keys stay", "[protocol]") {
  for (const char* key : {"player", "rule", "timeout_turn", "timeout_match", "time_left",
                          "time_increment", "max_depth", "max_node", "max_memory", "hash_size",
                          "thread_num", "pondering", "show_detail", "strength", "weights"}) {
    CAPTURE(key);
    CHECK(find_option(key) != nullptr);
  }
}

}  // namespace fivefold
