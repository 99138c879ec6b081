#include "tools/library/handle.h"

#include <random>

#include "service/message.h"
#include "support/cause.h"
#include "support/text.h"
#include "support/text_file.h"

namespace fivefold {

ServiceSettings parse_service_settings(std::string_view text) {
  const Json json = text.empty() ? Json::object() : Json::parse(text);
  for (const std::string& key : json.keys()) {
    if (key == "hash_mb" || key == "threads" || key == "weights" || key == "seed") continue;
    throw InputError(quote(key) + " is none of hash_mb, threads, weights, seed");
  }
  ServiceSettings settings;
  settings.hash_mb =
      integer_or(json, "hash_mb", static_cast<std::int64_t>(settings.hash_mb), 1, kMostHashMb);
  settings.threads = static_cast<int>(integer_or(json, "threads", 1, 1, kMaxThreads));
  settings.seed = given(json, "seed") != nullptr
                      ? integer_or(json, "seed", 0, 0, (std::int64_t{1} << 53) - 1)
                      : std::random_device()();
  if (given(json, "weights") != nullptr) {
    settings.nnue =
        parsed(json, "weights", [](const std::string& path) { return read_nnue(to_path(path)); });
  }
  return settings;
}

Handle::Handle(std::string_view settings, ProgressListener listener)
    : listener_(std::move(listener)) {
  try {
    service_.emplace(parse_service_settings(settings));
  } catch (const std::exception& error) {
    fault_ = "settings: " + cause_of(error);
  }
}

Json Handle::reply_to(std::string_view request) {
  stop_ = false;
  const Message message(request, kMostRequestBytes);
  return service_ ? message.reply(*service_, stop_, listener_) : message.with_id("error", fault_);
}

}  // namespace fivefold
