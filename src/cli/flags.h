// Command-line flags, each declared once with its help, its range and the variable that it sets.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/text.h"

namespace fivefold {

using Arguments = std::vector<std::string>;

// Thrown by Flags::parse on --help. The program prints the text and exits with 0.
struct HelpRequest {
  std::string text;
};

// Throws InputError unless the text is a number from `low` to `high`.
double real_in_range(std::string_view text, double low, double high);

// A flag is declared as it appears in the help: "--games N" takes a value, "--resume" does not.
// The variables must outlive the Flags, and their present values are shown as the defaults.
class Flags {
 public:
  using Setter = std::function<void(const std::string&)>;

  // `introduction` opens the help: the usage line and what the command does.
  explicit Flags(std::string introduction) : introduction_(std::move(introduction)) {}

  // Starts a group in the help.
  void heading(std::string title);

  // `set` is called for each use of the flag, and may throw InputError.
  void add(std::string_view form, std::string help, Setter set);

  void add_switch(std::string_view form, std::string help, bool& variable);
  void add_text(std::string_view form, std::string help, std::string& variable);
  void add_real(std::string_view form, const std::string& help, double& variable, double low,
                double high);

  // A present value of 0, or one out of range, means "not set" and is not shown as a default.
  template <class Integer>
  void add_integer(std::string_view form, std::string help, Integer& variable, std::int64_t low,
                   std::int64_t high) {
    const auto present = static_cast<std::int64_t>(variable);
    if (present != 0 && present >= low && present <= high) {
      help += default_note(std::to_string(present));
    }
    add(form, std::move(help), [&variable, low, high](const std::string& text) {
      variable = static_cast<Integer>(integer_in_range(text, low, high));
    });
  }

  // Applies "--name value" and "--name=value" from left to right, and returns the other arguments
  // along with all that follow "--". Throws InputError or HelpRequest.
  Arguments parse(const Arguments& arguments) const;

  // The same, but hands over each other argument in its turn, for flags that refer to it.
  void parse(const Arguments& arguments, const Setter& take_operand) const;

  // For commands that take flags only.
  void parse_flags_only(const Arguments& arguments) const;

  std::string help() const;

 private:
  // With an empty name, a heading.
  struct Flag {
    std::string name;
    std::string form;
    std::string help;
    Setter set;
  };

  static std::string default_note(const std::string& value) { return " (default " + value + ")"; }
  const Flag& find(const std::string& name) const;

  std::string introduction_;
  std::vector<Flag> flags_;
};

// One entry of a help page: the term, then its explanation wrapped in a column of its own.
std::string help_entry(std::string_view term, std::string_view explanation);

}  // namespace fivefold
