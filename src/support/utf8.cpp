#include "support/utf8.h"

#include <algorithm>
#include <array>

#include "support/text.h"

namespace fivefold {
namespace {

// The length of the well-formed sequence of several bytes that starts the text, or 0.
std::size_t sequence_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (lead < 0xc0 || lead > 0xf4 || text.size() < length) return 0;
  char32_t code = lead & (0x7fU >> length);
  for (const char c : text.substr(1, length - 1)) {
    if (!is_continuation(c)) return 0;
    code = code << 6 | (c & 0x3f);
  }
  constexpr std::array<char32_t, 5> kLeast = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = is_high_surrogate(code) || is_low_surrogate(code);
  return code >= kLeast[length] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

}  // namespace

void append_utf8(std::string& text, char32_t code) {
  if (is_high_surrogate(code) || is_low_surrogate(code)) code = 0xfffd;
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<unsigned, 4> kLead = {0x00, 0xc0, 0xe0, 0xf0};
  text += static_cast<char>(kLead[tail] | code >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
}

bool is_ascii(std::string_view bytes) {
  return std::none_of(bytes.begin(), bytes.end(), [](char c) { return (c & 0x80) != 0; });
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t length = (bytes[0] & 0x80) == 0 ? 1 : sequence_length(bytes);
    if (length == 0) return false;
    bytes.remove_prefix(length);
  }
  return true;
}

std::size_t control_length(std::string_view text) {
  if (static_cast<unsigned char>(text[0]) < ' ' || text[0] == '\x7f') return 1;
  if (text.size() >= 2 && text[0] == '\xc2' && text[1] <= '\x9f') return 2;
  // U+2028 to U+202E, and U+2066 to U+2069.
  const bool turns = text.size() >= 3 && text[0] == '\xe2' &&
                     ((text[1] == '\x80' && text[2] >= '\xa8' && text[2] <= '\xae') ||
                      (text[1] == '\x81' && text[2] >= '\xa6' && text[2] <= '\xa9'));
  return turns ? 3 : 0;
}

std::string without_controls(std::string_view bytes, char stand_in) {
  const std::string valid = valid_utf8(bytes);
  std::string text;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::size_t length = control_length(rest);
    text += length > 0 ? stand_in : rest[0];
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const auto byte = static_cast<unsigned char>(bytes[i]);
    if (byte < 0x80) {
      text += bytes[i];
    } else if (const std::size_t length = sequence_length(bytes.substr(i)); length > 0) {
      text += bytes.substr(i, length);
      i += length - 1;
    } else {
      append_utf8(text, byte);
    }
  }
  return text;
}

std::string plain_line(std::string_view bytes, std::size_t max_bytes) {
  std::string text = valid_utf8(trim(bytes));
  std::size_t length = std::min(text.size(), max_bytes);
  while (length > 0 && is_continuation(text[length])) --length;
  text.resize(length);
  return std::string(trim(without_controls(text, ' ')));
}

std::string markup_text(std::string_view bytes, std::size_t max_bytes) {
  std::string text;
  for (const char letter : plain_line(bytes, max_bytes)) {
    switch (letter) {
      case '&': text += "&amp;"; break;
      case '<': text += "&lt;"; break;
      case '>': text += "&gt;"; break;
      default: text += letter;
    }
    // XML forbids these two, so they become the replacement character.
    if (text.ends_with("\xef\xbf\xbe") || text.ends_with("\xef\xbf\xbf")) text.back() = '\xbd';
  }
  return text;
}

std::size_t letter_count(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), is_continuation);
}

}  // namespace fivefold
