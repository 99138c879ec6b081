#include "lines/position.h"

#include <cassert>

#include "support/random.h"

namespace fivefold {
namespace {

constexpr std::uint64_t kWhiteToMoveKey = scramble(~std::uint64_t{0});

constexpr std::uint64_t stone_key(CellId cell, Stone stone) {
  return scramble(0x9e3779b97f4a7c15 * (4 * cell + static_cast<int>(stone)));
}

// For a set of WindowCells with 16 bits a direction: how far each bit's cell is from the centre.
constexpr std::array<std::int16_t, 64> kWatcherSteps = [] {
  std::array<std::int16_t, 64> steps{};
  for (int bit = 0; bit < 64; ++bit) {
    steps[bit] = static_cast<std::int16_t>(step_from(0, bit / 16, bit % 16 - kReach));
  }
  return steps;
}();

// Puts a new window, and the shapes that go with it, in place of one direction's old ones.
void set_window(CellLines& lines, const LineTable& table, int direction, Window window) {
  lines.windows ^= static_cast<std::uint64_t>(lines.window(direction) ^ window) << (16 * direction);
  lines.shapes = (lines.shapes & ~(0xf000fU << (4 * direction))) | table.both_shapes(window)
                                                                       << (4 * direction);
}

}  // namespace

Position::Position(const LineTable& table, const Situation& situation)
    : versions_(kMaxVersions + 1), changes_(kMaxVersions + 1) {
  set_up(table, situation);
}

void Position::set_up(const LineTable& table, const Situation& situation) {
  assert(table.rule() == situation.rule);
  table_ = &table;
  width_ = situation.board.width();
  height_ = situation.board.height();
  mover_ = situation.to_move;
  ply_ = 0;
  const std::vector<Cell>& moves = situation.moves;
  for (std::size_t age = 0; age < earlier_moves_.size(); ++age) {
    earlier_moves_[age] = age < moves.size() ? id_of(moves[moves.size() - 1 - age]) : kNoCell;
  }

  const std::uint64_t game_key = scramble(width_ << 16 | height_ << 8 | rule_number(table.rule()));
  plies_[0] = {game_key ^ (mover_ == Colour::white ? kWhiteToMoveKey : 0), ++stamps_};
  place_stones(situation.board);
  read_lines();
}

void Position::place_stones(const Board& board) {
  constexpr std::array<Slot, 4> kSlots = {Slot::empty, Slot::black, Slot::white, Slot::wall};
  bits_ = {};
  empty_ = {};
  stones_ = {};
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      const CellId cell = id_of({x, y});
      const Stone stone = board.at({x, y});
      bits_.exchange(cell, Slot::wall, kSlots[static_cast<int>(stone)]);
      (stone == Stone::none ? empty_ : stones_).insert(cell);
      if (stone != Stone::none) plies_[0].key ^= stone_key(cell, stone);
    }
  }
}

void Position::read_lines() {
  threat_cells_ = {};
  current_ = {};
  int version = 1;
  for (const CellId cell : empty_) {
    CellLines lines{.cell = static_cast<std::uint16_t>(cell)};
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      set_window(lines, *table_, direction,
                 table_->windows().from_bits(bits_.window_bits(cell, direction)));
    }
    if (const int threats = both_threats(lines.shapes)) move_between_sets(cell, 0, threats);
    current_[cell] = static_cast<std::uint16_t>(version);
    versions_[version++] = lines;
  }
  plies_[0].versions_end = version;
}

std::uint64_t Position::key_after(CellId cell) const {
  return key() ^ stone_key(cell, stone_of(mover_)) ^ kWhiteToMoveKey;
}

void Position::play(CellId cell) {
  assert(empty_.contains(cell) && ply_ < kMaxPlies);
  const Ply& before = plies_[ply_];
  Ply& ply = plies_[ply_ + 1];
  ply = {key_after(cell), ++stamps_, cell, before.versions_end, before.changes_end};

  bits_.exchange(cell, Slot::empty, slot_of(mover_));
  empty_.erase(cell);
  stones_.insert(cell);
  update_lines(cell, ply);
  for (int i = before.changes_end; i < ply.changes_end; ++i) {
    move_between_sets(changes_[i].cell, changes_[i].before, changes_[i].after);
  }
  mover_ = other(mover_);
  ++ply_;
}

// Most of the search's time is spent here. The work is one loop without a branch in its body,
// because a mispredicted branch costs more than a cell does.
void Position::update_lines(CellId cell, Ply& ply) {
  const LineTable& table = *table_;
  CellLines* const versions = versions_.data();
  ThreatChange* const changes = changes_.data();
  int version = ply.versions_end;
  int change = ply.changes_end;
  const auto stack = [&](CellId at, CellLines lines, std::uint32_t old_shapes) {
    lines.previous = current_[at];
    current_[at] = static_cast<std::uint16_t>(version);
    versions[version++] = lines;
    const ThreatChange threats = {lines.cell, both_threats(old_shapes), both_threats(lines.shapes)};
    changes[change] = threats;
    change += threats.before != threats.after ? 1 : 0;
  };

  std::array<std::uint64_t, kDirectionCount> around{};
  std::uint64_t watchers = 0;
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    around[direction] = bits_.around(cell, direction);
    watchers |= std::uint64_t{table.windows().watchers(around[direction] >> (2 * kReach))}
                << (16 * direction);
  }

  stack(cell, {.cell = static_cast<std::uint16_t>(cell)}, lines(cell).shapes);
  for (; watchers != 0; watchers &= watchers - 1) {
    const unsigned bit = std::countr_zero(watchers);
    const CellId at = cell + kWatcherSteps[bit];
    CellLines lines = versions[current_[at]];
    const std::uint32_t old_shapes = lines.shapes;
    set_window(lines, table, static_cast<int>(bit / 16),
               table.windows().from_bits(around[bit / 16] >> (2 * (bit % 16))));
    stack(at, lines, old_shapes);
  }
  ply.versions_end = version;
  ply.changes_end = change;
}

void Position::undo() {
  assert(ply_ > 0);
  const Ply& ply = plies_[ply_];
  const Ply& before = plies_[--ply_];
  mover_ = other(mover_);
  for (int i = before.changes_end; i < ply.changes_end; ++i) {
    move_between_sets(changes_[i].cell, changes_[i].after, changes_[i].before);
  }
  for (int i = before.versions_end; i < ply.versions_end; ++i) {
    current_[versions_[i].cell] = versions_[i].previous;
  }
  stones_.erase(ply.move);
  empty_.insert(ply.move);
  bits_.exchange(ply.move, Slot::empty, slot_of(mover_));
}

std::uint8_t Position::both_threats(std::uint32_t shapes) const {
  const Threat black = table_->threat(static_cast<Shapes>(shapes), Colour::black);
  const Threat white = table_->threat(static_cast<Shapes>(shapes >> 16), Colour::white);
  return static_cast<std::uint8_t>(static_cast<int>(black) | static_cast<int>(white) << 4);
}

// The sets for Threat::none take the same steps, which saves a branch, but mean nothing.
void Position::move_between_sets(CellId cell, int from, int to) {
  threat_cells_[0][from & 15].erase(cell);
  threat_cells_[1][from >> 4].erase(cell);
  threat_cells_[0][to & 15].insert(cell);
  threat_cells_[1][to >> 4].insert(cell);
}

}  // namespace fivefold
