// The C interface as WebAssembly, with the protocol as one more call. module/core.js is the other
// side.
#include <sstream>

#include "support/cause.h"
#include "system/yield.h"
#include "tools/library/handle.h"
#include "tools/web/brain.h"

#define FIVEFOLD_IMPORT(name) __attribute__((import_module("host"), import_name(name)))

// Lets the host take its messages. It may then stop the call, or hand over lines of the protocol.
FIVEFOLD_IMPORT("pause") void pause_for_host();
// The listener, since JavaScript cannot give a pointer to a function of its own.
FIVEFOLD_IMPORT("output") void output_to_host(const char* event);

namespace fivefold {
namespace {

void output_event(const Json& event) {
  output_to_host(event.dump().c_str());
}

void output_line(const std::string& line) {
  output_event(Json::object().set("line", line));
}

// The session flushes after each line.
class LineEvents : public std::stringbuf {
  int sync() override {
    const std::string line = str();
    str("");
    output_line(line.substr(0, line.size() - 1));
    return 0;
  }
};

class ModuleHandle : public Handle {
 public:
  explicit ModuleHandle(std::string_view settings)
      : Handle(settings, output_event), brain_(output_, parse_service_settings(settings).seed) {}

 private:
  Json reply_to(std::string_view request) override {
    if (!request.starts_with(R"({"call":"protocol")")) return Handle::reply_to(request);
    return Json::object().set("answer", call_protocol(Json::parse(request)));
  }

  // With `text` it only takes those lines, which it can do while another call has paused. Without,
  // it answers all that have come. False after END.
  bool call_protocol(const Json& request) {
    try {
      const Json* text = given(request, "text");
      if (text == nullptr) return brain_.answer();
      brain_.feed(text->text());
      return true;
    } catch (const std::exception& error) {
      output_line("ERROR " + cause_of(error));
      return false;
    }
  }

  LineEvents lines_;
  std::ostream output_{&lines_};
  FedBrain brain_;
};

}  // namespace

std::unique_ptr<Handle> make_handle(std::string_view settings,
                                    const ProgressListener& /*listener*/) {
  return std::make_unique<ModuleHandle>(settings);
}

void yield_to_host() {
  pause_for_host();
}

}  // namespace fivefold
