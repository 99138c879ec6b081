// Files as people really save them. Strings hold UTF-8 on every platform, file names too.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

namespace fivefold {

std::filesystem::path to_path(std::string_view text);
std::string to_string(const std::filesystem::path& path);

// Throws InputError if the file cannot be read or is longer than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// The same for all that is left of a stream. `name` is for the message.
std::string read_stream(std::istream& in, const std::string& name, std::size_t max_bytes);

// By a byte-order mark, or as UTF-16.
bool is_marked_as_unicode(std::string_view bytes);

// Drops a byte-order mark, turns UTF-16 into UTF-8, and ends every line with LF.
std::string clean_text(std::string_view bytes);

// The same in place, so that a large file is in memory only once.
std::string cleaned_text(std::string bytes);

std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes);

}  // namespace fivefold
