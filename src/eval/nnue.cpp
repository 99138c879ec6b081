#include "eval/nnue.h"

#include "embedded/weights_file.h"

namespace fivefold {

Weights Nnue::weights() const {
  return weights_ ? *weights_ : decode_weights(embedded::weights_file());
}

std::shared_ptr<const Network> Nnue::network(Rule rule) const {
  const std::lock_guard lock(mutex_);
  std::shared_ptr<const Network> network = networks_[index_of(rule)].lock();
  if (network) return network;
  // With make_shared, the weak pointer would keep the tables' memory after their last user.
  network = weights_ ? std::make_unique<Network>(*weights_, rule)
                     : std::make_unique<Network>(weights(), rule);
  networks_[index_of(rule)] = network;
  return network;
}

SharedNnue built_in_nnue() {
  return std::make_shared<Nnue>();
}

SharedNnue read_nnue(const std::filesystem::path& path) {
  return std::make_shared<Nnue>(read_weights(path));
}

}  // namespace fivefold
