#include "support/text_file.h"

#include <array>
#include <fstream>
#include <utility>

#include "support/charset.h"
#include "support/input_error.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

// Without a byte-order mark, UTF-16 shows by the zero half of its first ASCII letter.
std::string_view utf16_charset(std::string_view bytes) {
  if (bytes.size() < 2) return "";
  if (bytes.starts_with("\xff\xfe") || bytes[1] == '\0') return "UTF-16LE";
  return bytes.starts_with("\xfe\xff") || bytes[0] == '\0' ? "UTF-16BE" : "";
}

[[noreturn]] void refuse_size(const std::string& name, std::size_t max_bytes) {
  throw InputError(name + ": larger than the limit of " + std::to_string(max_bytes) + " bytes");
}

void append_stream(std::string& bytes, std::istream& in, const std::string& name,
                   std::size_t max_bytes) {
  std::array<char, 1 << 14> block{};
  while (in.read(block.data(), block.size()) || in.gcount() > 0) {
    if (bytes.size() + in.gcount() > max_bytes) refuse_size(name, max_bytes);
    bytes.append(block.data(), in.gcount());
  }
  if (in.bad()) throw InputError(name + ": cannot read");
}

}  // namespace

bool is_marked_as_unicode(std::string_view bytes) {
  return !utf16_charset(bytes).empty() || without_byte_order_mark(bytes).size() < bytes.size();
}

std::string cleaned_text(std::string bytes) {
  const std::string_view charset = utf16_charset(bytes);
  std::string text = charset.empty() ? std::move(bytes) : to_utf8(bytes, charset);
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

  std::string bytes;
  std::error_code no_size;  // a pipe has none, and is refused only on reaching the limit
  if (const std::uintmax_t size = std::filesystem::file_size(path, no_size); !no_size) {
    if (size > max_bytes) refuse_size(to_string(path), max_bytes);
    bytes.reserve(size);
  }
  append_stream(bytes, file, to_string(path), max_bytes);
  return bytes;
}

std::string read_stream(std::istream& in, const std::string& name, std::size_t max_bytes) {
  std::string bytes;
  append_stream(bytes, in, name, max_bytes);
  return bytes;
}

std::string clean_text(std::string_view bytes) {
  return cleaned_text(std::string(bytes));
}

std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes) {
  return cleaned_text(read_file(path, max_bytes));
}

}  // namespace fivefold
