// A request as one text of JSON, with its call and its id, and the reply to it.
#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "service/service.h"

namespace fivefold {

// Room for the largest file that the module reads, in base64.
constexpr std::size_t kMaxMessageBytes = std::size_t{24} << 20;

class Message {
 public:
  // Whatever is wrong with the text is kept for the reply.
  explicit Message(std::string_view text, std::size_t most_bytes = kMaxMessageBytes);

  // Whoever hands the messages over must stop the earlier ones. Its own answer is null.
  bool is_stop() const { return call_ == "stop"; }
  // Only a stop may end it.
  bool is_endless() const { return is_endless_; }

  // The id with `answer` or `error`. If the request asks for it, `send` gets the id with
  // `progress`.
  Json reply(Service& service, const std::atomic<bool>& stop = kNeverStop,
             const ProgressListener& send = {}) const;
  // A reply with that one key.
  Json with_id(std::string_view key, Json value) const;

 private:
  void read(std::string_view text);

  Json id_;
  std::string call_;
  Json request_ = Json::object();
  bool wants_progress_ = false;
  bool is_endless_ = false;
  std::string fault_;
};

}  // namespace fivefold
