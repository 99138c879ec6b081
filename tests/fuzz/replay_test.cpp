#include <algorithm>

#include "fuzz/targets.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

// Runs the target on each file under the folder, if there is one, and lists those that it takes.
std::vector<bool> replay_folder(const FuzzTarget& target, const std::filesystem::path& folder) {
  std::vector<bool> taken;
  if (!std::filesystem::exists(folder)) return taken;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    CAPTURE(entry.path());
    REQUIRE_NOTHROW(taken.push_back(target.run(read_file(entry.path(), 1 << 24))));
  }
  return taken;
}

}  // namespace

TEST_CASE("Each fuzz target takes its seeds, and survives the samples of all formats", "[fuzz]") {
  for (const FuzzTarget& target : fuzz_targets()) {
    CAPTURE(target.name);
    const std::string family(target.name.substr(0, target.name.find('-')));
    const std::vector<bool> seeds = replay_folder(target, test_data("../fuzz/seeds/" + family));
    const std::vector<bool> samples = replay_folder(target, test_data(""));
    CHECK(seeds == std::vector(seeds.size(), true));
    CHECK((!seeds.empty() || std::count(samples.begin(), samples.end(), true) > 0));
  }
}

}  // namespace fivefold
