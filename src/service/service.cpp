#include "service/service.h"

#include <algorithm>
#include <array>

#include "service/analyse.h"
#include "service/bench.h"
#include "service/diagram.h"
#include "service/explore.h"
#include "service/files.h"
#include "service/levels.h"
#include "service/opening.h"
#include "service/position.h"
#include "service/puzzles.h"
#include "service/review.h"
#include "service/season.h"
#include "service/solve.h"
#include "service/threats.h"
#include "service/training.h"
#include "support/text.h"

namespace fivefold {
namespace {

constexpr std::string_view kKindKeys = "rule width height rows";
constexpr std::string_view kPositionKeys = "rule width height rows set_up moves";
constexpr std::string_view kEffortKeys = "time_ms depth nodes";

struct CallRow {
  std::string_view name;
  Json (*answer)(const Job& job);
  std::array<std::string_view, 3> keys;  // all that it reads

  bool searches() const { return std::count(keys.begin(), keys.end(), kEffortKeys) > 0; }
};

Json call_describe(const Job& job) {
  return describe_to_json(position_of(job.request));
}

Json call_read(const Job& job) {
  return read_to_json(job.request, file_bytes_of(job.request));
}

Json call_write(const Job& job) {
  return write_to_json(job.request);
}

// Its work was done when it arrived: see Message::is_stop().
Json call_stop(const Job& /*job*/) {
  return {};
}

constexpr auto kCalls = std::to_array<CallRow>({
    {"describe", call_describe, {kPositionKeys}},
    {"read", call_read, {kKindKeys, "text base64 name as_rule as_size game at charset flat"}},
    {"write",
     call_write,
     {kPositionKeys, "tree black white comment properties rule_assumed trees to charset"}},
    {"move", call_move, {kPositionKeys, kEffortKeys, "strength"}},
    {"analyse",
     call_analyse,
     {kPositionKeys, kEffortKeys,
      "lines exclude move heat_map distinct balance opening_rule fifths offers threats by"}},
    {"heat", call_heat, {kPositionKeys}},
    {"review", call_review, {kPositionKeys, kEffortKeys, "from black white winner player"}},
    {"season", call_season, {"reviews player"}},
    {"threats", call_threats, {kPositionKeys, kEffortKeys, "by"}},
    {"solve", call_solve, {kPositionKeys, kEffortKeys, "by shortest all exclude"}},
    {"puzzles", call_puzzles, {kKindKeys, "count seed built_in games"}},
    {"judge", call_judge, {kPositionKeys, kEffortKeys, "by move"}},
    {"hint", call_hint, {kPositionKeys, kEffortKeys, "by"}},
    {"explore",
     call_explore,
     {kPositionKeys, "distinct clear games text base64 name as_rule charset"}},
    {"diagram", call_diagram, {kPositionKeys, "line from labels marks caption"}},
    {"levels", call_levels, {}},
    {"defend", call_defend, {"proof replies rows"}},
    {"opening", call_opening, {kKindKeys, "opening_rule choices"}},
    {"advise", call_advise, {kKindKeys, kEffortKeys, "opening_rule choices"}},
    {"bench", call_bench, {"depth"}},
    {"stop", call_stop, {}},
});

const CallRow& call_named(std::string_view name) {
  std::string names;
  for (const CallRow& row : kCalls) {
    if (row.name == name) return row;
    names.append(names.empty() ? "" : ", ").append(row.name);
  }
  throw KeyError("call", quote(name) + " is none of " + names);
}

void refuse_other_keys(const Json& object, std::string_view name, std::string_view listed) {
  const std::vector<std::string_view> known = split_words(listed);
  for (const std::string& key : object.keys()) {
    if (object.at(key).is_null() || std::find(known.begin(), known.end(), key) != known.end())
      continue;
    throw InputError(quote(key) + " is no key of " + std::string(name) +
                     (known.empty() ? "" : ", which has: ") + std::string(listed));
  }
}

void refuse_other_keys_of_set_up(const Json& position) {
  const Json* const set_up = given(position, "set_up");
  if (set_up == nullptr) return;
  about_key("set_up", [&] { refuse_other_keys(*set_up, "a set-up", "black white to_move"); });
}

void refuse_other_keys_of_games(const Json& games) {
  const std::string listed = std::string(kPositionKeys) + " black white winner pupil";
  for (const Json& game : games.items()) {
    if (game.find("format") != nullptr) continue;
    refuse_other_keys(game, "a game", listed);
    refuse_other_keys_of_set_up(game);
  }
}

bool is_answer_of_search(const Json& request) {
  if (request.find("nodes") == nullptr || request.find("time_ms") == nullptr) return false;
  const Json* const lines = request.find("lines");
  return (lines != nullptr && lines->is_array()) || request.find("answer") != nullptr;
}

}  // namespace

Json Service::call(std::string_view name, const Json& request, const std::atomic<bool>& stop,
                   const ProgressListener& progress) {
  const CallRow& row = call_named(name);
  if (row.searches()) workbench_.keep_network(usual_game_of(request).usual.rule);
  return row.answer({request, workbench_, stop, progress});
}

void refuse_unknown_keys(std::string_view name, const Json& request) {
  const CallRow& row = call_named(name);
  if (request.find("format") != nullptr) {
    if (!row.searches() || !is_answer_of_search(request)) return;
    throw InputError(
        "a search's answer cannot be given back whole, because its nodes and time_ms would pass "
        "for limits; give only these of its keys: " +
        std::string(kPositionKeys));
  }
  std::string listed;
  for (const std::string_view group : row.keys) listed.append(group).append(" ");
  refuse_other_keys(request, name, trim(listed));
  refuse_other_keys_of_set_up(request);
  if (const Json* games = given(request, "games")) {
    about_key("games", [&] { refuse_other_keys_of_games(*games); });
  }
}

}  // namespace fivefold
