// How a brain's lines and its file's name must be spelt for the strictest manager.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/cell.h"
#include "system/launch.h"
#include "tools/fivefold/check/advice.h"

namespace fivefold {

bool is_remark(std::string_view line);  // MESSAGE or DEBUG
bool is_ok_line(std::string_view line);

std::optional<Cell> move_in_line(std::string_view line);

// Such as "7 7", "(7, 7)" or "h8".
bool is_misspelt_move(std::string_view line);

bool runs_under_wine(const Launch& launch);

// Nothing unless the brain is a Windows program with a bad name.
std::optional<Diagnosis> file_name_fault(const Launch& launch);

// A connection hands over whole, trimmed lines, and only those that were flushed. This is the rest.
struct RawStart {
  std::optional<std::string> ok_line;  // the first that has OK, exactly as written, less its CR LF
  bool has_line_end = false;
  std::int64_t ms = 0;
};

// Gives a new process `request` and END at once, and closes its input, which brings out whatever it
// had kept in a buffer. Throws as Process does, and Abandoned.
RawStart raw_start(const Launch& launch, const std::string& request, std::int64_t limit_ms);

}  // namespace fivefold
