#pragma once

#include <string>
#include <string_view>

namespace fivefold {

constexpr std::string_view kReplacementCharacter = "\xef\xbf\xbd";

constexpr bool is_high_surrogate(char32_t unit) {
  return (unit & ~0x3ffU) == 0xd800;
}
constexpr bool is_low_surrogate(char32_t unit) {
  return (unit & ~0x3ffU) == 0xdc00;
}
constexpr char32_t join_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff);
}

// True of every byte of a character but the first.
constexpr bool is_continuation(char c) {
  return (c & 0xc0) == 0x80;
}

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\xef\xbb\xbf";
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

// A lone surrogate becomes the replacement character.
void append_utf8(std::string& text, char32_t code);

bool is_ascii(std::string_view bytes);
bool is_utf8(std::string_view bytes);

// The bytes of the control character that starts the UTF-8 text, or 0. Terminals obey those beyond
// ASCII too, and the ones that turn the direction of writing can make a line read as another.
std::size_t control_length(std::string_view text);

// Valid UTF-8, with `stand_in` for each control character.
std::string without_controls(std::string_view bytes, char stand_in);

// Bytes that are not UTF-8 are taken for Latin-1, the likeliest meaning of an old Windows file.
std::string valid_utf8(std::string_view bytes);

// Valid UTF-8 on one line, trimmed, without control characters and cut to `max_bytes`.
std::string plain_line(std::string_view bytes, std::size_t max_bytes);

// plain_line() as text between the tags of HTML or XML.
std::string markup_text(std::string_view bytes, std::size_t max_bytes);

// The number of characters, for lining up columns.
std::size_t letter_count(std::string_view text);

}  // namespace fivefold
