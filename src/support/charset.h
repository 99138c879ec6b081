// Text in another character set, through the system's converter.
#pragma once

#include <string>
#include <string_view>

namespace fivefold {

// `charset` is a name such as "GBK", "Big5" or "UTF-16LE". Bytes that it does not define become
// a replacement character. Throws InputError, with the name, if the system lacks it.
std::string to_utf8(std::string_view bytes, std::string_view charset);

// Throws InputError also if the character set lacks a letter of the text.
std::string from_utf8(std::string_view text, std::string_view charset);

}  // namespace fivefold
