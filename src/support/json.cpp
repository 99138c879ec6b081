#include "support/json.h"

#include <array>
#include <cassert>
#include <charconv>
#include <cmath>

#include "support/input_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;

bool is_whole(double number) {
  return std::abs(number) <= static_cast<double>(kLargestExact) && number == std::trunc(number);
}

void append_json_number(std::string& out, double number) {
  if (is_whole(number)) {
    out += std::to_string(static_cast<std::int64_t>(number));
  } else if (std::isfinite(number)) {
    // Unlike printf, it ignores the locale of a program that has loaded the library.
    std::array<char, 32> digits{};
    char* const first = digits.data();
    out.append(
        first,
        std::to_chars(first, first + digits.size(), number, std::chars_format::general, 15).ptr);
  } else {
    out += "null";
  }
}

void append_json_text(std::string& out, std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  out += '"';
  const std::string valid = valid_utf8(text);
  for (std::size_t i = 0; i < valid.size(); ++i) {
    const char c = valid[i];
    const std::size_t length = c == '<' ? 1 : control_length(std::string_view(valid).substr(i));
    if (length == 0) {
      if (c == '"' || c == '\\') out += '\\';
      out += c;
      continue;
    }
    unsigned code = c & (length == 1 ? 0x7f : 0x0f);
    for (std::size_t more = 1; more < length; ++more) code = code << 6 | (valid[++i] & 0x3f);
    out += "\\u";
    for (int shift = 12; shift >= 0; shift -= 4) out += kHex[code >> shift & 15];
  }
  out += '"';
}

}  // namespace

std::string Json::dump() const {
  std::string out;
  append_to(out);
  return out;
}

void Json::append_to(std::string& out) const {
  switch (kind_) {
    case Kind::null: out += "null"; return;
    case Kind::boolean: out += boolean() ? "true" : "false"; return;
    case Kind::number: append_json_number(out, number_); return;
    case Kind::text: append_json_text(out, text_); return;
    case Kind::array:
    case Kind::object: break;
  }
  out += kind_ == Kind::array ? '[' : '{';
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (i > 0) out += ',';
    if (kind_ == Kind::object) {
      append_json_text(out, keys_[i]);
      out += ':';
    }
    items_[i].append_to(out);
  }
  out += kind_ == Kind::array ? ']' : '}';
}

Json& Json::push(Json value) {
  assert(kind_ == Kind::array);
  items_.push_back(std::move(value));
  return *this;
}

Json& Json::set(std::string_view key, Json value) {
  if (const Json* const old = find(key)) {
    items_[old - items_.data()] = std::move(value);
  } else {
    keys_.emplace_back(key);
    items_.push_back(std::move(value));
  }
  return *this;
}

void Json::expect(Kind kind, const char* description) const {
  if (kind_ == kind) return;
  throw InputError(std::string("expected ") + description + ", not " + quote(dump()));
}

bool Json::boolean() const {
  expect(Kind::boolean, "true or false");
  return number_ != 0;
}

double Json::number() const {
  expect(Kind::number, "a number");
  return number_;
}

std::int64_t Json::integer() const {
  return integer(-kLargestExact, kLargestExact);
}

std::int64_t Json::integer(std::int64_t low, std::int64_t high) const {
  if (!is_whole(number()) || number_ < static_cast<double>(low) ||
      number_ > static_cast<double>(high)) {
    throw InputError("expected a whole number from " + std::to_string(low) + " to " +
                     std::to_string(high) + ", not " + dump());
  }
  return static_cast<std::int64_t>(number_);
}

const std::string& Json::text() const {
  expect(Kind::text, "a string");
  return text_;
}

const std::vector<Json>& Json::items() const {
  expect(Kind::array, "an array");
  return items_;
}

const std::vector<std::string>& Json::keys() const {
  expect(Kind::object, "an object");
  return keys_;
}

const Json* Json::find(std::string_view key) const {
  for (std::size_t i = 0; i < keys().size(); ++i) {
    if (keys_[i] == key) return &items_[i];
  }
  return nullptr;
}

const Json& Json::at(std::string_view key) const {
  if (const Json* const value = find(key)) return *value;
  throw InputError("the key " + quote(key) + " is missing");
}

}  // namespace fivefold
