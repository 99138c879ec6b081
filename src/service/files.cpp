#include "service/files.h"

#include <algorithm>
#include <array>
#include <utility>

#include "records/game_file.h"
#include "records/game_writer.h"
#include "records/line.h"
#include "records/properties.h"
#include "records/renlib.h"
#include "service/flat_nodes.h"
#include "service/position.h"
#include "service/study.h"
#include "support/text.h"

namespace fivefold {
namespace {

constexpr std::size_t kMaxServedFileBytes = std::size_t{16} << 20;
constexpr std::size_t kMaxFlatGames = 100'000;

// Every byte is a letter in it, so texts of an unknown set come back as they were.
constexpr std::string_view kAnyBytesCharset = "ISO-8859-1";

// Indexed by RequestError::Remedy.
constexpr auto kRemedyNames = std::to_array<const char*>(
    {"another rule can be chosen", "another size can be chosen", "that is not the size of the file",
     "take only its first moves", "if these are the stones of a diagram, set them up"});

bool wants_all_games(const Json& request) {
  const Json* game = given(request, "game");
  return game != nullptr && is_set(request, "flat") && game->dump() == "\"all\"";
}

PositionRequest read_request_of(const Json& request) {
  PositionRequest wanted = usual_game_of(request);
  wanted.name = text_or(request, "name");
  wanted.charset = text_or(request, "charset");
  wanted.rule_option = "as_rule";
  wanted.charset_option = "charset";
  if (given(request, "as_rule") != nullptr) wanted.rule = parsed(request, "as_rule", parse_rule);
  if (given(request, "as_size") != nullptr) {
    parsed(request, "as_size",
           [&](const std::string& text) { wanted.size.emplace().set_size(text); });
  }
  if (!wants_all_games(request)) wanted.game_number = integer_or(request, "game", 1, 1, INT32_MAX);
  if (given(request, "at") != nullptr) {
    wanted.move_count = integer_or(request, "at", 0, 0, kMaxCells);
  }
  return wanted;
}

// A library's texts are kept even if nobody knows their character set, for it may be saved again.
void for_each_served_game(std::string bytes, const PositionRequest& wanted,
                          const GameVisitor& visit) {
  const std::string library = is_renlib(bytes) ? bytes : "";
  for_each_game(std::move(bytes), wanted, [&](ReadGame&& game) {
    if (game.needs_charset && !library.empty()) {
      game.tree = {};
      game.tree = parse_renlib(library, kAnyBytesCharset).tree;
      game.warnings.back() = charset_warning("read as Latin-1", wanted.charset_option);
    }
    visit(std::move(game));
  });
}

Json& add_charset(Json& json, const PositionRequest& wanted, bool needs_charset) {
  return json.set("charset", needs_charset ? kAnyBytesCharset : std::string_view(wanted.charset))
      .set("needs_charset", needs_charset);
}

Json read_study(std::string bytes, PositionRequest wanted) {
  GamePicker picker(wanted);
  for_each_served_game(std::move(bytes), wanted, picker.visitor());
  ReadGame read = picker.take();
  const bool needs_charset = read.needs_charset;
  if (read.format == GameFormat::lib) {
    wanted.move_count = 0;  // it opens at its start
    wanted.size.reset();
  }
  LoadedGame loaded = load_game(std::move(read), wanted);
  if (wanted.move_count && loaded.format != GameFormat::lib && loaded.format != GameFormat::sgf) {
    loaded.tree = only_the_game(loaded);
    set_outcome(loaded.tree, Outcome::unknown);
  }
  Json json = study_to_json(std::move(loaded));
  json.set("games", picker.games());
  if (needs_charset) add_charset(json, wanted, true);
  return json;
}

Json flat_tree_to_json(ReadGame game, const PositionRequest& wanted, std::size_t& nodes) {
  require_size_of(game.tree, wanted);
  const ChosenRule chosen = choose_rule(game, wanted);
  const GameTree& tree = game.tree;
  return Json::object()
      .set("rule", rule_name(chosen.rule))
      .set("rule_assumed", chosen.is_assumed)
      .set("width", tree.width())
      .set("height", tree.height())
      .set("black", player_name(tree, Colour::black))
      .set("white", player_name(tree, Colour::white))
      .set("winner", winner_to_json(recorded_result(tree)))
      .set("node_count", tree.node_count())
      .set("warnings", Json::array_of(game.warnings))
      .set("nodes", format_flat_nodes(tree, nodes));
}

Json read_flat(std::string bytes, const PositionRequest& wanted, bool wants_all) {
  Json json = Json::object().set("format", 1);
  Json trees = Json::array();
  std::size_t nodes = 0;
  bool needs_charset = false;
  const GameVisitor add = [&](ReadGame&& game) {
    if (trees.items().size() == kMaxFlatGames) {
      throw InputError("it holds more than " + std::to_string(kMaxFlatGames) + " games");
    }
    json.set("file_format", format_name(game.format));
    needs_charset = needs_charset || game.needs_charset;
    trees.push(flat_tree_to_json(std::move(game), wanted, nodes));
  };
  GamePicker picker(wanted);
  for_each_served_game(std::move(bytes), wanted, wants_all ? add : picker.visitor());
  if (!wants_all) add(picker.take());
  json.set("games", wants_all ? trees.items().size() : picker.games());
  add_charset(json, wanted, needs_charset).set("trees", std::move(trees));
  return json;
}

// Gives the tree the request's rule, if it has one, and the result on the board if none is
// recorded.
GameTree completed(GameTree tree, const Json& request) {
  const Rule usual = usual_game_of(request).usual.rule;
  const Rule rule =
      given(request, "rule") != nullptr ? usual : named_rule(tree).rule.value_or(usual);
  // A file that named no rule is left so, as long as its next reader will assume the same.
  if (!is_set(request, "rule_assumed") || rule != Rule::freestyle) set_rule(tree, rule);
  if (!game_information(tree, "RE").empty()) return tree;
  try {
    const Line line = main_line(tree);
    Game game(rule, tree.width(), tree.height(), line.start);
    game.replay(line.moves);
    set_outcome(tree, game.result().outcome);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): such a line has no result
  }
  return tree;
}

GameTree flat_tree_of(const Json& item, std::size_t& nodes) {
  const GameKind kind = usual_game_of(item).usual;
  const Json& text = required(item, "nodes");
  return about_key("nodes", [&] { return parse_flat_nodes(text.text(), kind, nodes); });
}

}  // namespace

std::string base64_of(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      bits = bits << 8 | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0);
    }
    for (std::size_t i = 0; i < 4; ++i) {
      text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
    }
  }
  return text;
}

void read_served_file(const Json& request, std::string bytes, const ServedFileReader& read) {
  const PositionRequest wanted = read_request_of(request);
  const char* const key = given(request, "base64") != nullptr ? "base64" : "text";
  const std::string name = text_or(request, "name", key);
  const std::string prefix = name.empty() ? "" : name + ": ";
  try {
    if (bytes.size() > kMaxServedFileBytes) throw InputError("it is larger than 16 MB");
    if (trim(bytes).empty()) throw InputError("it is empty");
    read(std::move(bytes), wanted);
  } catch (const RequestError& error) {
    throw InputError(prefix + error.what() + "; " +
                     kRemedyNames.at(static_cast<std::size_t>(error.remedy())));
  } catch (const InputError& error) {
    throw InputError(prefix + error.what());
  }
}

Json read_to_json(const Json& request, std::string bytes) {
  const bool is_flat = is_set(request, "flat");
  Json json;
  read_served_file(request, std::move(bytes), [&](std::string file, const PositionRequest& wanted) {
    json = is_flat ? read_flat(std::move(file), wanted, wants_all_games(request))
                   : read_study(std::move(file), wanted);
  });
  return json;
}

Json write_to_json(const Json& request) {
  const GameFormat target = parsed_or(request, "to", "sgf", parse_target);
  std::string file;
  GameWriter writer(target, text_or(request, "charset"),
                    [&](std::string_view part) { file += part; });
  const Json* trees = given(request, "trees");
  if (trees == nullptr) {
    writer.add(completed(tree_of_study(request), request));
  } else {
    std::size_t nodes = 0;
    about_key("trees", [&] {
      if (trees->items().empty()) throw InputError("there is no game to write");
      for (const Json& item : trees->items())
        writer.add(completed(flat_tree_of(item, nodes), item));
    });
  }
  const Warnings warnings = writer.finish();
  if (trees == nullptr && given(request, "to") == nullptr) return file;
  Json json = Json::object();
  target == GameFormat::lib ? json.set("base64", base64_of(file))
                            : json.set("text", std::move(file));
  json.set("warnings", Json::array_of(warnings));
  return json;
}

Json conversion_to_json(std::size_t games, const std::vector<std::string>& warnings) {
  return Json::object()
      .set("format", 1)
      .set("games", games)
      .set("warnings", Json::array_of(warnings));
}

}  // namespace fivefold
