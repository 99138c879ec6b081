#include <csignal>

#include "system/file_lock.h"
#include "system/interrupt.h"
#include "system/process.h"
#include "tools/fivefold/match/scripted_match.h"

namespace fivefold {
namespace {

bool is_unlocked(const std::string& file) {
  try {
    const FileLock lock(to_path(file));
    return true;
  } catch (const FileInUse&) {
    return false;
  }
}

}  // namespace

TEST_CASE_METHOD(ScriptedMatch,
                 "A runner keeps a second one out, and if killed leaves no lock or engine",
                 "[match]") {
  const InterruptWatch watch;
  const std::string hangs = "seed=1 on=BOARD nth=3 do=hang alive='" + path("alive") + "'";
  const Arguments command = arguments({"skill=1", hangs}, "--games 4 --log --name B");
  {
    const Process runner(match_program({}, command));
    const std::string log = "out/logs/00003-engine2.log";
    REQUIRE(soon([&] { return has(log) && read(log).find("BOARD") != std::string::npos; }));
    CHECK_FALSE(is_unlocked(path("alive")));
    CHECK_THAT(play({"skill=1", "seed=1"}).err, ContainsSubstring("holds a match already"));
    const std::string journal = read("out/games.jsonl");
    // Were its engines started first, it would fail on the file that the running one has locked.
    for (const CommandResult& second :
         {resume_match(path("out")), play({"skill=1", hangs}, "--name B --resume")}) {
      CHECK(second.status == 1);
      CHECK_THAT(second.err, ContainsSubstring("is in use by another runner"));
    }
    CHECK(read("out/games.jsonl") == journal);
  }
  CHECK(soon([&] { return is_unlocked(path("alive")); }));
  CHECK(games().size() == 2);
  CHECK(soon([&] { return is_unlocked(path("out/games.jsonl")); }));
  CHECK(play({"skill=1", hangs}, "--games 4 --name B --resume").status == 0);
  CHECK(column("reason") == "five;five;five;five;");
}

#ifndef _WIN32

TEST_CASE_METHOD(ScriptedMatch, "An engine's own children end with it", "[match]") {
  const std::string engine = scripted("on=BOARD do=hang alive='" + path("alive") + "'");
  const std::string wrapper = "/bin/sh '" + write("wrapper.sh", engine + "\ntrue\n") + "'";
  play({""}, '"' + wrapper + "\" --games 1 --engine-turn-ms 50 --tolerance-ms 0");
  CHECK(column("reason") == "time;");
  CHECK(soon([&] { return is_unlocked(path("alive")); }));
}

#endif

#ifdef __linux__

namespace {

class DetachingEngine : public ScriptedMatch {
 public:
  // Flags for an engine that first starts `program` in a session of its own, without a parent.
  std::string detaching(const std::string& program, const std::string& script) const {
    const std::string ready = shell_word(path("ready"));
    const std::string daemon =
        shell_word(program) + " on=END do=hang alive=" + shell_word(path("alive"));
    write("input", "START 9\nEND\n");
    const std::string wrapper = ": >" + ready + "\n(setsid " + daemon + " <" +
                                shell_word(path("input")) + " >" + ready + " 2>&1 & echo $! >" +
                                shell_word(path("id")) + ")\nuntil [ -s " + ready +
                                " ]; do sleep 0.01; done\nexec " + scripted(script);
    return "\"/bin/sh '" + write("wrapper.sh", wrapper) + "'\"";
  }
};

}  // namespace

TEST_CASE_METHOD(DetachingEngine, "A child that detaches itself ends with its engine", "[match]") {
  const std::string script = GENERATE("", "on=TURN do=crash");
  CHECK(play({"seed=1"}, detaching(FIVEFOLD_SCRIPTED_ENGINE, script)).status == 0);
  CHECK(read("ready") == "OK\n");
  CHECK(is_unlocked(path("alive")));
}

TEST_CASE_METHOD(DetachingEngine, "A detached child ends even if the runner is killed", "[match]") {
  const InterruptWatch watch;
  const std::string engine = detaching(FIVEFOLD_SCRIPTED_ENGINE, "on=BOARD do=hang");
  // The shell lives on, or ending it would end the child whatever the runner does.
  Process shell(match_program({"/bin/sh", "-c", "\"$@\" & read x; kill -9 $!; read x", "sh"},
                              arguments({""}, engine + " --log")));
  const std::string log = "out/logs/00001-engine2.log";
  REQUIRE(soon([&] { return has(log) && read(log).find("BOARD") != std::string::npos; }));
  CHECK_FALSE(is_unlocked(path("alive")));
  shell.write("\n", std::chrono::seconds(1));
  CHECK(soon([&] { return is_unlocked(path("alive")); }));
}

TEST_CASE_METHOD(DetachingEngine, "Wine's server is spared, since other engines share it",
                 "[match]") {
  std::filesystem::copy_file(to_path(FIVEFOLD_SCRIPTED_ENGINE), to_path(path("wineserver")));
  play({"on=START do=crash"}, detaching(path("wineserver"), ""));  // only the roll call
  REQUIRE_FALSE(is_unlocked(path("alive")));
  kill(std::stoi(read("id")), SIGKILL);
}

#endif

}  // namespace fivefold
