#include "tools/train/commands.h"

int main(int argc, char** argv) {
  return fivefold::run_main(fivefold::training_program(), argc, argv);
}
