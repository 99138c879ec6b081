#include "records/psq.h"

#include <algorithm>
#include <cassert>

#include "game/board.h"
#include "records/rule_words.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr std::string_view kPsqMark = "piskvorky";
constexpr std::size_t kLongestPsqName = 200;
constexpr std::size_t kMaxPsqBytes = std::size_t{1} << 20;  // a full board takes about 14 KB

// Reads "Piskvorky 15x15, 11:11, 0". True if the names come in the order White, Black.
bool read_psq_header(std::string_view line, GameRecord& record) {
  const std::string header = to_lower(line);
  if (header.starts_with(kPsqMark)) {
    const auto fields = split(std::string_view(header).substr(kPsqMark.size()), ',');
    const auto sides = split(fields[0], 'x');
    if (sides.size() == 2) {
      const Board board(parse_integer(sides[0]).value_or(0), parse_integer(sides[1]).value_or(0));
      record.width = board.width();
      record.height = board.height();
      return fields.size() > 2 && fields[2] == "1";
    }
  }
  throw InputError("expected a header such as 'Piskvorky 15x15, 11:11, 0', not " + quote(line));
}

std::optional<RecordedMove> psq_move(std::string_view line, int first_number = 1) {
  const auto fields = split(line, ',');
  if (fields.size() != 2 && fields.size() != 3) return std::nullopt;
  const auto x = parse_integer(fields[0]);
  const auto y = parse_integer(fields[1]);
  const auto ms = fields.size() == 3 ? parse_integer(fields[2]) : 0;
  if (!x || !y || !ms) return std::nullopt;
  const auto from_zero = [&](std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, -1, kMaxSide + 1)) - first_number;
  };
  return RecordedMove{{from_zero(*x), from_zero(*y)}, *ms, ""};
}

void drop_repeated_last_move(std::vector<RecordedMove>& moves) {
  const auto same_cell = [&](const RecordedMove& move) { return move.cell == moves.back().cell; };
  if (std::count_if(moves.begin(), moves.end(), same_cell) > 1) moves.pop_back();
}

// A name must not be mistaken for a blank line, a move or the status.
std::string psq_name(std::string_view name) {
  const std::string line = plain_line(name, kLongestPsqName);
  const bool is_unclear = line.empty() || parse_integer(split(line, ',')[0]);
  return is_unclear ? "_" + line : line;
}

using PsqLines = std::vector<std::string_view>;

// Those that are not blank.
PsqLines psq_lines(std::string_view text) {
  if (text.size() > kMaxPsqBytes) {
    throw InputError("larger than the limit of " + std::to_string(kMaxPsqBytes) +
                     " bytes for a psq file");
  }
  PsqLines lines = split(text, '\n');
  std::erase(lines, "");
  if (lines.empty()) throw InputError("the file is empty");
  return lines;
}

PsqLines first_psq_lines(std::string_view text) {
  const std::string_view start = trim(text).substr(0, 4096);
  return start.empty() ? PsqLines() : psq_lines(start);
}

// Returns the first line that is no move.
PsqLines::const_iterator read_psq_moves(const PsqLines& lines, std::size_t first_line,
                                        int first_number, GameRecord& record) {
  auto line = lines.begin() + std::min(first_line, lines.size());
  for (; line != lines.end(); ++line) {
    const auto move = psq_move(*line, first_number);
    if (!move) break;
    record.moves.push_back(*move);
  }
  return line;
}

[[noreturn]] void refuse_psq_line(std::string_view text, std::string_view line) {
  const auto number = 1 + std::count(text.data(), line.data(), '\n');
  throw InputError("line " + std::to_string(number) + ": expected a move such as 8,8,0, not " +
                   quote(line));
}

// The judge ends with the result and the league, as in "2,Renju".
void read_league(std::string_view line, GameRecord& record) {
  const std::size_t comma = line.find(',');
  if (comma == std::string_view::npos || !parse_integer(line.substr(0, comma))) return;
  const std::string_view league = line.substr(comma + 1);
  if (league.find_first_not_of("0123456789,.-_ ") == std::string_view::npos) return;
  record.rule_words = plain_line(league, kLongestPsqName);
  record.rule = rule_from_words(league);
}

}  // namespace

bool is_psq(std::string_view text) {
  const PsqLines lines = first_psq_lines(text);
  return !lines.empty() && (to_lower(lines[0]).starts_with(kPsqMark) || psq_move(lines[0]));
}

bool is_rec(std::string_view text) {
  const PsqLines lines = first_psq_lines(text);
  return lines.size() > 2 && !is_psq(lines[0]) && !is_psq(lines[1]) && psq_move(lines[2]);
}

GameRecord parse_psq(std::string_view text) {
  const PsqLines lines = psq_lines(text);
  GameRecord record;
  const bool white_is_first = read_psq_header(lines[0], record);
  const auto line = read_psq_moves(lines, 1, 1, record);
  // At most two names, a status and a result follow. Only the result, which comes after the status,
  // may look like a move.
  const auto trailing = lines.end() - line;
  const bool has_names = trailing >= 2 && !parse_integer(*line);
  if (trailing > 4 || (has_names && (psq_move(line[1]) || parse_integer(line[1])))) {
    refuse_psq_line(text, *line);
  }
  if (has_names) {
    record.black = plain_line(line[white_is_first ? 1 : 0], kLongestPsqName);
    record.white = plain_line(line[white_is_first ? 0 : 1], kLongestPsqName);
  }
  if (trailing > (has_names ? 2 : 1)) read_league(lines.back(), record);
  drop_repeated_last_move(record.moves);
  check_cells(record);
  return record;
}

GameRecord parse_rec(std::string_view text) {
  const PsqLines lines = psq_lines(text);
  GameRecord record;
  const auto line = read_psq_moves(lines, 2, 0, record);
  if (record.moves.empty()) throw InputError("expected two names, then moves such as 7,7,0");
  // Only a status may follow.
  if (line != lines.end() && (line + 1 != lines.end() || !parse_integer(*line)))
    refuse_psq_line(text, *line);
  record.black = plain_line(lines[0], kLongestPsqName);
  record.white = plain_line(lines[1], kLongestPsqName);
  int side = 20;
  for (const Cell cell : record.cells()) side = std::max({side, cell.x + 1, cell.y + 1});
  record.width = record.height = std::min(side, kMaxSide);
  check_cells(record);
  return record;
}

std::string format_psq(const GameRecord& record) {
  assert(record.start.is_blank());
  std::string text = "Piskvorky " + std::to_string(record.width) + "x" +
                     std::to_string(record.height) + ", 11:11, 0\r\n";
  for (const RecordedMove& move : record.moves) {
    text.append(std::to_string(move.cell.x + 1)).append(",");
    text.append(std::to_string(move.cell.y + 1)).append(",");
    text.append(std::to_string(move.ms)).append("\r\n");
  }
  return text + psq_name(record.black) + "\r\n" + psq_name(record.white) + "\r\n-1\r\n";
}

}  // namespace fivefold
