#include "protocol/line_source.h"

#include "engine/options.h"
#include "protocol/wire.h"
#include "support/text.h"

namespace fivefold {

bool means_end(const InputLine& line) {
  return split_phrase(line.text).word == "end";
}

bool means_move_now(const InputLine& line) {
  const Phrase command = split_phrase(line.text);
  if (command.word != "info") return command.word == "yxstop";
  const Phrase setting = split_phrase(command.rest);
  const Option* const option = find_option(setting.word);
  return option != nullptr && option->key == "timeout_turn" && parse_integer(setting.rest) == 0;
}

}  // namespace fivefold
