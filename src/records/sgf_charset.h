// The character set that an SGF file declares with CA.
#pragma once

#include <string>
#include <vector>

namespace fivefold {

// The text in UTF-8, by the file's first declaration. It must be converted before it is parsed,
// because half of a character may look like '\' or ']'. Adds to `warnings` if part of the file does
// not fit. Throws InputError if the system lacks the character set.
std::string decode_sgf(std::string text, std::vector<std::string>& warnings);

}  // namespace fivefold
