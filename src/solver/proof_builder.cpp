#include "solver/proof_builder.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <unordered_map>

namespace fivefold {
namespace {

// Lets `otherwise` stand for the step that most branches lead to.
void gather_branches(ProofStep& step) {
  std::map<int, int> uses;
  int most = 1;
  for (const Branch& branch : step.branches) {
    if (++uses[branch.step] <= most) continue;
    ++most;
    step.otherwise = branch.step;
  }
  std::erase_if(step.branches, [&](const Branch& branch) { return branch.step == step.otherwise; });
}

class ProofBuilder {
 public:
  ProofBuilder(ProofSearch& search, Position& position) : search_(search), position_(position) {}

  // A step is finished after all that follow it, so the numbers are reversed for the reader.
  std::vector<ProofStep> build() {
    step_here();
    const int count = static_cast<int>(numbers_.size());
    std::vector<ProofStep> steps(count);
    for (const auto& [finished, number] : numbers_) {
      ProofStep& step = steps[count - number] = finished;
      for (Branch& branch : step.branches) branch.step = count + 1 - branch.step;
      if (step.otherwise != kNoStep) step.otherwise = count + 1 - step.otherwise;
    }
    return steps;
  }

 private:
  // The number of the step that wins this position.
  int step_here() {
    if (const auto known = won_.find(position_.key()); known != won_.end()) return known->second;
    const StaticWin win = search_.find_win_by_shortcut();
    if (!win) throw std::logic_error("the solver cannot prove a win that it found");
    ProofStep step{cell_of(win.move), {}};
    if (win.plies > 1) add_branches(step);
    const int next = static_cast<int>(numbers_.size()) + 1;
    const int number = numbers_.try_emplace(std::move(step), next).first->second;
    constexpr int kQuickToRedo = 5;
    if (win.plies > kQuickToRedo) won_[position_.key()] = number;
    return number;
  }

  void add_branches(ProofStep& step) {
    const TrialMove move(position_, id_of(step.move));
    const CellSet replies =
        faces_four(position_) ? find_blocks(position_) : position_.empty_cells();
    for (const CellId reply : replies) {
      if (position_.is_forbidden(reply)) continue;
      const TrialMove defence(position_, reply);
      step.branches.push_back({cell_of(reply), step_here()});
    }
    gather_branches(step);
  }

  ProofSearch& search_;
  Position& position_;
  std::map<ProofStep, int> numbers_;  // equal steps are written once
  std::unordered_map<std::uint64_t, int> won_;
};

}  // namespace

std::vector<ProofStep> build_proof(ProofSearch& search, Position& position, WinKind kind,
                                   int plies) {
  const Limits none;
  const std::atomic<bool> never = false;
  StopRule stop_rule(none, never);
  NodeCounter counter(stop_rule);
  search.ask(kind, plies, counter);
  return ProofBuilder(search, position).build();
}

}  // namespace fivefold
