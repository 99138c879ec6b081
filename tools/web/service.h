// The functions of the JavaScript module. Each takes JSON and gives JSON, as fivefold.d.mts
// describes.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "analysis/analyst.h"
#include "engine/player.h"
#include "support/json.h"

namespace fivefold {

class Service {
 public:
  using Progress = std::function<void(const Json&)>;

  Service(std::uint64_t seed, Progress progress);

  // `bytes` are a file's. Throws InputError.
  Json call(std::string_view name, const Json& request, const std::string& bytes);

 private:
  Player& player_of(int strength);
  Json move(const Json& request);
  Json analyse(const Json& request);
  Json review(const Json& request);
  Json solve(const Json& request);
  Json advise(const Json& request);

  Progress progress_;
  Random random_;
  SharedNnue nnue_ = built_in_nnue();
  std::unique_ptr<Player> player_;
  Analyst analyst_;
};

}  // namespace fivefold
