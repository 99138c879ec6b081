#include "records/sgf.h"

#include <optional>

#include "records/sgf_game.h"
#include "records/sgf_scanner.h"

namespace fivefold {
namespace {

// The main line takes the first branch at every fork, so it ends at the first closing bracket.
class MainLines : public SgfListener {
 public:
  std::vector<GameRecord> take() { return std::move(records_); }

 private:
  void begin_game() override {
    game_.emplace(records_.emplace_back(), set_up_points_);
    on_main_line_ = true;
  }
  void end_game() override { game_->finish(); }
  void end_variation() override { on_main_line_ = false; }
  void property(const std::string& name, const std::string& value) override {
    if (on_main_line_) game_->apply(name, value);
  }

  std::vector<GameRecord> records_;
  std::optional<SgfGame> game_;
  bool on_main_line_ = true;
  std::size_t set_up_points_ = 0;
};

}  // namespace

std::vector<GameRecord> parse_sgf(std::string_view text) {
  MainLines games;
  scan_sgf(text, games);
  return games.take();
}

}  // namespace fivefold
