// A season's report as one page, which needs neither a network nor scripts.
#pragma once

#include <string>
#include <vector>

#include "support/json.h"

namespace fivefold {

class SeasonPage {
 public:
  // A review with its `file` and `game`, and its row of the summary's `per_game`.
  void add_game(const Json& review, const Json& row);

  std::string html(const Json& summary, const std::vector<std::string>& errors) const;

 private:
  std::string games_;
};

}  // namespace fivefold
