// A book's entries as Yixin-Board shows and edits them. The edits throw InputError.
//
// The GUI labels a cell with the worth of playing there, so a position's value and its tag are for
// the side that has just moved.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "book/book.h"

namespace fivefold {

using ReplyLines = std::vector<std::string>;

ReplyLines children_lines(Book& book, const BookPosition& position);
ReplyLines entry_lines(const std::optional<BookEntry>& entry);
ReplyLines comment_lines(const std::optional<BookEntry>& entry);

// "mask tag value depth". A proved result stays as it is.
void edit_values(BookEntry& entry, std::string_view numbers);

// From the text in quotes that the GUI sends.
std::string comment_in(std::string_view quoted);

// "r,c text"
void edit_label(Book& book, const BookPosition& position, std::string_view point_and_text);

// The lines whose first move passes the GUI's filter, or with "recursive" any move.
void erase_lines(Book& book, const BookPosition& position, std::string_view filter);

}  // namespace fivefold
