// What Python's Game calls through ctypes: src/fivefold/_native.py is the other side. The service
// would replay the whole game for each move, which is too slow for a learning agent.
#include <optional>

#include "lines/position.h"
#include "service/description.h"
#include "service/position.h"
#include "service/service.h"

namespace fivefold {

class PythonReferee {
 public:
  explicit PythonReferee(LoadedGame loaded) : loaded_(std::move(loaded)) {}
  PythonReferee(const PythonReferee& other) : loaded_(other.loaded_) {}

  const Game& game() const { return loaded_.game; }

  // Throws InputError.
  void play(std::string_view name) {
    const std::vector<Cell> cells =
        name == "pass" ? std::vector{kPass} : loaded_.notation.locate(parse_moves(name));
    if (cells.size() != 1) throw InputError("expected one move, as in h8");
    if (cells[0] == kPass) {
      loaded_.game.replay(cells, loaded_.notation);
    } else {
      loaded_.game.play_all(cells, loaded_.notation);
    }
    if (fast_ && fast_->ply() < kMaxPlies && cells[0] != kPass && !game().is_over()) {
      fast_->play(id_of(cells[0]));
    } else {
      fast_.reset();
    }
  }

  void undo() {
    if (game().moves().empty()) throw InputError("there is no move to take back");
    loaded_.game.undo();
    if (fast_ && fast_->ply() > 0) {
      fast_->undo();
    } else {
      fast_.reset();
    }
  }

  // A byte for each cell, in reading order.
  template <class Value>
  void fill(char* bytes, const Value& value) const {
    const Board& board = game().board();
    for (int y = 0; y < board.height(); ++y) {
      for (int x = 0; x < board.width(); ++x) *bytes++ = static_cast<char>(value(Cell{x, y}));
    }
  }

  void fill_legal(char* bytes) {
    const bool is_open = !game().is_over();
    const bool may_foul = is_open && has_fouls(game().rule(), game().to_move());
    if (may_foul && !fast_) {
      static const LineTable table(Rule::renju);
      fast_.emplace(table, situation_of(game()));
    }
    fill(bytes, [&](Cell cell) {
      return is_open && game().board().is_empty(cell) &&
             !(may_foul && fast_->is_forbidden(id_of(cell)));
    });
  }

  Json position() const {
    return game_to_json(loaded_).set("moves", moves_to_json(game().moves(), loaded_.notation));
  }

  Json cell_names() const {
    const Board empty(game().board().width(), game().board().height());
    return moves_to_json(empty.cells_with(Stone::none), loaded_.notation);
  }

  // Null, or else the cause of the failure, which lasts until the next text is given.
  template <class Work>
  const char* attempt(const Work& work) noexcept {
    try {
      try {
        work();
        return nullptr;
      } catch (const InputError& error) {
        return (text_ = error.what()).c_str();
      }
    } catch (const std::bad_alloc&) {
      return "out of memory";
    }
  }

  // Null if memory has run out.
  const char* text_of(Json (PythonReferee::*json)() const) noexcept {
    return attempt([&] { text_ = (this->*json)().dump(); }) == nullptr ? text_.c_str() : nullptr;
  }

 private:
  LoadedGame loaded_;
  // Finds renju's fouls at a glance. It follows the game for as long as it can, and is then made
  // anew when it is next needed.
  std::optional<Position> fast_;
  std::string text_;
};

extern "C" {

// From a position of the service. Null if that is wrong, and the service then says why.
PythonReferee* fivefold_referee_open(const char* position) {
  try {
    const Json request = Json::parse(position);
    refuse_unknown_keys("describe", request);
    return new PythonReferee(position_of(request));
  } catch (const std::exception&) {
    return nullptr;
  }
}

PythonReferee* fivefold_referee_copy(const PythonReferee* referee) {
  try {
    return new PythonReferee(*referee);
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void fivefold_referee_close(PythonReferee* referee) {
  delete referee;
}

const char* fivefold_referee_play(PythonReferee* referee, const char* move) {
  return referee->attempt([&] { referee->play(move); });
}

const char* fivefold_referee_undo(PythonReferee* referee) {
  return referee->attempt([&] { referee->undo(); });
}

// Twice the Outcome, and one more if White is to move.
int fivefold_referee_status(const PythonReferee* referee) {
  const Game& game = referee->game();
  return 2 * static_cast<int>(game.result().outcome) + index_of(game.to_move());
}

// 0 for an empty cell, 1 for Black's and 2 for White's.
void fivefold_referee_stones(const PythonReferee* referee, char* cells) {
  referee->fill(cells, [&](Cell cell) {
    const Stone stone = referee->game().board().at(cell);
    return stone == Stone::none ? 0 : stone == Stone::black ? 1 : 2;
  });
}

// 1 for each cell that the mover may play on.
const char* fivefold_referee_legal_cells(PythonReferee* referee, char* cells) {
  return referee->attempt([&] { referee->fill_legal(cells); });
}

// As the service has it, but with the moves as a list.
const char* fivefold_referee_position(PythonReferee* referee) {
  return referee->text_of(&PythonReferee::position);
}

const char* fivefold_referee_cell_names(PythonReferee* referee) {
  return referee->text_of(&PythonReferee::cell_names);
}
}

}  // namespace fivefold
