// What a fivefold_engine is.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "service/service.h"

namespace fivefold {

class Handle {
 public:
  // Whatever is wrong with the settings is kept for the replies. They may be empty.
  Handle(std::string_view settings, ProgressListener listener);
  virtual ~Handle() = default;

  // The text lasts until the next call.
  const std::string& call(std::string_view request) { return reply_ = reply_to(request).dump(); }
  void stop() { stop_ = true; }

 protected:
  virtual Json reply_to(std::string_view request);

 private:
  ProgressListener listener_;
  std::optional<Service> service_;
  std::string fault_;  // why there is no service
  std::atomic<bool> stop_ = false;
  std::string reply_;
};

// Room for a large collection of games, and far less than would exhaust WebAssembly's memory.
constexpr std::size_t kMostRequestBytes = std::size_t{256} << 20;

// Throws InputError.
ServiceSettings parse_service_settings(std::string_view text);

#ifdef __EMSCRIPTEN__
// The WebAssembly program defines this, because its handle has one more call.
std::unique_ptr<Handle> make_handle(std::string_view settings, const ProgressListener& listener);
#else
inline std::unique_ptr<Handle> make_handle(std::string_view settings,
                                           const ProgressListener& listener) {
  return std::make_unique<Handle>(settings, listener);
}
#endif

}  // namespace fivefold
