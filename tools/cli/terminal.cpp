#include "tools/cli/terminal.h"

#ifdef _WIN32

#include <windows.h>
// Needs windows.h before it.
#include <shellapi.h>

#include "support/text_file.h"

namespace fivefold {

// main() gets its arguments in the local code page, which cannot hold every file name.
Arguments utf8_arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  Arguments arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(to_string(std::filesystem::path(wide[i])));
  LocalFree(wide);
  return arguments;
}

bool prepare_terminal() {
  SetConsoleOutputCP(CP_UTF8);
  const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(output, &mode) &&
         SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

}  // namespace fivefold

#else

#include <unistd.h>

#include <cstdlib>

namespace fivefold {

Arguments utf8_arguments(int argc, char** argv) {
  return argc > 1 ? Arguments(argv + 1, argv + argc) : Arguments();
}

bool prepare_terminal() {
  const char* const kind = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace fivefold

#endif
