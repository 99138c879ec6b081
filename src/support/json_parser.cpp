#include <charconv>
#include <locale>
#include <sstream>

#include "support/input_error.h"
#include "support/json.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

class JsonParser {
 public:
  explicit JsonParser(std::string_view text) : rest_(text) {
    numbers_.imbue(std::locale::classic());  // not that of a program that has loaded the library
  }

  Json whole_text() {
    Json json = value(0);
    if (!trim(rest_).empty()) fail("the end");
    return json;
  }

 private:
  [[noreturn]] void fail_limit(std::size_t limit, const char* what) const {
    fail("at most " + std::to_string(limit) + " " + what);
  }

  [[noreturn]] void fail(const std::string& expected) const {
    throw InputError("bad JSON: expected " + expected + " at " +
                     (rest_.empty() ? "the end" : quote(rest_)));
  }

  bool take(std::string_view token) {
    while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void need(std::string_view token) {
    if (!take(token)) fail(std::string(token));
  }

  Json value(int depth) {
    if (depth > Json::kDeepest) fail_limit(Json::kDeepest, "levels of nesting");
    if (++value_count_ > Json::kMostValues) fail_limit(Json::kMostValues, "values");
    if (take("\"")) return text();
    if (take("[")) return array(depth);
    if (take("{")) return object(depth);
    if (take("true")) return true;
    if (take("false")) return false;
    if (take("null")) return {};
    return number();
  }

  Json array(int depth) {
    Json json = Json::array();
    if (take("]")) return json;
    do {
      json.push(value(depth + 1));
    } while (take(","));
    need("]");
    return json;
  }

  Json object(int depth) {
    Json json = Json::object();
    if (take("}")) return json;
    do {
      if (json.keys().size() == Json::kMostKeys) fail_limit(Json::kMostKeys, "keys");
      need("\"");
      const std::string key = text();
      need(":");
      json.set(key, value(depth + 1));
    } while (take(","));
    need("}");
    return json;
  }

  Json number() {
    const std::string digits(rest_.substr(0, rest_.find_first_not_of("0123456789+-.eE")));
    double result = 0;
    numbers_.clear();
    numbers_.str(digits);
    numbers_ >> result;
    // One that is too large fails too, but is left for its key's range to refuse.
    if (!numbers_.eof() || (numbers_.fail() && result == 0)) fail("a value");
    rest_.remove_prefix(digits.size());
    return result;
  }

  // What follows an opening quote.
  std::string text() {
    std::string result;
    for (;;) {
      const char c = next_char();
      if (c == '"') return valid_utf8(result);
      if (c == '\\') {
        append_utf8(result, escape());
      } else {
        result += c;
      }
    }
  }

  char next_char() {
    if (rest_.empty()) fail("a closing quote");
    const char c = rest_.front();
    rest_.remove_prefix(1);
    return c;
  }

  // What follows a backslash.
  char32_t escape() {
    constexpr std::string_view kLetters = "\"\\/bfnrt";
    constexpr std::string_view kMeanings = "\"\\/\b\f\n\r\t";
    const char letter = next_char();
    if (letter != 'u') {
      if (kLetters.find(letter) == std::string_view::npos) fail("an escape");
      return static_cast<unsigned char>(kMeanings[kLetters.find(letter)]);
    }
    const char32_t unit = hex_unit();
    if (!is_high_surrogate(unit) || !rest_.starts_with("\\u")) return unit;
    const std::string_view after_unit = rest_;
    rest_.remove_prefix(2);
    if (const char32_t low = hex_unit(); is_low_surrogate(low)) return join_surrogates(unit, low);
    rest_ = after_unit;
    return unit;
  }

  char32_t hex_unit() {
    unsigned unit = 0;
    const char* const first = rest_.data();
    if (rest_.size() < 4 || std::from_chars(first, first + 4, unit, 16).ptr != first + 4) {
      fail("four hexadecimal digits");
    }
    rest_.remove_prefix(4);
    return unit;
  }

  std::string_view rest_;
  std::istringstream numbers_;
  int value_count_ = 0;
};

}  // namespace

Json Json::parse(std::string_view text) {
  return JsonParser(text).whole_text();
}

}  // namespace fivefold
