#pragma once

#include <vector>

namespace fivefold {

// While this exists, Ctrl-C and requests to terminate are only noted, so that work can end in good
// order, and a closed pipe or a file size limit fails the write instead of ending the program.
class InterruptWatch {
 public:
  InterruptWatch();
  ~InterruptWatch();
  InterruptWatch(const InterruptWatch&) = delete;
  InterruptWatch& operator=(const InterruptWatch&) = delete;

  static bool interrupted();

 private:
  using Handler = void (*)(int);
  struct Replaced {
    int signal;
    Handler handler;
  };

  void replace(int signal, Handler handler);

  std::vector<Replaced> replaced_;
};

}  // namespace fivefold
