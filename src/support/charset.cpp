#include "support/charset.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>
#include <type_traits>
#include <utility>

#include "support/input_error.h"
#include "support/text.h"
#include "support/utf8.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

namespace fivefold {
namespace {

using NamedPage = std::pair<std::string_view, int>;

// Files that declare these were written in Windows' code pages, which have more characters. Strict
// Shift_JIS would also turn every backslash into a yen sign.
constexpr auto kEastAsianPages = std::to_array<NamedPage>({{"gb2312", 936},
                                                           {"gbk", 936},
                                                           {"big5", 950},
                                                           {"shiftjis", 932},
                                                           {"sjis", 932},
                                                           {"euckr", 949},
                                                           {"ksc56011987", 949}});

// "Shift_JIS" gives "shiftjis".
std::string charset_key(std::string_view charset) {
  std::string key = to_lower(charset);
  std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
  return key;
}

// 0 if it is not listed.
template <class Pages>
int page_in(const Pages& pages, std::string_view key) {
  const auto found = std::find_if(pages.begin(), pages.end(),
                                  [&](const NamedPage& page) { return page.first == key; });
  return found == pages.end() ? 0 : found->second;
}

[[noreturn]] void refuse_charset(std::string_view charset) {
  throw InputError("this system cannot read the character set " + quote(charset));
}

#ifdef _WIN32

// Windows knows character sets by number alone.
UINT code_page(std::string_view charset) {
  constexpr auto kPages = std::to_array<NamedPage>({{"gb18030", 54936},
                                                    {"eucjp", 20932},
                                                    {"iso2022jp", 50220},
                                                    {"koi8r", 20866},
                                                    {"koi8u", 21866},
                                                    {"latin1", 28591},
                                                    {"latin2", 28592},
                                                    {"utf8", CP_UTF8},
                                                    {"ascii", 20127},
                                                    {"usascii", 20127}});
  constexpr auto kFamilies =
      std::to_array<NamedPage>({{"cp", 0}, {"windows", 0}, {"iso8859", 28590}});
  const std::string key = charset_key(charset);
  int page = std::max(page_in(kEastAsianPages, key), page_in(kPages, key));
  for (const auto& [family, base] : kFamilies) {
    if (!key.starts_with(family)) continue;
    const std::int64_t number = parse_integer(key.substr(family.size())).value_or(0);
    if (number > 0 && number < 65536) page = base + static_cast<int>(number);
  }
  if (page == 0 || !IsValidCodePage(page)) refuse_charset(charset);
  return page;
}

// Wide characters are UTF-16 already, with the low byte first.
std::wstring to_wide(std::string_view bytes, std::string_view charset) {
  const std::string key = charset_key(charset);
  if (key == "utf16le" || key == "utf16be") {
    std::wstring wide(bytes.size() / 2, L'\0');
    std::memcpy(wide.data(), bytes.data(), 2 * wide.size());
    if (key == "utf16be") std::transform(wide.begin(), wide.end(), wide.begin(), _byteswap_ushort);
    return wide;
  }
  std::wstring wide(bytes.size(), L'\0');
  const int size = static_cast<int>(bytes.size());
  wide.resize(MultiByteToWideChar(code_page(charset), 0, bytes.data(), size, wide.data(), size));
  return wide;
}

std::string from_wide(const std::wstring& wide, UINT page) {
  std::string text(4 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(page, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                  static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

#else

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

std::string iconv_name(std::string_view charset) {
  const int page = page_in(kEastAsianPages, charset_key(charset));
#ifdef __EMSCRIPTEN__  // its iconv does not know them by number
  return page == 936 ? "GBK" : std::string(charset);
#else
  return page != 0 ? "CP" + std::to_string(page) : std::string(charset);
#endif
}

Converter open_converter(const std::string& to, const std::string& from, std::string_view charset) {
  const iconv_t opened = iconv_open(to.c_str(), from.c_str());
  if (opened == reinterpret_cast<iconv_t>(-1)) refuse_charset(charset);
  return {opened, iconv_close};
}

// Each `unit` of bytes that cannot be converted becomes a replacement character.
std::string convert(std::string_view bytes, const Converter& converter, std::size_t unit) {
  std::string text;
  char* in = const_cast<char*>(bytes.data());  // iconv does not write there
  std::size_t left = bytes.size() - bytes.size() % unit;
  for (std::array<char, 1 << 14> block{}; left > 0;) {
    char* out = block.data();
    std::size_t room = block.size();
    const bool stopped =
        iconv(converter.get(), &in, &left, &out, &room) == static_cast<std::size_t>(-1);
    const bool is_undefined = stopped && errno != E2BIG;
    text.append(block.data(), out);
    if (!is_undefined) continue;
    text += kReplacementCharacter;
    const std::size_t skipped = std::min(unit, left);
    in += skipped;
    left -= skipped;
  }
  return text;
}

#ifdef __EMSCRIPTEN__

// For each letter in UTF-8, its two bytes.
using LetterCodes = std::map<std::string, std::string, std::less<> >;

LetterCodes read_letter_codes(const std::string& charset) {
  const Converter reader = open_converter("UTF-8", charset, charset);
  LetterCodes codes;
  for (int lead = 0x81; lead < 0xff; ++lead) {
    // Korean has no low second bytes from here on, and this iconv runs wild on them.
    const int first_trail = charset == "EUC-KR" && lead >= 0xc6 ? 0xa1 : 0x40;
    for (int trail = first_trail; trail < 0xff; ++trail) {
      const std::string pair = {static_cast<char>(lead), static_cast<char>(trail)};
      const std::string letter = convert(pair, reader, 2);
      if (letter != kReplacementCharacter) codes.emplace(letter, pair);
    }
  }
  return codes;
}

// Emscripten's iconv reads Chinese and Korean but cannot write them, so its reading is inverted.
const LetterCodes* letter_codes(std::string_view charset) {
  const int page = page_in(kEastAsianPages, charset_key(charset));
  if (page != 936 && page != 949 && page != 950) return nullptr;
  static const std::map<int, LetterCodes> kCodes = {{936, read_letter_codes("GBK")},
                                                    {949, read_letter_codes("EUC-KR")},
                                                    {950, read_letter_codes("Big5")}};
  return &kCodes.at(page);
}

// This iconv takes a first byte from 0xc7 on with a second from 'A' to 'R' for a Korean letter,
// and then writes outside its buffer. No letter has such a pair, so the text is cut between them.
std::string convert_korean(std::string_view bytes, const Converter& converter) {
  const auto is_wild = [](unsigned char first, unsigned char second) {
    return first >= 0xc7 && second >= 'A' && second <= 'R';
  };
  std::string text;
  while (!bytes.empty()) {
    const std::size_t before = std::ranges::adjacent_find(bytes, is_wild) - bytes.begin();
    const std::string_view piece = bytes.substr(0, before + 1);
    text += convert(piece, converter, 1);
    bytes.remove_prefix(piece.size());
  }
  return text;
}

bool is_korean(std::string_view charset) {
  const std::string key = charset_key(charset);
  return page_in(kEastAsianPages, key) == 949 || key == "cp949" || key.starts_with("ks");
}

#endif

std::string encode(std::string_view text, std::string_view charset) {
#ifdef __EMSCRIPTEN__
  if (const LetterCodes* codes = letter_codes(charset)) {
    std::string bytes;
    while (!text.empty()) {
      const int size = std::max(1, std::countl_one(static_cast<unsigned char>(text[0])));
      const std::string_view letter = text.substr(0, size);
      const auto found = codes->find(letter);
      bytes += found != codes->end() ? found->second : letter;
      text.remove_prefix(letter.size());
    }
    return bytes;
  }
#endif
  return convert(text, open_converter(iconv_name(charset), "UTF-8", charset), 1);
}

#endif

}  // namespace

#ifdef _WIN32

std::string to_utf8(std::string_view bytes, std::string_view charset) {
  return from_wide(to_wide(bytes, charset), CP_UTF8);
}

#else

std::string to_utf8(std::string_view bytes, std::string_view charset) {
  const std::size_t unit = charset_key(charset).starts_with("utf16") ? 2 : 1;
  const Converter converter = open_converter("UTF-8", iconv_name(charset), charset);
#ifdef __EMSCRIPTEN__
  if (is_korean(charset)) return convert_korean(bytes, converter);
#endif
  return convert(bytes, converter, unit);
}

#endif

// Systems put a look-alike in place of a missing letter, so only the way back shows one.
std::string from_utf8(std::string_view text, std::string_view charset) {
#ifdef _WIN32
  std::string bytes = from_wide(to_wide(text, "UTF-8"), code_page(charset));
#else
  std::string bytes = encode(text, charset);
#endif
  if (to_utf8(bytes, charset) == text && bytes.find('\0') == std::string::npos) return bytes;
  throw InputError("the character set " + quote(charset) + " cannot hold the text " + quote(text));
}

}  // namespace fivefold
