#include "engine/options.h"

#include <algorithm>
#include <array>
#include <limits>
#include <string>

#include "book/book.h"
#include "support/cause.h"
#include "support/charset.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();

std::int64_t read_number(std::string_view text, std::int64_t low, std::int64_t high = kLargest) {
  const std::optional<std::int64_t> number = parse_integer(text);
  if (!number) throw InputError(quote(text) + " is not a whole number");
  if (*number < low) throw InputError(quote(text) + " is below " + std::to_string(low));
  if (*number > high) throw InputError(quote(text) + " is above " + std::to_string(high));
  return *number;
}

int read_int(std::string_view text, int low, int high) {
  return static_cast<int>(read_number(text, low, high));
}

// Clamped, so that no sum of times can overflow.
Milliseconds read_time(std::string_view text, std::int64_t low = 0) {
  constexpr std::int64_t kLongest = std::numeric_limits<std::int32_t>::max();
  return Milliseconds(std::clamp(read_number(text, low), -kLongest, kLongest));
}

// Some managers write "no limit" as -1.
std::int64_t read_limit(std::string_view text, std::int64_t cap = kLargest) {
  return std::clamp<std::int64_t>(read_number(text, -1), 0, cap);
}

bool read_switch(std::string_view text) {
  const std::string word = to_lower(text);
  if (word == "1" || word == "true" || word == "on" || word == "yes") return true;
  if (word == "0" || word == "false" || word == "off" || word == "no") return false;
  throw InputError(quote(text) + " is neither 0 nor 1");
}

// Lower case, with `-` and `_` both written as `separator`.
std::string spelt_with(char separator, std::string_view text) {
  std::string name = to_lower(trim(text));
  std::replace(name.begin(), name.end(), separator == '-' ? '_' : '-', separator);
  return name;
}

PlayerKind read_player(std::string_view text) {
  const std::string name = spelt_with('-', text);
  if (name == "search") return PlayerKind::search;
  if (name == "line-score") return PlayerKind::line_score;
  if (name == "ray-weight") return PlayerKind::ray_weight;
  throw InputError(quote(text) + " is not search, line-score or ray-weight");
}

// A continuous game needs no setting: its dead stones arrive with the position.
Rule read_rule(std::string_view text) {
  constexpr std::int64_t kContinuousBit = 2;
  constexpr std::int64_t kRenjuAndExactlyFive = 5;
  if (const std::optional<std::int64_t> number = parse_integer(text)) {
    const std::int64_t bits = *number & ~kContinuousBit;
    if (bits == kRenjuAndExactlyFive) return Rule::renju;
    if (const std::optional<Rule> rule = rule_from_number(bits)) return *rule;
  }
  return parse_rule(text);
}

constexpr auto kOptionTable = std::to_array<Option>({
    {"player", "NAME", "search (the default), or the weak line-score or ray-weight",
     [](Options& o, std::string_view v) { o.player = read_player(v); }},
    {"strength", "0-100", "from a beginner's opponent to full strength (the default)",
     [](Options& o, std::string_view v) { o.strength = read_int(v, 0, kFullStrength); }},
    {"contempt", "0-100", "how hard to avoid a draw, against a weaker opponent (default 0)",
     [](Options& o, std::string_view v) { o.contempt = read_int(v, 0, 100); }},
    {"rule", "RULE",
     "freestyle (0, the default), standard (1), renju (4), caro-overline (8), "
     "caro (9)",
     [](Options& o, std::string_view v) { o.rule = read_rule(v); }},
    {"timeout_turn", "MS", "time for a move; 0 for instant moves. With no limit at all, 2000",
     [](Options& o, std::string_view v) { o.timeout_turn = read_time(v); }},
    {"timeout_match", "MS", "time for all the engine's moves in a game; 0 for no limit",
     [](Options& o, std::string_view v) { o.timeout_match = read_time(v); }},
    {"time_left", "MS", "what is left of timeout_match",
     [](Options& o, std::string_view v) { o.time_left = read_time(v, -kLargest); }},
    {"time_increment", "MS", "what the manager adds to time_left for each move",
     [](Options& o, std::string_view v) { o.time_increment = read_time(v); }},
    {"max_depth", "N", "depth limit; 0 for none",
     [](Options& o, std::string_view v) { o.max_depth = static_cast<int>(read_limit(v, 1024)); }},
    {"max_node", "N", "node limit; 0 for none",
     [](Options& o, std::string_view v) { o.max_node = read_limit(v); }},
    {"max_memory", "BYTES", "limit for the whole process; 0 for none",
     [](Options& o, std::string_view v) { o.max_memory = read_limit(v); }},
    {"hash_size", "KIB", "size of the table; 0 to follow max_memory, or 128 MB without it",
     [](Options& o, std::string_view v) {
       o.hash_size = read_number(v, 0, 1 << kMaxHashSizeLog2);
     }},
    {"thread_num", "N", "search threads (default 1)",
     [](Options& o, std::string_view v) { o.thread_num = read_int(v, 1, kMaxThreads); }},
    {"pondering", "0|1", "1 to think on the opponent's time",
     [](Options& o, std::string_view v) { o.pondering = read_switch(v); }},
    {"show_detail", "0-3", "live output for Yixin-Board: 1 REALTIME lines, 2 INFO lines, 3 both",
     [](Options& o, std::string_view v) { o.show_detail = read_int(v, 0, 3); }},
    {"weights", "FILE", "a network from fivefold-train, in place of the built-in one",
     [](Options& o, std::string_view v) { o.weights = read_nnue(to_path(v)); }},
    {"book", "FILE", "a book from 'fivefold book' to play from; an empty name for none",
     [](Options& o, std::string_view v) {
       o.book = v.empty() ? nullptr : std::make_shared<Book>(to_path(v));
     }},
    {"library_charset", "NAME", "of the texts in the RenLib files of yxlibtodb, such as GBK",
     [](Options& o, std::string_view v) {
       if (!v.empty()) to_utf8("", v);  // throws if the system lacks it
       o.library_charset = v;
     }},
    {"seed", "N",
     "fixes the choice among even openings, and of weaker moves (default: a new one each time)",
     [](Options& o, std::string_view v) { o.seed = read_number(v, 0); }},
});

}  // namespace

std::span<const Option> option_table() {
  return kOptionTable;
}

const Option* find_option(std::string_view key) {
  const std::string name = spelt_with('_', key);
  for (const Option& option : kOptionTable) {
    if (option.key == name) return &option;
  }
  return nullptr;
}

void set_option(Options& options, const Option& option, std::string_view value) {
  try {
    option.set(options, value);
  } catch (const std::exception& error) {
    throw InputError(cause_of(error));
  }
}

}  // namespace fivefold
