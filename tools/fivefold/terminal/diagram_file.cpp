#include "tools/fivefold/terminal/diagram_file.h"

namespace fivefold {

void add_svg_flag(Flags& flags, std::string& path) {
  flags.add_text("--svg FILE", "draw a new diagram, with the line as numbered stones", path);
}

void DiagramFile::write_line(const LoadedGame& loaded, std::span<const Cell> line,
                             const std::string& caption) {
  Figure figure(loaded.game, loaded.notation);
  figure.add_line(line);
  write(std::move(figure), caption);
}

void DiagramFile::write_game(const LoadedGame& loaded, const std::string& caption) {
  Figure figure(loaded.game, loaded.notation);
  figure.number_moves(loaded.game, 0);
  write(std::move(figure), caption);
}

void DiagramFile::write(Figure figure, const std::string& caption) {
  if (!file_) return;
  figure.caption = caption;
  file_->write(format_svg(figure));
  file_->commit();
}

}  // namespace fivefold
