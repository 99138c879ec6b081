// What the examination of one brain has found.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tools/fivefold/check/advice.h"

namespace fivefold {

enum class Grade : std::uint8_t { ok, warning, fault, skipped };

inline Grade grade_of(const Diagnosis& finding) {
  return finding.advice->forfeits == kNobody ? Grade::warning : Grade::fault;
}

struct GradedStep {
  std::string_view name;
  std::string_view summary;
  Grade grade;
};

struct Checkup {
  std::string command;              // as the user typed it
  std::vector<GradedStep> steps;    // those that apply to this brain and game
  std::vector<Diagnosis> findings;  // the first of each kind
  std::string traffic;

  bool has(const BrainAdvice& advice) const {
    return std::any_of(findings.begin(), findings.end(),
                       [&](const Diagnosis& finding) { return finding.advice == &advice; });
  }

  int fault_count() const {
    const auto is_fault = [](const Diagnosis& finding) {
      return grade_of(finding) == Grade::fault;
    };
    return static_cast<int>(std::count_if(findings.begin(), findings.end(), is_fault));
  }
};

}  // namespace fivefold
