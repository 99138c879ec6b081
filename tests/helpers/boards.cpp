#include "helpers/boards.h"

#include <algorithm>

#include "game/notation.h"
#include "support/text.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

constexpr std::string_view kStoneLetters = ".XO#";

}  // namespace

std::ostream& operator<<(std::ostream& out, Cell cell) {
  return out << cell.x << ',' << cell.y;
}

std::ostream& operator<<(std::ostream& out, const Board& board) {
  for (int y = 0; y < board.height(); ++y) {
    out << '\n';
    for (int x = 0; x < board.width(); ++x) {
      out << kStoneLetters[static_cast<int>(board.at({x, y}))] << ' ';
    }
  }
  return out;
}

Cell cell_at(std::string_view name) {
  return parse_moves(name).at(0);
}

Board board_after(std::string_view moves, int width, int height) {
  Board board(width, height);
  Colour colour = Colour::black;
  for (const Cell cell : parse_moves(moves)) {
    board.set(cell, stone_of(colour));
    colour = other(colour);
  }
  return board;
}

Board drawn_board(const std::vector<std::string>& rows, int width, int height) {
  Board board(width, height);
  Cell cell;
  for (const std::string& row : rows) {
    for (const char letter : row) {
      const std::size_t stone = kStoneLetters.find(letter);
      if (stone != std::string_view::npos) board.set(cell, static_cast<Stone>(stone));
      if (!is_space(letter)) ++cell.x;
    }
    cell = {0, cell.y + 1};
  }
  return board;
}

Game crowded_game(Rule rule, int width, int height, int stones, Random& random) {
  Game game(rule, width, height);
  const int side = std::min({width, height, random.between(6, 10)});
  const Cell corner = {random.below(width - side + 1), random.below(height - side + 1)};
  for (int tries = 0; tries < 4 * stones && std::ssize(game.moves()) < stones; ++tries) {
    game.play(corner + Cell{random.below(side), random.below(side)});
    if (game.is_over()) game.undo();
  }
  return game;
}

Game wandering_game(const GameKind& kind, int stones, Random& random) {
  Game game = kind.new_game();
  game.play(game.board().centre());
  while (std::ssize(game.moves()) < stones && !game.is_over()) {
    const int count = static_cast<int>(game.moves().size());
    const int reach = count == 1 ? 1 : 2;
    const Cell from = game.moves()[random.below(count)];
    game.play({from.x + random.between(-reach, reach), from.y + random.between(-reach, reach)});
  }
  const auto outcome = static_cast<Outcome>(random.below(4));
  if (outcome != Outcome::unknown) game.declare({outcome, Ending::decision});
  return game;
}

std::filesystem::path test_data(std::string_view name) {
  return to_path(FIVEFOLD_TEST_DATA) / to_path(name);
}

std::vector<std::vector<std::string>> test_data_rows(std::string_view name) {
  const std::string text = read_text_file(test_data(name), 1 << 20);
  std::vector<std::vector<std::string>> rows;
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    if (!words.empty()) rows.emplace_back(words.begin(), words.end());
  }
  return rows;
}

}  // namespace fivefold
