// Takes a brain through the steps of the check, in an order that finds causes before symptoms.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/fivefold/check/checkup.h"
#include "tools/fivefold/check/mock_manager.h"

namespace fivefold {

class Examination {
 public:
  // Throws InputError for a bad command.
  Examination(const std::string& command, const CheckSettings& settings);

  // An InterruptWatch must exist. Throws Abandoned after Ctrl-C.
  Checkup run();

 private:
  struct Step {
    std::string_view name;
    std::string_view summary;
    void (Examination::*run)();
    std::string_view needs{};            // the steps that must have run to their end
    const BrainAdvice* cause = nullptr;  // of any mere symptom here, given that those went well
    bool applies = true;
  };

  std::vector<Step> steps() const;
  bool has_finished(std::string_view step) const;
  void take(const Step& step);
  void record(Diagnosis finding, std::string_view step);
  void attempt(const Step& step);

  // The steps and what they share, in steps.cpp.
  void name();
  void start();
  void about();
  void info();
  void begin();
  void board();
  void coordinates();
  void size();
  void black();
  void white();
  void set_up();
  void fouls();
  void overline();
  void restart();
  void new_game();
  void takeback();
  void line_ends();
  void judge();
  void folder();
  void clock();
  void end();
  void quiet();
  void send_info(const std::string& lines, const BrainAdvice& if_answered);
  bool oversteps_large_board();
  Cell ask_in(const std::vector<Cell>& moves);
  void play_black(int turns);
  void play_first_game();
  bool agrees_to(const std::string& request, bool must_answer);
  void play_second_game();

  CheckSettings settings_;
  Launch launch_;
  Dialogue dialogue_;
  MockManager manager_;
  Checkup checkup_;
  std::vector<std::string_view> finished_;
  std::string about_line_;
  bool is_halted_ = false;
  bool has_crashed_ = false;
};

}  // namespace fivefold
