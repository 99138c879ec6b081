#include "tools/fivefold/match/roll_call.h"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "support/text.h"
#include "support/text_file.h"
#include "support/utf8.h"
#include "tools/fivefold/match/brain.h"

namespace fivefold {
namespace {

// From an answer such as: name="Rapfi", version="0.43".
std::string name_in_about(std::string_view about) {
  constexpr std::string_view kKey = "name=\"";
  const std::size_t key = to_lower(about).find(kKey);
  if (key == std::string::npos) return "";
  about.remove_prefix(key + kKey.size());
  return plain_line(about.substr(0, about.find('"')), kLongestName);
}

// An interpreter such as Wine or Python is followed by the file that matters.
std::string name_from_file(const Launch& launch) {
  std::error_code ignored;
  const bool has_script = launch.words.size() > 1 &&
                          std::filesystem::is_regular_file(to_path(launch.words[1]), ignored);
  std::string name = to_string(to_path(launch.words[has_script ? 1 : 0]).stem());
  if (name.starts_with("pbrain-")) name.erase(0, 7);
  name = plain_line(name, kLongestName);
  return name.empty() ? "engine" : name;
}

std::string start_and_ask_name(const MatchSettings& settings, int engine) {
  const std::atomic<bool> never = false;
  Brain brain(settings, engine, never);
  try {
    brain.launch();
  } catch (const Fault& fault) {
    throw std::runtime_error(settings.engines[engine].command + " cannot start: " + fault.detail);
  }
  std::string name;
  try {
    name = name_in_about(brain.about());
  } catch (const Fault&) {
    return "";  // it can start, so this is a matter for its games
  }
  brain.end();
  return name;
}

void number_equal_names(std::vector<EngineSettings>& engines) {
  std::multiset<std::string> given;
  for (const EngineSettings& engine : engines) given.insert(engine.name);
  std::map<std::string, int> last_number;
  for (EngineSettings& engine : engines) {
    const std::string shared = engine.name;
    if (given.count(shared) == 1) continue;
    while (given.contains(engine.name)) {
      engine.name = shared + " #" + std::to_string(++last_number[shared]);
    }
  }
}

}  // namespace

void call_roll(MatchSettings& settings) {
  for (std::size_t i = 0; i < settings.engines.size(); ++i) {
    EngineSettings& engine = settings.engines[i];
    const std::string own_name = start_and_ask_name(settings, static_cast<int>(i));
    if (engine.name.empty()) engine.name = own_name;
    if (engine.name.empty()) engine.name = name_from_file(engine.launch);
  }
  number_equal_names(settings.engines);
}

}  // namespace fivefold
