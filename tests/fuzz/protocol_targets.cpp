// What the engine reads: a manager's lines and fivefold.ini.
#include <algorithm>
#include <array>

#include "fuzz/targets.h"
#include "helpers/scratch.h"
#include "protocol/conversation.h"

namespace fivefold {
namespace {

// These would open whichever file of this machine the fuzzer happens to name.
bool names_a_file(std::string_view text) {
  constexpr auto kWords = std::to_array<std::string_view>({"weights", "book", "yxsetdatabase"});
  const std::string lower = to_lower(text);
  return std::any_of(kWords.begin(), kWords.end(),
                     [&](std::string_view word) { return lower.find(word) != std::string::npos; });
}

// Whether the line sets an option that is valid but would make a run slow or large.
bool is_costly(std::string_view line, Options options) {
  const std::size_t info = to_lower(line).find("info");
  if (info == std::string::npos) return false;
  const Phrase setting = split_phrase(split_phrase(line.substr(info)).rest);
  const Option* const option = find_option(setting.word);
  if (option == nullptr) return false;
  const bool searched = options.player == PlayerKind::search;
  try {
    option->set(options, setting.rest);
  } catch (const InputError&) {
    return false;
  }
  if (!searched) return options.player == PlayerKind::search;
  return options.thread_num > 3 || options.hash_size > 1 << 16;
}

std::string without_costly_lines(std::string_view text, const Options& options) {
  std::string kept;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
    const std::string_view line = text.substr(0, length);
    if (!names_a_file(line) && !is_costly(line, options)) kept += line;
    text.remove_prefix(length);
  }
  return kept;
}

void check_reply(const std::string& reply) {
  constexpr auto kStarts = std::to_array<std::string_view>(
      {"OK", "ERROR ", "UNKNOWN ", "MESSAGE ", "INFO ", "FORBID ", "SWAP", "name=\""});
  const auto starts = [&](std::string_view start) { return reply.starts_with(start); };
  const bool is_move = !reply.empty() && reply.find_first_not_of("0123456789, ") == reply.npos;
  insist(is_move || std::any_of(kStarts.begin(), kStarts.end(), starts),
         "a reply has a known form");
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' '; };
  insist(std::none_of(reply.begin(), reply.end(), is_control), "a reply is one line of text");
  insist(reply.size() < 8000, "Piskvork takes a reply whole");
}

// The closing yxstop makes every search before it a short one, whatever limits were set.
bool converse(std::string_view bytes, const Settings& settings) {
  const std::string text = without_costly_lines(bytes, settings.options) + "\nyxstop\n";
  const Transcript replies = replies_to(text, settings);
  // The engine never passes, but PLAY repeats a pass that it is told to make.
  const bool may_pass = to_lower(text).find("play") != std::string::npos;
  for (const std::string& reply : replies) {
    if (!may_pass || reply != "-1,-1") check_reply(reply);
  }
  return std::none_of(replies.begin(), replies.end(), [](const std::string& reply) {
    return reply.starts_with("ERROR") || reply.starts_with("UNKNOWN");
  });
}

}  // namespace

// Each input gets a new engine, and one that searches takes far longer to set up than to use. So
// this target has the classic players alone, and the next one the search.
bool fuzz_protocol(std::string_view bytes) {
  return converse(bytes, classic_settings());
}

bool fuzz_protocol_search(std::string_view bytes) {
  Settings settings;
  settings.options.max_node = 300;
  settings.options.hash_size = 256;
  return converse(bytes, settings);
}

bool fuzz_ini(std::string_view bytes) {
  if (names_a_file(clean_text(bytes))) return false;
  const Scratch scratch;
  Settings settings = read_settings(to_path(scratch.write("fivefold.ini", bytes)));
  settings.options.player = PlayerKind::line_score;
  const Transcript replies = replies_to("START 5\nBEGIN\n", settings);
  for (const std::string& reply : replies) check_reply(reply);
  insist(replies.size() == 2 + settings.complaints.size() && replies.back() == "2,2",
         "no ini file keeps the engine from playing");
  return settings.complaints.empty();
}

}  // namespace fivefold
