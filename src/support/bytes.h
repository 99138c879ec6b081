// Little-endian numbers and checksums for our binary formats.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "support/input_error.h"
#include "support/random.h"

namespace fivefold {

template <class Number>
void append_number(std::string& bytes, Number value) {
  const auto bits = static_cast<std::make_unsigned_t<Number>>(value);
  for (std::size_t i = 0; i < sizeof(Number); ++i) bytes += static_cast<char>(bits >> (8 * i));
}

// Removes a number from the front of the bytes. Throws InputError if too few are left.
template <class Number>
Number take_number(std::string_view& bytes) {
  if (bytes.size() < sizeof(Number)) throw InputError("the file is cut short");
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < sizeof(Number); ++i) {
    bits |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
  }
  bytes.remove_prefix(sizeof(Number));
  return static_cast<Number>(bits);
}

inline std::uint32_t checksum(std::string_view bytes) {
  std::uint64_t sum = bytes.size();
  while (bytes.size() >= 8) sum = scramble(sum + take_number<std::uint64_t>(bytes));
  while (!bytes.empty()) sum = scramble(sum + take_number<std::uint8_t>(bytes));
  return static_cast<std::uint32_t>(sum);
}

}  // namespace fivefold
