#include "tools/train/soft_policy.h"

#include <algorithm>
#include <cmath>

#include "eval/rated_move.h"

namespace fivefold {

// The factors are a logistic fit of searches of 1,000 nodes to the moves of 16,000 nodes, over
// 1,800 self-play positions. It left a cross-entropy of 1.52 nats: 1.65 without the deficit, and
// 1.96 with the ratings alone.
float odds_of(Candidate candidate, CellId best) {
  const float shortfall = static_cast<float>(candidate.shortfall()) / kRatingPerLogit;
  const float deficit = static_cast<float>(candidate.deficit()) / kPointsPerLogit;
  return std::exp((candidate.cell() == best ? 0.8F : 0) - 0.4F * shortfall -
                  1.5F * (deficit + std::sqrt(deficit)));
}

std::vector<Candidate> candidates_of(const Report& report, int ply) {
  constexpr float kLeastShare = 1.0F / 400;  // of the likeliest move's odds
  const Variation& best = report.best[0];
  if (is_forced(best.score)) return {};
  std::vector<std::pair<float, std::uint32_t>> ranked;
  for (const RootScore& root : report.root_scores) {
    const Candidate candidate(ply, id_of(root.move), best.score - root.score, root.shortfall);
    ranked.emplace_back(odds_of(candidate, id_of(best.moves[0])), candidate.bits());
  }
  std::sort(ranked.rbegin(), ranked.rend());
  std::vector<Candidate> candidates;
  for (const auto& [odds, bits] : ranked) {
    if (candidates.size() == kMostCandidates || odds < kLeastShare * ranked[0].first) break;
    candidates.emplace_back(bits);
  }
  return candidates;
}

}  // namespace fivefold
