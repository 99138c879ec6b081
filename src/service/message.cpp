#include "service/message.h"

#include <cmath>

#include "support/cause.h"
#include "support/text.h"

namespace fivefold {
namespace {

// A reply whose id was rounded would reach nobody, or whoever sent another request.
const Json& repeatable_id(const Json& id) {
  constexpr double kFirstInexact = 0x1p53;
  const std::string text = id.dump();
  const bool is_number = is_digit(text.back());
  if (is_number &&
      (std::abs(id.number()) >= kFirstInexact || Json::parse(text).number() != id.number())) {
    throw KeyError("id", "a number of over 15 digits cannot be repeated; give it as a string");
  }
  return id;
}

}  // namespace

Message::Message(std::string_view text, std::size_t most_bytes) {
  try {
    if (text.size() > most_bytes) {
      throw InputError("a request may have at most " + std::to_string(most_bytes >> 20) + " MB");
    }
    read(text);
  } catch (const std::exception& error) {
    call_.clear();
    fault_ = cause_of(error);
  }
}

void Message::read(std::string_view text) {
  const Json json = Json::parse(text);
  for (const std::string& key : json.keys()) {
    if (key == "id") {
      id_ = repeatable_id(json.at(key));
    } else if (key != "call" && key != "progress") {
      request_.set(key, json.at(key));
    }
  }
  call_ = required_text(json, "call");
  wants_progress_ = is_set(json, "progress");
  refuse_unknown_keys(call_, request_);
  is_endless_ = given(request_, "time_ms") != nullptr &&
                integer_or(request_, "time_ms", 0, 0, INT32_MAX) == 0 &&
                given(request_, "depth") == nullptr && given(request_, "nodes") == nullptr;
}

Json Message::reply(Service& service, const std::atomic<bool>& stop,
                    const ProgressListener& send) const {
  if (!fault_.empty()) return with_id("error", fault_);
  ProgressListener progress;
  if (wants_progress_ && send)
    progress = [&](const Json& json) { send(with_id("progress", json)); };
  try {
    return with_id("answer", service.call(call_, request_, stop, progress));
  } catch (const std::exception& error) {
    return with_id("error", cause_of(error));
  }
}

Json Message::with_id(std::string_view key, Json value) const {
  Json json = Json::object();
  json.set("id", id_).set(key, std::move(value));
  return json;
}

}  // namespace fivefold
