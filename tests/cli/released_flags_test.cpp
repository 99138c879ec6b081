// The commands and flags that docs/compatibility.md promises to keep. These lists only grow.
#include <functional>
#include <sstream>

#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/programs.h"
#include "support/text.h"
#include "tools/train/commands.h"

namespace fivefold {
namespace {

// Gives all that a command prints for these arguments.
using Invoker = std::function<std::string(const Arguments&)>;

Invoker executable_invoker(const Arguments& command) {
  return [command](Arguments words) {
    words.insert(words.begin(), command.begin(), command.end());
    const ProgramRun run = run_executable(words);
    return run.out + run.err;
  };
}

Invoker fivefold_invoker(const std::string& command) {
  return executable_invoker({FIVEFOLD_PROGRAM, command});
}

Invoker trainer_invoker(const std::string& command) {
  return [command](Arguments words) {
    words.insert(words.begin(), command);
    std::stringstream text;
    Console console{text, text, text};
    run_program(training_program(), words, console);
    return text.str();
  };
}

// A flag is "name" for a switch, "name=" if it takes a value, or "name=a,b" with values to keep.
// Flags are read from left to right, so the help comes only if the one before it was accepted.
void check_released_flags(const Invoker& invoke, std::string_view flags) {
  for (const std::string_view flag : split_words(flags)) {
    CAPTURE(flag);
    const std::vector<std::string_view> sides = split(flag, '=');
    const std::string name = "--" + std::string(sides[0]);
    if (sides.size() == 1) {
      CHECK_THAT(invoke({name, "--help"}), ContainsSubstring("Usage: "));
    } else if (sides[1].empty()) {
      CHECK_THAT(invoke({name}), ContainsSubstring(name + " needs a value"));
    } else {
      for (const std::string_view value : split(sides[1], ',')) {
        CHECK_THAT(invoke({name, std::string(value), "--help"}), ContainsSubstring("Usage: "));
      }
    }
  }
}

const std::string kReleasedRules = " rule=freestyle,standard,renju,caro,caro-overline,0,1,4,8,9 ";

}  // namespace

TEST_CASE("The released flags of pbrain-fivefold stay", "[cli]") {
  const Invoker brain = executable_invoker({FIVEFOLD_BRAIN});
  check_released_flags(
      brain,
      kReleasedRules +
          "player=search,line-score,ray-weight strength=0,100 timeout-turn= timeout-match= "
          "time-left= time-increment= max-depth= max-node= max_node=5 max-memory= hash-size= "
          "thread-num= pondering=0,1 show-detail=0,3 weights= force-utf8 book= seed=0 "
          "contempt=0,100");
  CHECK(brain({"--version"}).starts_with("pbrain-fivefold "));
}

TEST_CASE("The released flags for openings and books stay", "[cli]") {
  const std::string rules = "opening-rule=swap2,swap1,rif,yamaguchi,soosyrv8,taraguchi10 ";
  check_released_flags(fivefold_invoker("analyse"),
                       rules + "fifths=1,20 offers= balance stones=1,2 distinct book=");
  check_released_flags(fivefold_invoker("play"), rules);
  check_released_flags(fivefold_invoker("openings"), "named json threads=");
  const auto book = [](const char* command) {
    return executable_invoker({FIVEFOLD_PROGRAM, "book", command});
  };
  check_released_flags(book("import"), "rule= size= charset= json");
  check_released_flags(book("export"), "charset= json");
  check_released_flags(executable_invoker({FIVEFOLD_PROGRAM, "convert"}),
                       "out= rule= size= game= rows= charset= json");
  check_released_flags(book("show"), "rows= black= distinct json");
  check_released_flags(book("grow"), "rule= nodes= searches= time-ms= threads= weights= json");
}

TEST_CASE("The released commands and flags of fivefold stay", "[cli]") {
  const std::string game = kReleasedRules + "size=5,32,20x10 ";
  check_released_flags(
      fivefold_invoker("match"),
      game +
          "games= openings= seed= swap2 gauntlet move-limit= turn-ms= match-ms= increment-ms= "
          "nodes= depth= memory-mb= info= tolerance-ms= start-ms= fresh lenient name= engine-dir= "
          "engine-info= engine-turn-ms= engine-match-ms= engine-increment-ms= engine-nodes= "
          "engine-depth= engine-memory-mb= sprt elo0= elo1= alpha= beta= out= concurrency= log "
          "resume shard=1/2 merge");
  check_released_flags(fivefold_invoker("puzzles"),
                       game + "count= out= player= built-in rows= charset= seed=0 weights= json");
  check_released_flags(fivefold_invoker("solve"), "shortest all exclude= svg=");
  check_released_flags(fivefold_invoker("analyse"),
                       "threats by=fours,threats,any svg= sgf= player= keep= game=all");
  check_released_flags(fivefold_invoker("serve"), "threads= hash-mb= seed=0 weights=");
  check_released_flags(fivefold_invoker("play"),
                       game + "first=human,engine strength=0,100 turn-ms= load= seed=");
  check_released_flags(
      fivefold_invoker("analyse"),
      game +
          "game= at= time-ms= depth= nodes= threads= hash-mb= json lines= exclude= move= heat-map "
          "review html=");
  check_released_flags(
      fivefold_invoker("solve"),
      game + "game= at= by=fours,threats,any time-ms= nodes= hash-mb= proof= check= json");
  check_released_flags(
      fivefold_invoker("openings"),
      game +
          "notation=moves,offsets convert= out= count= seed= stones=3,3-7 spread= nodes= margin=");
  check_released_flags(fivefold_invoker("bench"), "depth= threads= kernels=scalar");
  CHECK(fivefold_invoker("--version")({}).starts_with("fivefold "));
}

TEST_CASE("The released commands and flags of fivefold-train stay", "[cli]") {
  const std::string common = "weights= threads= seed= ";
  const std::string play = "games= nodes= ";
  const std::string train = "positions= batch= rate= policy-weight= hindsight= learn=all,rows ";
  check_released_flags(trainer_invoker("generation"), common + play + train + "match-games=");
  check_released_flags(trainer_invoker("play"), common + play);
  check_released_flags(trainer_invoker("train"), common + train + "out= from-scratch");
  check_released_flags(trainer_invoker("compare"), common + play);
}

TEST_CASE("The flags for positions, weights, classes and checks stay", "[cli]") {
  for (const char* command : {"analyse", "analyze", "solve", "play"}) {
    check_released_flags(fivefold_invoker(command),
                         "black= white= to-move=black,white rows=top,bottom game= at= weights=");
  }
  check_released_flags(fivefold_invoker("analyse"), "from=");
  check_released_flags(fivefold_invoker("openings"), "weights=");
  check_released_flags(fivefold_invoker("bench"), "weights=");
  check_released_flags(fivefold_invoker("match"), "openings=none skip-broken");
  const std::string leagues = "league=fastgame,freestyle15,freestyle20,standard,renju,caro,swap2 ";
  check_released_flags(fivefold_invoker("match"), leagues + "adjudicate try-adjudication");
  check_released_flags(fivefold_invoker("check"), leagues + "match-ms=");
  check_released_flags(fivefold_invoker("check"), kReleasedRules + "size=15 json log=");
}

TEST_CASE("The flags for exploration and the trainer's clocks stay", "[cli]") {
  check_released_flags(trainer_invoker("generation"), "explore= match-move-ms=");
  check_released_flags(trainer_invoker("play"), "explore=");
  check_released_flags(trainer_invoker("compare"), "game-ms= all-games");
  check_released_flags(trainer_invoker("tune"), "game-ms= only=");
  check_released_flags(trainer_invoker("ablate"), "game-ms=");
}

TEST_CASE("The flags for leagues, the filter and tuning stay", "[cli]") {
  const std::string league = "league=freestyle15,freestyle20,standard,renju,caro,caro-overline ";
  check_released_flags(trainer_invoker("generation"), league + "filter-rate= match-nodes=");
  check_released_flags(trainer_invoker("play"), league);
  check_released_flags(trainer_invoker("train"), "filter-rate=");
  check_released_flags(trainer_invoker("compare"), league);
  check_released_flags(trainer_invoker("tune"),
                       league + "weights= threads= seed= games= nodes= match-games=");
  check_released_flags(trainer_invoker("ablate"),
                       league + "weights= threads= seed= games= nodes= move-ms=");
}

// It cannot be run without PyTorch, so its source has to do.
TEST_CASE("The released flags of the teacher stay", "[cli]") {
  const std::string source = read_file(test_data("../../tools/teacher/teach.py"), 1 << 20);
  for (const std::string_view flag : split_words(
           "seconds part-seconds blocks channels candidates visits rows batch replay seed")) {
    CAPTURE(flag);
    CHECK(source.find("\"--" + std::string(flag) + '"') != std::string::npos);
  }
}

}  // namespace fivefold
