// A position as a diagram for print: SVG in black and white.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "game/game.h"
#include "records/properties.h"

namespace fivefold {

constexpr std::size_t kMaxFigureLabelLetters = 4;
constexpr std::size_t kMaxCaptionBytes = 1000;

enum class MarkShape : std::uint8_t { triangle, square, circle, cross };

struct FigureMark {
  Cell cell;
  MarkShape shape = MarkShape::triangle;
};

// All cells are on the board. A cell shows its label, or else its mark, or else its number.
struct Figure {
  // The game's position, without numbers.
  Figure(const Game& game, Notation names);

  // Numbers the game's moves, from the one with this index on.
  void number_moves(const Game& game, std::size_t first);

  // Adds stones from the side to move on, and numbers them on from the last, or from 1.
  void add_line(std::span<const Cell> line);

  Board board;
  Colour to_move;
  Notation notation;
  std::size_t first_number = 1;
  std::vector<Cell> numbered;  // a pass has its number in a note
  std::vector<Label> labels;
  std::vector<FigureMark> marks;
  std::string caption;
};

std::string format_svg(const Figure& figure);

}  // namespace fivefold
