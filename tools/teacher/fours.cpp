#include "tools/teacher/fours.h"

#include "lines/tactics.h"

namespace fivefold::teacher {
namespace {

class VcfSearch {
 public:
  VcfSearch(Position& position, Effort effort)
      : position_(position),
        fours_left_(effort == Effort::quick ? 16 : 200),
        // Any four may win if its block can be a foul.
        tries_plain_fours_(effort == Effort::thorough ||
                           position.has_fouls(other(position.mover()))) {}

  bool attack() {
    if (find_static_win(position_)) return true;
    if (position_.ply() + 2 > kMaxPlies) return false;
    if (faces_four(position_)) {
      CellSet blocks = find_blocks(position_);
      blocks &= find_fours(position_);
      return any_wins(blocks);
    }
    return any_wins(making(Threat::four_three)) || any_wins(making(Threat::four_and_more)) ||
           (tries_plain_fours_ && any_wins(making(Threat::four)));
  }

 private:
  CellSet making(Threat threat) const { return position_.cells_making(threat, position_.mover()); }

  bool any_wins(const CellSet& fours) {
    for (const CellId cell : fours) {
      if (fours_left_ == 0) return false;
      if (position_.is_forbidden(cell)) continue;
      --fours_left_;
      const TrialMove four(position_, cell);
      if (every_block_loses()) return true;
    }
    return false;
  }

  bool every_block_loses() {
    if (!faces_four(position_) || !making(Threat::five).empty()) return false;
    for (const CellId cell : find_blocks(position_)) {
      if (position_.is_forbidden(cell)) continue;
      const TrialMove block(position_, cell);
      if (!attack()) return false;
    }
    return true;
  }

  Position& position_;
  int fours_left_;
  bool tries_plain_fours_;
};

}  // namespace

bool wins_by_fours(Position& position, Effort effort) {
  return VcfSearch(position, effort).attack();
}

}  // namespace fivefold::teacher
