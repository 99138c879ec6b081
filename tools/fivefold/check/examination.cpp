#include "tools/fivefold/check/examination.h"

#include <algorithm>
#include <utility>

#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {

Examination::Examination(const std::string& command, const CheckSettings& settings)
    : settings_(settings),
      launch_(resolve_launch(command)),
      dialogue_(launch_, settings.memory_mb),
      manager_(dialogue_, settings_) {
  checkup_.command = command;
}

Checkup Examination::run() {
  for (const Step& step : steps()) {
    if (step.applies) take(step);
  }
  dialogue_.hang_up();
  checkup_.traffic = dialogue_.traffic();
  return checkup_;
}

std::vector<Examination::Step> Examination::steps() const {
  using E = Examination;
  const GameKind& kind = settings_.kind;
  const bool has_room = std::min(kind.width, kind.height) >= 7;
  const bool is_renju = kind.rule == Rule::renju;
  const bool is_exact = !is_renju && !run_wins(kind.rule, Colour::black, kFive + 1, false);
  return {
      {"name", "the Windows file's name", &E::name, "", nullptr,
       to_lower(launch_.words.back()).ends_with(".exe")},
      {"start", "starts, and accepts the board", &E::start},
      {"about", "answers ABOUT", &E::about, "start"},
      {"info", "takes INFO in silence", &E::info, "start"},
      {"begin", "answers BEGIN", &E::begin, "info"},
      {"board", "answers BOARD", &E::board, "info", &advice::kNoBoard},
      {"coordinates", "finds the last free cells in the top row", &E::coordinates, "board",
       &advice::kCrowdedBoard},
      {"size", "finds them in the bottom row", &E::size, "coordinates", &advice::kCrowdedBoard},
      {"black", "plays Black, with TURN", &E::black, "begin"},
      {"white", "plays White, with TURN", &E::white, "info"},
      {"set-up", "plays on from a set-up board", &E::set_up, "board white"},
      {"rule", "avoids forbidden moves", &E::fouls, "size", nullptr, is_renju && has_room},
      {"rule", "knows that six in a row do not win", &E::overline, "set-up", nullptr,
       is_exact && has_room},
      {"restart", "RESTART, if it has that", &E::restart, "black", &advice::kStaleRestart},
      {"takeback", "TAKEBACK, if it has that", &E::takeback, "black"},
      {"new-game", "plays a second game after START", &E::new_game, "black", &advice::kStaleStart},
      {"line-ends", "reads Windows line ends", &E::line_ends, "white", &advice::kCarriageReturn},
      {"judge", "begins as the Gomocup judge asks", &E::judge, "set-up line-ends",
       &advice::kEmptyBoard, kind.width == kind.height},
      {"folder", "takes a folder with a space in its name", &E::folder, "info",
       &advice::kSpacedFolder},
      {"clock", "hurries when the game's time runs out", &E::clock, "white", &advice::kTimeLeft},
      {"end", "exits on END", &E::end, "info"},
      {"quiet", "leaves standard error alone", &E::quiet, "end"},
  };
}

bool Examination::has_finished(std::string_view step) const {
  return std::find(finished_.begin(), finished_.end(), step) != finished_.end();
}

void Examination::take(const Step& step) {
  const std::vector<std::string_view> needs = split_words(step.needs);
  const auto is_met = [&](std::string_view name) { return has_finished(name); };
  const bool can_run = !is_halted_ && std::all_of(needs.begin(), needs.end(), is_met);
  Grade grade = can_run ? Grade::ok : Grade::skipped;
  if (can_run) attempt(step);
  for (Diagnosis& finding : dialogue_.take_notes()) {
    grade = std::max(grade, grade_of(finding));
    record(std::move(finding), step.name);
  }
  checkup_.steps.push_back({step.name, step.summary, grade});
}

void Examination::record(Diagnosis finding, std::string_view step) {
  for (Diagnosis& earlier : checkup_.findings) {
    if (earlier.advice != finding.advice) continue;
    if (earlier.steps.back() != step) earlier.steps.push_back(step);
    return;
  }
  finding.steps = {step};
  checkup_.findings.push_back(std::move(finding));
}

void Examination::attempt(const Step& step) {
  try {
    (this->*step.run)();
    finished_.push_back(step.name);
  } catch (Diagnosis& finding) {
    has_crashed_ = has_crashed_ || finding.advice == &advice::kCrash;
    if (finding.advice->reach == Reach::symptom && step.cause != nullptr) {
      finding.detail = std::string(finding.advice->problem) + " " + finding.detail;
      finding.advice = step.cause;
    }
    is_halted_ = finding.advice->reach == Reach::all;
    dialogue_.note(finding);
    dialogue_.hang_up();
  } catch (const InputError& error) {
    dialogue_.note({&advice::kCannotRun, "", "", std::string("Reason: ") + error.what() + "."});
  }
}

}  // namespace fivefold
