// The door between C and C++, which no exception may pass.
#ifndef _WIN32
#pragma GCC visibility push(default)
#endif
#include "tools/library/fivefold.h"
#ifndef _WIN32
#pragma GCC visibility pop
#endif

#include "tools/library/handle.h"

struct fivefold_engine {  // NOLINT(readability-identifier-naming): the header's name
  std::unique_ptr<fivefold::Handle> handle;
};

fivefold_engine* fivefold_open(const char* settings, fivefold_listener listener, void* context) {
  try {
    fivefold::ProgressListener send;
    if (listener != nullptr) {
      send = [=](const fivefold::Json& event) { listener(event.dump().c_str(), context); };
    }
    return new fivefold_engine{fivefold::make_handle(settings != nullptr ? settings : "", send)};
  } catch (...) {
    return nullptr;
  }
}

const char* fivefold_call(fivefold_engine* engine, const char* request) {
  if (engine == nullptr) return R"({"id":null,"error":"the engine is NULL"})";
  if (request == nullptr) return R"({"id":null,"error":"the request is NULL"})";
  // All faults of the work itself are in the reply. These need no memory to be told.
  try {
    return engine->handle->call(request).c_str();
  } catch (const std::bad_alloc&) {
    return R"({"id":null,"error":"out of memory"})";
  } catch (...) {
    return R"({"id":null,"error":"the listener has thrown an exception"})";
  }
}

void fivefold_stop(fivefold_engine* engine) {
  if (engine != nullptr) engine->handle->stop();
}

void fivefold_close(fivefold_engine* engine) {
  delete engine;
}
