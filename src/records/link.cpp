#include "records/link.h"

#include <set>

#include "game/game_kind.h"
#include "game/notation.h"
#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {
namespace {

void take_link_field(GameRecord& record, std::string_view key, std::string_view value) {
  if (key == "rule") {
    record.rule = parse_rule(value);
  } else if (key == "size") {
    GameKind kind;
    kind.set_size(std::string(value));
    record.width = kind.width;
    record.height = kind.height;
  } else if (key == "black" || key == "white") {
    record.start.stones(parse_colour(key)) = parse_moves(value);
  } else if (key == "to_move") {
    record.start.to_move = parse_colour(value);
  } else if (key == "moves") {
    for (const Cell cell : parse_moves(value)) record.moves.push_back({cell, 0, ""});
  } else {
    throw InputError("the link's " + quote(key) + " is not understood");
  }
}

}  // namespace

std::optional<GameRecord> parse_position_link(std::string_view text) {
  constexpr std::size_t kLongestLink = 1 << 16;
  text = trim(text);
  const std::size_t mark = text.find("#rule=");
  if (mark == std::string_view::npos || text.find('\n') != std::string_view::npos) {
    return std::nullopt;
  }
  if (text.size() > kLongestLink) throw InputError("a link may have 64 KB");
  GameRecord record;
  std::set<std::string_view> keys;
  for (const std::string_view field : split(text.substr(mark + 1), '&')) {
    const std::string_view key = field.substr(0, field.find('='));
    if (!keys.insert(key).second) throw InputError("the link has " + quote(key) + " twice");
    take_link_field(record, key, field.substr(std::min(key.size() + 1, field.size())));
  }
  if (!record.start.is_blank() && !keys.contains("to_move")) {
    throw InputError("the link sets up stones, and lacks 'to_move'");
  }
  check_cells(record);
  return record;
}

}  // namespace fivefold
