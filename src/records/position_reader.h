// The one way from what a user brings to a game: moves, a link, or the bytes of a game file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "game/game_kind.h"
#include "records/game_record.h"
#include "support/input_error.h"

namespace fivefold {

// What the user has said besides.
struct PositionRequest {
  GameKind usual;  // for what neither the user nor the input says
  std::optional<Rule> rule;
  std::optional<GameKind> size;  // its rule plays no part
  bool file_prevails = false;    // a file's own size and rule number count before those two
  RowOrigin rows = RowOrigin::top;
  std::size_t game_number = 1;
  std::optional<std::size_t> move_count;  // take only the first so many
};

struct LoadedGame {
  Game game;
  Notation notation;
  GameRecord record;      // the names and the result, if the input gave any, and all warnings
  bool is_whole = false;  // the game was finished, and all of it was asked for
};

// A refusal that another request would mend. The caller knows how its user can make one.
class RequestError : public InputError {
 public:
  enum class Remedy : std::uint8_t { other_rule, other_size, size_of_file, fewer_moves, diagram };

  RequestError(const std::string& cause, Remedy remedy) : InputError(cause), remedy_(remedy) {}
  Remedy remedy() const { return remedy_; }

 private:
  Remedy remedy_;
};

// A file's last move is left out of the game if it lost by being forbidden. Throws InputError.
LoadedGame read_position(std::string bytes, const PositionRequest& request);

// The cells are as parse_moves() gives them, and are placed as `request.rows` says.
LoadedGame diagram_position(const Diagram& named, const PositionRequest& request);

}  // namespace fivefold
