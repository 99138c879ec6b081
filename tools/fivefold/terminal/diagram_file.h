#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/flags.h"
#include "records/position_reader.h"
#include "records/svg.h"
#include "system/replaced_file.h"

namespace fivefold {

void add_svg_flag(Flags& flags, std::string& path);

// The file of --svg. With an empty path it does nothing.
class DiagramFile {
 public:
  // Throws InputError if the file exists.
  explicit DiagramFile(const std::string& path) { open_new_file(file_, path, "--svg"); }

  // The position, with the line as numbered stones.
  void write_line(const LoadedGame& loaded, std::span<const Cell> line, const std::string& caption);

  // All of the game's moves, numbered.
  void write_game(const LoadedGame& loaded, const std::string& caption);

 private:
  void write(Figure figure, const std::string& caption);

  std::optional<ReplacedFile> file_;
};

}  // namespace fivefold
