// What differs between operating systems at the start of a console program.
#pragma once

#include "cli/flags.h"

namespace fivefold {

// Without the program's own name.
Arguments utf8_arguments(int argc, char** argv);

// Makes a closed pipe, a closed standard stream or a file size limit fail the write, where it would
// end the program without a word or send the text elsewhere.
void make_lost_output_an_error();

// Makes the console show UTF-8, and piped input arrive byte for byte. True if standard output is a
// terminal that takes ANSI escapes.
bool prepare_terminal();

// Takes standard input from the keyboard again, once a pipe has been read. False if there is none.
bool reopen_keyboard();

}  // namespace fivefold
