#pragma once

#include "lines/line_table.h"

namespace fivefold {

// Whether renju forbids a black stone on this empty cell. The fast twin of renju_foul().
bool is_foul(const LineTable& table, const LineBits& lines, CellId cell);

}  // namespace fivefold
