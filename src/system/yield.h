#pragma once

namespace fivefold {

// Without threads, nobody can stop a search unless it pauses now and then to let them. The
// WebAssembly program defines this.
#ifdef __EMSCRIPTEN__
constexpr bool kHasThreads = false;
void yield_to_host();
#else
constexpr bool kHasThreads = true;
inline void yield_to_host() {}
#endif

}  // namespace fivefold
