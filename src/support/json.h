// JSON values, read from text and written as one line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace fivefold {

// Asking for the wrong kind of value, or for a missing key, throws InputError.
class Json {
 public:
  Json() = default;  // null
  // NOLINTBEGIN(google-explicit-constructor): plain values are meant to convert
  Json(const char* text) : kind_(Kind::text), text_(text) {}
  Json(std::string_view text) : kind_(Kind::text), text_(text) {}
  Json(std::string text) : kind_(Kind::text), text_(std::move(text)) {}
  // Whole numbers are exact up to 2^53. Infinities are written as null.
  template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
  Json(Number number)
      : kind_(std::is_same_v<Number, bool> ? Kind::boolean : Kind::number),
        number_(static_cast<double>(number)) {}
  // NOLINTEND(google-explicit-constructor)

  static Json array() { return Json(Kind::array); }
  static Json object() { return Json(Kind::object); }
  template <class Range>
  static Json array_of(const Range& values) {
    Json json = array();
    json.items_.assign(values.begin(), values.end());
    return json;
  }

  // What parse() takes. A value needs fifty times the memory of its shortest text, and keys are
  // looked up one by one.
  static constexpr int kDeepest = 64;
  static constexpr std::size_t kMostKeys = 256;  // in one object
  static constexpr int kMostValues = 2'000'000;

  // Strings come out as valid UTF-8, as dump() would write them. Throws InputError.
  static Json parse(std::string_view text);

  // Always valid UTF-8, and safe inside an HTML script element.
  std::string dump() const;

  Json& push(Json value);
  // Keys keep the order in which they were first set.
  Json& set(std::string_view key, Json value);

  bool is_null() const { return kind_ == Kind::null; }
  bool is_array() const { return kind_ == Kind::array; }
  bool boolean() const;
  double number() const;
  std::int64_t integer() const;
  std::int64_t integer(std::int64_t low, std::int64_t high) const;
  const std::string& text() const;
  const std::vector<Json>& items() const;
  const std::vector<std::string>& keys() const;
  const Json* find(std::string_view key) const;
  const Json& at(std::string_view key) const;

 private:
  enum class Kind : std::uint8_t { null, boolean, number, text, array, object };

  explicit Json(Kind kind) : kind_(kind) {}
  void expect(Kind kind, const char* description) const;
  void append_to(std::string& out) const;

  Kind kind_ = Kind::null;
  double number_ = 0;
  std::string text_;
  std::vector<Json> items_;        // of an array, or the values of an object
  std::vector<std::string> keys_;  // of an object
};

}  // namespace fivefold
