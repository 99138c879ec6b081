#include "cli/flags.h"

#include <sstream>

#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {
namespace {

std::string shortest_text(double number) {
  std::ostringstream text;
  text << number;
  return text.str();
}

// "-3" and "-1,2" are values.
bool looks_like_a_flag(const std::string& argument) {
  return argument.size() > 1 && argument[0] == '-' && !is_digit(argument[1]);
}

}  // namespace

double real_in_range(std::string_view text, double low, double high) {
  std::istringstream in{std::string(trim(text))};
  double value = 0;
  if (in >> value && in.eof() && value >= low && value <= high) return value;
  throw InputError("expected a number from " + shortest_text(low) + " to " + shortest_text(high) +
                   ", not " + quote(text));
}

std::string help_entry(std::string_view term, std::string_view explanation) {
  constexpr std::size_t kColumn = 23;
  constexpr std::size_t kWidth = 80;
  std::string text;
  std::string line = "  " + std::string(term) + " ";
  const auto break_line = [&] {
    text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
    line.clear();
  };
  if (line.size() > kColumn) break_line();
  for (const std::string_view word : split_words(explanation)) {
    if (line.size() + 1 + word.size() > kWidth) break_line();
    if (line.size() < kColumn) line.resize(kColumn, ' ');
    line.append(" ").append(word);
  }
  break_line();
  return text;
}

void Flags::heading(std::string title) {
  flags_.push_back({"", "", std::move(title), nullptr});
}

void Flags::add(std::string_view form, std::string help, Setter set) {
  flags_.push_back({std::string(form.substr(0, form.find(' '))), std::string(form), std::move(help),
                    std::move(set)});
}

void Flags::add_switch(std::string_view form, std::string help, bool& variable) {
  add(form, std::move(help), [&variable](const std::string&) { variable = true; });
}

void Flags::add_text(std::string_view form, std::string help, std::string& variable) {
  if (!variable.empty()) help += default_note(variable);
  add(form, std::move(help), [&variable](const std::string& text) { variable = text; });
}

void Flags::add_real(std::string_view form, const std::string& help, double& variable, double low,
                     double high) {
  add(form, help + default_note(shortest_text(variable)),
      [&variable, low, high](const std::string& text) {
        variable = real_in_range(text, low, high);
      });
}

const Flags::Flag& Flags::find(const std::string& name) const {
  if (name == "--help" || name == "-h") throw HelpRequest{help()};
  for (const Flag& flag : flags_) {
    if (flag.name == name) return flag;
  }
  throw InputError("unknown flag " + quote(name) + "; --help lists the flags");
}

void Flags::parse(const Arguments& arguments, const Setter& take_operand) const {
  bool flags_ended = false;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    if (flags_ended || !looks_like_a_flag(argument)) {
      take_operand(argument);
      continue;
    }
    flags_ended = argument == "--";
    if (flags_ended) continue;

    const std::size_t equals = argument.find('=');
    const Flag& flag = find(argument.substr(0, equals));
    const bool takes_value = flag.form != flag.name;
    std::string value;
    if (equals != std::string::npos) {
      if (!takes_value) throw InputError(flag.name + " takes no value");
      value = argument.substr(equals + 1);
    } else if (takes_value) {
      if (++i == arguments.size() || arguments[i].starts_with("--")) {
        throw InputError(flag.name + " needs a value: " + flag.form);
      }
      value = arguments[i];
    }
    try {
      flag.set(value);
    } catch (const InputError& error) {
      throw InputError(flag.name + ": " + error.what());
    }
  }
}

Arguments Flags::parse(const Arguments& arguments) const {
  Arguments operands;
  parse(arguments, [&](const std::string& operand) { operands.push_back(operand); });
  return operands;
}

void Flags::parse_flags_only(const Arguments& arguments) const {
  parse(arguments, [](const std::string& operand) {
    throw InputError("unexpected argument " + quote(operand) + "; --help shows the usage");
  });
}

std::string Flags::help() const {
  std::string text = introduction_ + "\n";
  if (!flags_.empty() && !flags_.front().name.empty()) text += "\n";
  for (const Flag& flag : flags_) {
    text += flag.name.empty() ? "\n" + flag.help + ":\n" : help_entry(flag.form, flag.help);
  }
  return text;
}

}  // namespace fivefold
