#include "openings/named.h"

#include <array>

#include "game/symmetry.h"

namespace fivefold {
namespace {

constexpr auto kNamedOpenings = std::to_array<NamedOpening>({
    {"D1", "Kansei", "h8h9h10"},    {"D2", "Keigetsu", "h8h9i10"}, {"D3", "Sosei", "h8h9j10"},
    {"D4", "Kagetsu", "h8h9i9"},    {"D5", "Zangetsu", "h8h9j9"},  {"D6", "Ugetsu", "h8h9i8"},
    {"D7", "Kinsei", "h8h9j8"},     {"D8", "Shogetsu", "h8h9h7"},  {"D9", "Kyugetsu", "h8h9i7"},
    {"D10", "Shingetsu", "h8h9j7"}, {"D11", "Zuisei", "h8h9h6"},   {"D12", "Sangetsu", "h8h9i6"},
    {"D13", "Yusei", "h8h9j6"},     {"I1", "Chosei", "h8i9j10"},   {"I2", "Kyogetsu", "h8i9j9"},
    {"I3", "Kosei", "h8i9j8"},      {"I4", "Suigetsu", "h8i9j7"},  {"I5", "Ryusei", "h8i9j6"},
    {"I6", "Ungetsu", "h8i9i8"},    {"I7", "Hogetsu", "h8i9i7"},   {"I8", "Rangetsu", "h8i9i6"},
    {"I9", "Gingetsu", "h8i9h7"},   {"I10", "Myojo", "h8i9h6"},    {"I11", "Shagetsu", "h8i9g7"},
    {"I12", "Meigetsu", "h8i9g6"},  {"I13", "Suisei", "h8i9f6"},
});

}  // namespace

std::span<const NamedOpening> named_openings() {
  return kNamedOpenings;
}

std::string opening_title(const Game& game) {
  if (game.rule() != Rule::renju || !game.start().is_blank() || game.moves().size() < 3) return "";
  const Board usual(15, 15);
  std::vector<Cell> moves(game.moves().begin(), game.moves().begin() + 3);
  for (Cell& cell : moves) cell = cell - game.board().centre() + usual.centre();
  if (moves[0] != usual.centre()) return "";
  for (const NamedOpening& opening : kNamedOpenings) {
    const std::vector<Cell> stones = parse_moves(opening.moves);
    for (const Symmetry symmetry : symmetries_of_grid(usual)) {
      if (symmetry.image_of(stones, usual) == moves) return opening.title();
    }
  }
  return "";
}

}  // namespace fivefold
