// The C interface that host.py loads. A lane is one batch for the network, filled by several
// threads; while the network works on some lanes, the games of the others move on.
#pragma once

#include <cstdint>

namespace fivefold::teacher {

struct Host;

// Totals over the finished games.
struct Tally {
  std::int64_t games = 0;
  std::int64_t draws = 0;
  std::int64_t moves = 0;
  std::int64_t labels = 0;
  std::int64_t open_labels = 0;  // with a win chance from 0.1 to 0.9
  std::int64_t wild_labels = 0;  // where another move than the best was played
};

extern "C" {

Host* teacher_create(int candidates, int visits, std::uint64_t seed);
void teacher_destroy(Host* host);

// The side is 15 or 20, and the memory holds `threads * rows_each` inputs and outputs. Returns the
// lane's number.
int teacher_add_lane(Host* host, int side, int threads, int rows_each, std::uint8_t* inputs,
                     const float* outputs);

// Starts to turn the lane's outputs into new inputs, in the background.
void teacher_start(Host* host, int lane);

// Waits for the inputs, and adds the finished games to the folder's file for their rule. Returns
// the number of bytes at `*samples`, good until the next call, or -1 after printing an error.
std::int64_t teacher_finish(Host* host, int lane, const char* folder, const std::uint8_t** samples);

const Tally* teacher_tally(const Host* host);
}

}  // namespace fivefold::teacher
