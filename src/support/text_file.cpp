#include "support/text_file.h"

#include <array>
#include <fstream>
#include <utility>

#include "support/input_error.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t i) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[i + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    char32_t code = unit_at(i);
    if (is_high_surrogate(code) && i + 3 < bytes.size() && is_low_surrogate(unit_at(i + 2))) {
      i += 2;
      code = join_surrogates(code, unit_at(i));
    }
    append_utf8(text, code);
  }
  return text;
}

// Without a byte-order mark, UTF-16 shows by the zero half of its first ASCII letter.
std::string to_utf8(std::string bytes) {
  if (bytes.size() < 2) return bytes;
  if (bytes.starts_with("\xff\xfe") || bytes[1] == '\0') return from_utf16(bytes, false);
  if (bytes.starts_with("\xfe\xff") || bytes[0] == '\0') return from_utf16(bytes, true);
  return bytes;
}

// In place, so that a large file is in memory only once.
std::string cleaned(std::string bytes) {
  std::string text = to_utf8(std::move(bytes));
  std::size_t length = 0;
  char previous = 0;
  for (const char c : text) {
    if (c != '\n' || previous != '\r') text[length++] = c == '\r' ? '\n' : c;
    previous = c;
  }
  text.resize(length);
  text.erase(0, text.size() - without_byte_order_mark(text).size());
  return text;
}

}  // namespace

std::filesystem::path to_path(std::string_view text) {
#ifdef _WIN32
  // The conversion to UTF-16 throws on a name in a local code page.
  const std::string valid = valid_utf8(text);
  text = valid;
#endif
  return std::u8string(text.begin(), text.end());
}

std::string to_string(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const auto failure = [&](const std::string& cause) {
    return InputError(to_string(path) + ": " + cause);
  };
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw failure("this is a folder, not a file");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw failure(std::filesystem::exists(path, ignored) ? "cannot open" : "no such file");

  const auto require_within_limit = [&](std::uintmax_t size) {
    if (size <= max_bytes) return;
    throw failure("larger than the limit of " + std::to_string(max_bytes) + " bytes");
  };
  std::string bytes;
  std::error_code no_size;  // a pipe has none, and is refused only on reaching the limit
  if (const std::uintmax_t size = std::filesystem::file_size(path, no_size); !no_size) {
    require_within_limit(size);
    bytes.reserve(size);
  }
  std::array<char, 1 << 14> block{};
  while (file.read(block.data(), block.size()) || file.gcount() > 0) {
    require_within_limit(bytes.size() + file.gcount());
    bytes.append(block.data(), file.gcount());
  }
  if (file.bad()) throw failure("cannot read");
  return bytes;
}

std::string clean_text(std::string_view bytes) {
  return cleaned(std::string(bytes));
}

std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes) {
  return cleaned(read_file(path, max_bytes));
}

}  // namespace fivefold
