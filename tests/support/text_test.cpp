#include "support/text.h"

#include "helpers/boards.h"
#include "helpers/catch.h"
#include "support/text_file.h"

namespace fivefold {

using namespace std::string_view_literals;

TEST_CASE("Only whole 64-bit numbers parse", "[support]") {
  CHECK(parse_integer(" +12 ") == 12);
  CHECK(parse_integer("-9000000000") == -9000000000);
  for (const char* bad : {"", "+-1", "1x", "1 2", "1.5", "99999999999999999999"}) {
    CHECK_FALSE(parse_integer(bad));
  }
}

TEST_CASE("Text splits into trimmed pieces or words", "[support]") {
  CHECK(split("a, b,,", ',') == std::vector{"a"sv, "b"sv, ""sv, ""sv});
  CHECK(split_words(" a \t b ") == std::vector{"a"sv, "b"sv});
}

TEST_CASE("Quoted text is one short line", "[support]") {
  CHECK(quote("a\nb") == "'a?b'");
  CHECK(quote(std::string(39, 'x') + "\xc3\xa9") == "'" + std::string(39, 'x') + "...'");
}

TEST_CASE("Marks, UTF-16 and line ends are cleaned away", "[support]") {
  CHECK(clean_text("\xef\xbb\xbfx\r\ny\rz\n\n") == "x\ny\nz\n\n");
  CHECK(clean_text("\xff\xfex\0\r\0\n\0\xe9\0"sv) == "x\n\xc3\xa9");
  CHECK(clean_text("\xfe\xff\xd8\x3d\xde\x00"sv) == "\xf0\x9f\x98\x80");
  CHECK(clean_text("x\0y\0"sv) == "xy");
  CHECK(clean_text("x\0\0\xd8y\0z"sv) == "x\xef\xbf\xbdy");
  std::string wide;
  for (int i = 0; i < 20'000; ++i) wide += "x\0\xd1\x9e"sv;
  CHECK(clean_text(wide).size() == 80'000);
}

TEST_CASE("An unreadable file is refused with the cause", "[support]") {
  CHECK_THROWS_WITH(read_file(test_data("missing"), 9), ContainsSubstring("no such file"));
  CHECK_THROWS_WITH(read_file(test_data(""), 9), ContainsSubstring("folder"));
  CHECK_THROWS_WITH(read_file(test_data("renju-fouls.txt"), 9), ContainsSubstring("limit of 9"));
}

TEST_CASE("Lines are cut off one by one, up to the limit", "[support]") {
  const std::string longest(kMaxLineBytes, 'x');
  const std::string whole = "a\n\n" + longest + "\nb";
  std::string_view text = whole;
  for (const std::string& line : {std::string("a"), std::string(), longest, std::string("b")}) {
    CHECK((cut_line(text) == line));
  }
  CHECK(text.empty());
  const std::string too_long = longest + "x\n";
  text = too_long;
  CHECK_THROWS_WITH(cut_line(text), "line longer than 65536 bytes");
}

TEST_CASE("Only a count of one takes the singular", "[support]") {
  CHECK(counted(0, "game") == "0 games");
  CHECK(counted(1, "ply", "plies") == "1 ply");
  CHECK(counted(21, "ply", "plies") == "21 plies");
}

}  // namespace fivefold
