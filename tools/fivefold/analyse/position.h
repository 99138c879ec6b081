#pragma once

#include "book/book.h"
#include "tools/fivefold/analyse/options.h"

namespace fivefold {

// Prints the best moves, the most even ones, or the choices under an opening rule. `book` may be
// null.
void analyse_position(const LoadedGame& loaded, const AnalyseOptions& options, Book* book,
                      Console& console);

}  // namespace fivefold
