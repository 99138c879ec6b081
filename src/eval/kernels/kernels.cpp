#include "eval/kernels/kernels.h"

#if defined(FIVEFOLD_X86_KERNELS) && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace fivefold {
namespace {

#if defined(FIVEFOLD_X86_KERNELS) && defined(_MSC_VER)
// The processor must have the instructions, and the system must save their registers.
bool supports(int feature_bits, unsigned saved_registers) {
  std::array<int, 4> basic{};
  std::array<int, 4> extended{};
  __cpuid(basic.data(), 1);
  __cpuidex(extended.data(), 7, 0);
  return (basic[2] >> 27 & 1) != 0 && (_xgetbv(0) & saved_registers) == saved_registers &&
         (extended[1] & feature_bits) == feature_bits;
}
bool has_avx2() {
  return supports(1 << 5, 0x06);
}
bool has_avx512() {
  return supports(1 << 16 | 1 << 30, 0xe6);
}
#elif defined(FIVEFOLD_X86_KERNELS)
bool has_avx2() {
  return __builtin_cpu_supports("avx2");
}
bool has_avx512() {
  return __builtin_cpu_supports("avx512bw");
}
#endif

}  // namespace

std::vector<Kernels> available_kernels() {
  std::vector<Kernels> kernels = {scalar_kernels()};
#if defined(FIVEFOLD_X86_KERNELS)
  if (has_avx2()) kernels.push_back(avx2_kernels());
  if (has_avx512()) kernels.push_back(avx512_kernels());
#elif defined(FIVEFOLD_NEON_KERNELS)
  kernels.push_back(neon_kernels());
#elif defined(__wasm_simd128__)
  kernels.push_back(wasm_kernels());
#endif
  return kernels;
}

}  // namespace fivefold
