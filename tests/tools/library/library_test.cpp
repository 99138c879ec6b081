#include <future>

#include "helpers/catch.h"
#include "support/json.h"
#include "tools/library/fivefold.h"

namespace fivefold {
namespace {

using OpenEngine = std::unique_ptr<fivefold_engine, decltype(&fivefold_close)>;

OpenEngine open_engine(const char* settings = R"({"hash_mb":2})",
                       fivefold_listener listener = nullptr, void* context = nullptr) {
  return {fivefold_open(settings, listener, context), fivefold_close};
}

Json library_reply(const OpenEngine& engine, const char* request) {
  return Json::parse(fivefold_call(engine.get(), request));
}

std::string library_error(const OpenEngine& engine, const char* request) {
  return library_reply(engine, request).at("error").text();
}

constexpr const char* kFixedSearch = R"({"call":"analyse","moves":"h8h9j11","nodes":3000})";
constexpr const char* kSearchUntilStopped =
    R"({"call":"analyse","moves":"h8h9j11","time_ms":0,"progress":true})";

}  // namespace

TEST_CASE("The library answers a request with its id", "[library]") {
  const OpenEngine engine = open_engine(nullptr);
  const Json reply =
      library_reply(engine, R"({"id":7,"call":"move","moves":"h8g8i8a1j8a3k8a5","nodes":500})");
  CHECK(reply.at("id").integer() == 7);
  CHECK(reply.at("answer").at("lines").items()[0].at("move").text() == "l8");
}

TEST_CASE("Every fault comes back as a reply, and the engine goes on", "[library]") {
  const OpenEngine engine = open_engine();
  CHECK_THAT(library_error(engine, "{"), ContainsSubstring("JSON"));
  CHECK_THAT(library_error(engine, R"({"call":"dance"})"), ContainsSubstring("'dance' is none"));
  CHECK_THAT(library_error(engine, R"({"call":"move","mvoes":1})"), ContainsSubstring("'mvoes'"));
  CHECK(library_error(engine, nullptr) == "the request is NULL");
  CHECK(library_error({nullptr, fivefold_close}, "{}") == "the engine is NULL");
  fivefold_stop(nullptr);
  fivefold_close(nullptr);
  CHECK(library_reply(engine, kFixedSearch).find("answer") != nullptr);
}

TEST_CASE("Wrong settings are the error of every call", "[library]") {
  const auto [settings, cause] = GENERATE(table<const char*, const char*>({
      {R"({"hash":2})", "settings: 'hash' is none of"},
      {R"({"threads":0})", "settings: threads"},
      {R"({"weights":"no-such-file"})", "no-such-file"},
      {"[]", "settings: expected an object"},
  }));
  const Json reply = library_reply(open_engine(settings), R"({"id":"a","call":"describe"})");
  CHECK(reply.at("id").text() == "a");
  CHECK_THAT(reply.at("error").text(), ContainsSubstring(cause));
}

TEST_CASE("No exception of a listener leaves the library", "[library]") {
  const OpenEngine engine =
      open_engine(R"({"hash_mb":2})", [](const char*, void*) { throw 1; }, nullptr);
  CHECK_THAT(library_error(engine, kSearchUntilStopped), ContainsSubstring("listener"));
  CHECK(library_reply(engine, kFixedSearch).find("answer") != nullptr);
}

TEST_CASE("Another thread stops the running call, and no later one", "[library]") {
  std::atomic<bool> is_running = false;
  const auto listener = [](const char*, void* context) {
    auto& flag = *static_cast<std::atomic<bool>*>(context);
    flag = true;
    flag.notify_all();
  };
  const OpenEngine engine = open_engine(R"({"hash_mb":2,"threads":2})", listener, &is_running);
  std::future<Json> search =
      std::async(std::launch::async, [&] { return library_reply(engine, kSearchUntilStopped); });
  is_running.wait(false);
  fivefold_stop(engine.get());
  CHECK_FALSE(search.get().at("answer").at("lines").items().empty());

  fivefold_stop(engine.get());
  CHECK(library_reply(engine, kFixedSearch).at("answer").at("nodes").integer() >= 2000);
}

TEST_CASE("Engines on several threads answer as one does alone", "[library]") {
  const auto lines = [] {
    return library_reply(open_engine(), kFixedSearch).at("answer").at("lines").dump();
  };
  std::vector<std::future<std::string>> others(3);
  for (std::future<std::string>& other : others) other = std::async(std::launch::async, lines);
  const std::string first = others[0].get();
  CHECK(others[1].get() == first);
  CHECK(others[2].get() == first);
  CHECK(lines() == first);
}

}  // namespace fivefold
