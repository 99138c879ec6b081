#include "cli/terminal.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// Needs windows.h before it.
#include <shellapi.h>

#include <cstdio>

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

// Windows fails such writes by itself.
void make_lost_output_an_error() {}

bool prepare_terminal() {
  SetConsoleOutputCP(CP_UTF8);
  if (!_isatty(_fileno(stdin))) _setmode(_fileno(stdin), _O_BINARY);
  const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(output, &mode) &&
         SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool reopen_keyboard() {
  return std::freopen("CONIN$", "r", stdin) != nullptr;
}

}  // namespace fivefold

#else

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace fivefold {

Arguments utf8_arguments(int argc, char** argv) {
  return argc > 1 ? Arguments(argv + 1, argv + argc) : Arguments();
}

void make_lost_output_an_error() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // The next file opened would take the number of a closed stream, and get what is printed.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

bool prepare_terminal() {
  const char* const kind = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool reopen_keyboard() {
  return std::freopen("/dev/tty", "r", stdin) != nullptr;
}

}  // namespace fivefold

#endif
