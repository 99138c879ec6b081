#include "support/json.h"

#include <limits>

#include "helpers/catch.h"
#include "support/input_error.h"
#include "support/utf8.h"

namespace fivefold {

TEST_CASE("JSON is read with any spacing and written on one line", "[support]") {
  const Json json = Json::parse(R"( { "a" : [1, -2.5e1, 0.25, true, false, null, [], {}],
      "b": "q\"\\\/\n\u00e9\ud83d\ude00" } )");
  CHECK(json.at("a").items()[1].integer() == -25);
  CHECK(json.at("b").text() == "q\"\\/\n\xc3\xa9\xf0\x9f\x98\x80");
  CHECK(json.at("a").dump() == "[1,-25,0.25,true,false,null,[],{}]");
  CHECK(Json::parse(json.dump()).dump() == json.dump());
  CHECK(Json::object().set("k", 1).set("j", 2).set("k", "x").dump() == R"({"k":"x","j":2})");
  CHECK(Json(std::numeric_limits<double>::infinity()).dump() == "null");
  CHECK(Json(9'007'199'254'740'991).dump() == "9007199254740991");
}

TEST_CASE("Written JSON is valid UTF-8 and cannot end a script element", "[support]") {
  CHECK(Json("</script>\x01\xe9").dump() == "\"\\u003c/script>\\u0001\xc3\xa9\"");
}

TEST_CASE("Bad JSON and wrong kinds of value are input errors", "[support]") {
  for (const char* bad : {"", "[1,", "[1 2]", "{1:2}", "{\"a\" 1}", "\"a", "\"\\x\"", "\"\\u12\"",
                          "1-", "nul", "1 1"}) {
    CHECK_THROWS_AS(Json::parse(bad), InputError);
  }
  CHECK_THROWS_WITH(Json::parse(std::string(100'000, '[')), ContainsSubstring("nesting"));
  CHECK_THROWS_WITH(Json::object().at("x"), ContainsSubstring("'x' is missing"));
  CHECK_THROWS_WITH(Json(1).text(), ContainsSubstring("expected a string"));
  CHECK_THROWS_AS(Json(1.5).integer(), InputError);
  CHECK_THROWS_AS(Json(7).integer(0, 6), InputError);
}

TEST_CASE("Any bytes become one line of UTF-8", "[support]") {
  CHECK(valid_utf8("\xe2\x82\xac \xe9 \xc0\xaf") == "\xe2\x82\xac \xc3\xa9 \xc3\x80\xc2\xaf");
  CHECK(plain_line(" a\x1b[1m\nb\xc3\xa9", 8) == "a [1m b");
  CHECK(letter_count("\xc3\xa9t\xc3\xa9") == 3);
}

TEST_CASE("JSON strings are read as they would be written", "[support]") {
  CHECK(Json::parse("\"\xe9\"").text() == "\xc3\xa9");
  CHECK(Json::parse(R"("\ud83d\u0041")").text() == "\xef\xbf\xbd" + std::string("A"));
}

TEST_CASE("JSON has limits on its keys and values", "[support][slow]") {
  Json object = Json::object();
  while (object.keys().size() < Json::kMostKeys)
    object.set(std::to_string(object.keys().size()), 0);
  CHECK(Json::parse(object.dump()).keys() == object.keys());
  CHECK_THROWS_WITH(Json::parse(object.set("more", 0).dump()), ContainsSubstring("256 keys"));

  // A repeated key costs no memory, but counts.
  std::string text = "{";
  for (int i = 0; i < Json::kMostValues; ++i) text += R"("":{},)";
  CHECK_THROWS_WITH(Json::parse(text), ContainsSubstring("at most 2000000 values"));
}

}  // namespace fivefold
