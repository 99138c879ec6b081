#include "records/svg.h"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <utility>

#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr int kPitch = 40;  // between two lines of the grid
constexpr int kStoneRadius = 19;
constexpr int kCaptionPitch = 26;
constexpr int kCaptionFont = 19;

int drawn_x(Cell cell) {
  return 60 + kPitch * cell.x;
}

int drawn_y(Cell cell) {
  return 28 + kPitch * cell.y;
}

std::string as_xml_text(std::string_view text) {
  return markup_text(text, kMaxCaptionBytes);
}

// In widths of a Latin letter. Those of three bytes and more are mostly East Asian, and wide.
int drawn_width(std::string_view text) {
  int width = 0;
  for (const char byte : text) {
    width += is_continuation(byte) ? 0 : static_cast<unsigned char>(byte) >= 0xe0 ? 2 : 1;
  }
  return width;
}

// At spaces, or within a word that is longer than a row.
std::vector<std::string> caption_rows(const std::string& caption, int most_width) {
  std::vector<std::string> rows;
  std::string row;
  for (const char byte : plain_line(caption, kMaxCaptionBytes)) {
    if (!is_continuation(byte) && drawn_width(row) >= most_width) {
      const std::size_t end = byte == ' ' ? row.size() : std::min(row.rfind(' '), row.size());
      rows.push_back(row.substr(0, end));
      row.erase(0, end + 1);
    }
    if (byte != ' ' || !row.empty()) row += byte;
  }
  if (!row.empty()) rows.push_back(row);
  return rows;
}

// "<name" and the attributes, for the caller to end.
std::string open_tag(const std::string& name,
                     std::initializer_list<std::pair<const char*, int>> attributes) {
  std::string tag = "<" + name;
  for (const auto& [key, value] : attributes) {
    tag.append(" ").append(key).append("=\"").append(std::to_string(value)).append("\"");
  }
  return tag;
}

std::string path_point(const char* command, int x, int y) {
  return command + std::to_string(x) + " " + std::to_string(y);
}

std::string disc(Cell cell, int radius, const std::string& style) {
  return open_tag("circle", {{"cx", drawn_x(cell)}, {"cy", drawn_y(cell)}, {"r", radius}}) + " " +
         style + "/>\n";
}

// Centred by its baseline, since not every viewer heeds `dominant-baseline`.
std::string lettering(int x, int y, int size, std::string_view text,
                      const std::string& style = "") {
  return open_tag("text", {{"x", x}, {"y", y + size * 36 / 100}, {"font-size", size}}) + style +
         ">" + as_xml_text(text) + "</text>\n";
}

std::string grid_of(const Board& board) {
  const Cell first = {0, 0};
  const Cell last = {board.width() - 1, board.height() - 1};
  std::string path;
  for (int x = 1; x < last.x; ++x) {
    path += path_point("M", drawn_x({x, 0}), drawn_y(first)) + "V" + std::to_string(drawn_y(last));
  }
  for (int y = 1; y < last.y; ++y) {
    path += path_point("M", drawn_x(first), drawn_y({0, y})) + "H" + std::to_string(drawn_x(last));
  }
  std::string svg = "<path d=\"" + path + "\" stroke=\"#000\"/>\n" +
                    open_tag("rect", {{"x", drawn_x(first)},
                                      {"y", drawn_y(first)},
                                      {"width", kPitch * last.x},
                                      {"height", kPitch * last.y}}) +
                    " fill=\"none\" stroke=\"#000\" stroke-width=\"2.5\"/>\n";
  std::vector<Cell> stars;
  if (std::min(last.x, last.y) >= 10) {
    stars = {{3, 3}, {last.x - 3, 3}, {3, last.y - 3}, {last.x - 3, last.y - 3}};
  }
  if (last.x % 2 == 0 && last.y % 2 == 0) stars.push_back(board.centre());
  for (const Cell star : stars) svg += disc(star, 4, "fill=\"#000\"");
  return svg;
}

std::string coordinates_of(const Figure& figure) {
  constexpr int kSize = 17;
  constexpr int kGap = 37;
  const int bottom = drawn_y({0, figure.board.height() - 1});
  std::string svg;
  for (int x = 0; x < figure.board.width(); ++x) {
    svg += lettering(drawn_x({x, 0}), bottom + kGap - 3, kSize, format_column(x));
  }
  for (int y = 0; y < figure.board.height(); ++y) {
    svg += lettering(drawn_x({0, y}) - kGap, drawn_y({0, y}), kSize,
                     std::to_string(figure.notation.row_number(y)));
  }
  return svg;
}

std::string stones_of(const Board& board) {
  std::string svg = "<g stroke=\"#000\" stroke-width=\"1.5\">\n";
  for (const Cell cell : board.cells_with(Stone::black)) {
    svg += disc(cell, kStoneRadius, "fill=\"#000\"");
  }
  for (const Cell cell : board.cells_with(Stone::white)) {
    svg += disc(cell, kStoneRadius, "fill=\"#fff\"");
  }
  return svg + "</g>\n";
}

std::string ink_on(const Board& board, Cell cell) {
  return board.holds(cell, Stone::black) ? "\"#fff\"" : "\"#000\"";
}

std::string text_on(const Board& board, Cell cell, const std::string& text) {
  const int size = std::min(21, 52 / std::max(drawn_width(text), 1));
  return lettering(drawn_x(cell), drawn_y(cell), size, text, " fill=" + ink_on(board, cell));
}

std::string mark_on(const Board& board, FigureMark mark) {
  const std::string style = "fill=\"none\" stroke-width=\"2.5\" stroke=" + ink_on(board, mark.cell);
  const std::string start = "<path d=\"" + path_point("M", drawn_x(mark.cell), drawn_y(mark.cell));
  switch (mark.shape) {
    case MarkShape::triangle: return start + "m0-11l10 17h-20z\" " + style + "/>\n";
    case MarkShape::square: return start + "m-8-8h16v16h-16z\" " + style + "/>\n";
    case MarkShape::cross: return start + "m-8-8l16 16m0-16l-16 16\" " + style + "/>\n";
    case MarkShape::circle: break;
  }
  return disc(mark.cell, 9, style);
}

std::string signs_of(const Figure& figure) {
  const Board& board = figure.board;
  std::map<Cell, std::string> signs;
  std::size_t number = figure.first_number;
  for (const Cell cell : figure.numbered) {
    if (cell != kPass) signs[cell] = text_on(board, cell, std::to_string(number));
    ++number;
  }
  for (const FigureMark mark : figure.marks) signs[mark.cell] = mark_on(board, mark);
  for (const Label& label : figure.labels)
    signs[label.cell] = text_on(board, label.cell, label.text);
  std::string svg;
  for (const auto& [cell, sign] : signs) {
    if (board.is_empty(cell)) svg += disc(cell, 15, "fill=\"#fff\"");  // clears the grid
    svg += sign;
  }
  return svg;
}

std::string note_on_passes(const Figure& figure) {
  std::string numbers;
  for (std::size_t i = 0; i < figure.numbered.size(); ++i) {
    if (figure.numbered[i] != kPass) continue;
    numbers += (numbers.empty() ? "" : ", ") + std::to_string(figure.first_number + i);
  }
  return numbers.empty() ? "" : numbers + ": pass";
}

}  // namespace

Figure::Figure(const Game& game, Notation names)
    : board(game.board()), to_move(game.to_move()), notation(names) {}

void Figure::number_moves(const Game& game, std::size_t first) {
  if (first >= game.moves().size()) return;
  first_number = first + 1;
  numbered.assign(game.moves().begin() + static_cast<std::ptrdiff_t>(first), game.moves().end());
}

void Figure::add_line(std::span<const Cell> line) {
  for (const Cell cell : line) {
    if (cell != kPass) board.set(cell, stone_of(to_move));
    to_move = other(to_move);
    numbered.push_back(cell);
  }
}

std::string format_svg(const Figure& figure) {
  constexpr int kLetterWidth = 11;
  const Board& board = figure.board;
  const Cell last = {board.width() - 1, board.height() - 1};
  const int width = drawn_x(last) + 28;
  int height = drawn_y(last) + 52;
  std::string words;
  for (const std::string& text : {figure.caption, note_on_passes(figure)}) {
    for (const std::string& row : caption_rows(text, width / kLetterWidth - 2)) {
      words += lettering(width / 2, height + kCaptionPitch / 2, kCaptionFont, row);
      height += kCaptionPitch;
    }
  }
  if (!words.empty()) height += 8;
  return open_tag("svg xmlns=\"http://www.w3.org/2000/svg\"",
                  {{"width", width}, {"height", height}}) +
         " viewBox=\"0 0 " + std::to_string(width) + " " + std::to_string(height) +
         "\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n" +
         "<title>" + as_xml_text(figure.caption.empty() ? "A position" : figure.caption) +
         "</title>\n" + open_tag("rect", {{"width", width}, {"height", height}}) +
         " fill=\"#fff\"/>\n" + grid_of(board) + coordinates_of(figure) + stones_of(board) +
         signs_of(figure) + words + "</svg>\n";
}

}  // namespace fivefold
