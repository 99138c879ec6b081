#include "records/sgf.h"

namespace fivefold {
namespace {

void append_property(std::string& text, std::string_view name, std::string_view value) {
  if (value.empty()) return;
  text.append(name) += '[';
  for (const char c : value) {
    if (c == ']' || c == '\\') text += '\\';
    text += c;
  }
  text += ']';
}

std::string sgf_point(Cell cell) {
  return {'[', kSgfLetters[cell.x], kSgfLetters[cell.y], ']'};
}

void append_start(std::string& text, const Diagram& start) {
  if (start.is_blank()) return;
  for (const Colour colour : kColours) {
    if (!start.stones(colour).empty()) text += colour == Colour::black ? "\nAB" : "\nAW";
    for (const Cell cell : start.stones(colour)) text += sgf_point(cell);
  }
  text += start.to_move == Colour::black ? "PL[B]" : "PL[W]";
}

std::string_view sgf_result(Outcome outcome) {
  switch (outcome) {
    case Outcome::black_won: return "B+1";
    case Outcome::white_won: return "W+1";
    case Outcome::draw: return "0";
    case Outcome::unknown: break;
  }
  return "";
}

}  // namespace

std::string format_sgf(const GameRecord& record) {
  std::string size = std::to_string(record.width);
  if (record.height != record.width) size += ":" + std::to_string(record.height);

  std::string text = "(;FF[4]GM[4]CA[UTF-8]";
  append_property(text, "GN", record.title);
  if (record.rule) append_property(text, "RU", std::to_string(rule_number(*record.rule)));
  append_property(text, "SZ", size);
  append_property(text, "PB", record.black);
  append_property(text, "PW", record.white);
  append_property(text, "RE", sgf_result(record.outcome));
  append_property(text, "GC", record.ending);
  append_start(text, record.start);
  for (std::size_t i = 0; i < record.moves.size(); ++i) {
    const RecordedMove& move = record.moves[i];
    text += record.start.mover(i) == Colour::black ? "\n;B" : ";W";
    text += sgf_point(move.cell);
    const std::string time = std::to_string(move.ms) + "ms";
    append_property(text, "C", move.comment.empty() ? time : time + " " + move.comment);
  }
  return text + ")\n\n";
}

}  // namespace fivefold
