// The call that judges every move of a game.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/review.h"
#include "records/position_reader.h"
#include "service/job.h"

namespace fivefold {

struct ReviewRequest {
  Effort effort;                   // for each position
  std::size_t from = 1;            // the number of the first move to judge
  std::optional<Colour> player{};  // whose moves alone are judged
};

// Throws InputError if run_review() would refuse it.
void check_review(const LoadedGame& loaded, const ReviewRequest& request);

// `progress` hears how many moves are done. Throws InputError or Stopped.
std::vector<ReviewedMove> run_review(const LoadedGame& loaded, const ReviewRequest& request,
                                     Workbench& workbench,
                                     const std::function<void(std::size_t)>& progress);

// Its index among the moves.
std::size_t first_judged(const std::vector<ReviewedMove>& moves);

// As in "blunder: h8 keeps 61%, this 12%". Empty for a move without a flaw.
std::string describe_flaw(const ReviewedMove& move, Notation notation);

// As in "Black wins with move 31".
std::string describe_ending(const LoadedGame& loaded);

Json review_to_json(const LoadedGame& loaded, const std::vector<ReviewedMove>& moves);

Json call_review(const Job& job);

}  // namespace fivefold
