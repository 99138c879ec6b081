#include "records/renlib.h"

#include <algorithm>
#include <cstdint>

#include "support/bytes.h"
#include "support/charset.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr std::string_view kRenlibMagic = "\xffRenLib\xff";
constexpr std::size_t kRenlibHeaderBytes = 20;
constexpr int kRenlibVersion = 3;
constexpr int kRenlibSide = 15;
constexpr char kTitleEnd = '\b';  // parts a comment's first line from the rest

// A node's flags.
constexpr std::uint8_t kHasSibling = 0x80;
constexpr std::uint8_t kHasNoChild = 0x40;
constexpr std::uint8_t kHasOldComment = 0x20;
constexpr std::uint8_t kIsMarked = 0x10;
constexpr std::uint8_t kHasComment = 0x08;
constexpr std::uint8_t kIsNoMove = 0x02;
constexpr std::uint8_t kHasMoreFlags = 0x01;
constexpr std::uint16_t kHasLabel = 0x0100;  // among those further flags

class RenlibReader {
 public:
  RenlibReader(std::string_view bytes, std::string_view charset)
      : rest_(bytes), charset_(charset) {}

  GameTree read() {
    if (!rest_.empty()) read_children(tree_.root, 0);
    if (rest_.find_first_not_of('\0') != std::string_view::npos) {
      throw InputError("it goes on for " + std::to_string(rest_.size()) +
                       " bytes after its last move");
    }
    if (has_foreign_bytes_) warn("some bytes are not in the character set " + quote(charset_));
    if (has_stray_label_) warn("labels that belong to no move are left out");
    return std::move(tree_);
  }

 private:
  void read_children(MoveNode& parent, int depth) {
    for (bool more = true; more;) {
      count_tree_move(moves_, depth);
      const int point = take_number<std::uint8_t>(rest_);
      const int flags = take_number<std::uint8_t>(rest_);
      // A pass at the very start stands for the empty board.
      const bool is_move = (flags & kIsNoMove) == 0 && (point != 0 || moves_ > 1);
      MoveNode& node = is_move ? parent.children.emplace_back(MoveNode{cell_at(point)}) : parent;
      read_remarks(node, flags, is_move);
      if ((flags & kHasNoChild) == 0) read_children(node, depth + 1);
      more = (flags & kHasSibling) != 0;
    }
  }

  static Cell cell_at(int point) {
    if (point == 0) return kPass;
    const Cell cell = {point % 16 - 1, point / 16};
    if (cell.x < 0 || cell.y >= kRenlibSide) throw InputError("a move is off the board");
    return cell;
  }

  void read_remarks(MoveNode& node, int flags, bool is_move) {
    const int more = (flags & kHasMoreFlags) != 0 ? take_number<std::uint16_t>(rest_) : 0;
    node.marked = node.marked || (flags & kIsMarked) != 0;
    if ((flags & (kHasComment | kHasOldComment)) != 0) {
      std::string comment = take_text();
      std::replace(comment.begin(), comment.end(), kTitleEnd, '\n');
      node.add_comment(comment);
    }
    if ((more & kHasLabel) == 0) return;
    const std::string label = take_text();
    if (is_move) node.label = trim(label);
    has_stray_label_ = has_stray_label_ || !is_move;
  }

  // A NUL ends it, and another makes its length even.
  std::string take_text() {
    const std::size_t length = rest_.find('\0');
    if (length == std::string_view::npos || (length | 1U) >= rest_.size()) {
      throw InputError("the file is cut short");
    }
    const std::string_view bytes = rest_.substr(0, length);
    rest_.remove_prefix((length | 1U) + 1);
    if (charset_.empty()) {
      if (valid_utf8(bytes) == bytes) return std::string(bytes);
      throw UnknownCharset(
          "its texts are not UTF-8, so name their character set, such as GBK, Big5, "
          "Shift_JIS or CP1251");
    }
    std::string text = to_utf8(bytes, charset_);
    has_foreign_bytes_ =
        has_foreign_bytes_ || text.find(kReplacementCharacter) != std::string::npos;
    return text;
  }

  void warn(const std::string& warning) { tree_.header.warnings.push_back(warning); }

  std::string_view rest_;
  std::string_view charset_;
  GameTree tree_;
  std::size_t moves_ = 0;
  bool has_foreign_bytes_ = false;
  bool has_stray_label_ = false;
};

void append_renlib_text(std::string& bytes, const std::string& text, std::string_view charset) {
  const std::string encoded = charset.empty() ? text : from_utf8(text, charset);
  bytes.append(encoded).append(2 - encoded.size() % 2, '\0');
}

std::string renlib_comment(std::string_view comment) {
  std::string text;
  bool is_title = true;
  for (const char c : comment) {
    text += c != '\n' ? std::string(1, c) : is_title ? std::string(1, kTitleEnd) : "\r\n";
    is_title = is_title && c != '\n';
  }
  return text;
}

void append_renlib_node(std::string& bytes, const MoveNode& node, bool has_sibling,
                        std::string_view charset) {
  const auto flag = [](bool is_set, int bit) { return is_set ? bit : 0; };
  bytes += static_cast<char>(node.cell == kPass ? 0 : 16 * node.cell.y + node.cell.x + 1);
  bytes +=
      static_cast<char>(flag(has_sibling, kHasSibling) | flag(node.children.empty(), kHasNoChild) |
                        flag(node.marked, kIsMarked) | flag(!node.comment.empty(), kHasComment) |
                        flag(!node.label.empty(), kHasMoreFlags));
  if (!node.label.empty()) append_number(bytes, kHasLabel);
  if (!node.comment.empty()) append_renlib_text(bytes, renlib_comment(node.comment), charset);
  if (!node.label.empty()) append_renlib_text(bytes, node.label, charset);
  for (const MoveNode& child : node.children) {
    append_renlib_node(bytes, child, &child != &node.children.back(), charset);
  }
}

}  // namespace

bool is_renlib(std::string_view bytes) {
  return bytes.starts_with(kRenlibMagic);
}

GameTree parse_renlib(std::string_view bytes, std::string_view charset) {
  constexpr char kCentre = 0x78;
  if (is_renlib(bytes)) {
    if (bytes.size() < kRenlibHeaderBytes) throw InputError("the file is cut short");
    const int version = static_cast<unsigned char>(bytes[kRenlibMagic.size()]);
    if (version > kRenlibVersion) {
      throw InputError("RenLib's format " + std::to_string(version) + " is not known");
    }
    bytes.remove_prefix(kRenlibHeaderBytes);
  } else if (!bytes.starts_with(kCentre)) {
    throw InputError("it is not a RenLib library");
  }
  return RenlibReader(bytes, charset).read();
}

std::string format_renlib(const GameTree& tree, std::string_view charset) {
  const GameRecord& header = tree.header;
  if (header.width != kRenlibSide || header.height != kRenlibSide || !header.start.is_blank()) {
    throw InputError("a RenLib library must start from an empty 15x15 board; use SGF");
  }
  constexpr char kMinorVersion = 4;  // the first with labels
  std::string bytes = std::string(kRenlibMagic) + char{kRenlibVersion} + kMinorVersion;
  bytes.resize(kRenlibHeaderBytes, '\xff');
  const MoveNode& root = tree.root;
  if (root.marked || !root.comment.empty() || root.children.size() != 1 ||
      root.children[0].cell == kPass) {
    append_renlib_node(bytes, root, false, charset);
  } else {
    append_renlib_node(bytes, root.children[0], false, charset);
  }
  return bytes;
}

}  // namespace fivefold
