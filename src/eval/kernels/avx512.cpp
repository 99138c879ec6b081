#include <immintrin.h>

#include "eval/kernels/forward.h"

namespace fivefold {
namespace {

struct Avx512Ops {
  static constexpr int kBytes = 64;

  using Bytes = __m512i;
  using Words = __m512i;
  using Sums = __m512i;

  static __m512i load(const void* from) { return _mm512_loadu_si512(from); }
  static void store(void* to, __m512i lanes) { _mm512_storeu_si512(to, lanes); }

  static Bytes clipped_sum(Bytes a, Bytes b, Bytes c, Bytes d) {
    return _mm512_max_epi8(_mm512_adds_epi8(_mm512_add_epi8(a, b), _mm512_add_epi8(c, d)), zero());
  }

  static Words widen(const void* from) {
    return _mm512_cvtepi8_epi16(_mm256_loadu_si256(static_cast<const __m256i*>(from)));
  }
  static Words add(Words a, Words b) { return _mm512_add_epi16(a, b); }
  static Words subtract(Words a, Words b) { return _mm512_sub_epi16(a, b); }
  static Words multiply(Words a, Words b) { return _mm512_mullo_epi16(a, b); }
  static Words clip(Words a, Words most) {
    return _mm512_min_epi16(_mm512_max_epi16(a, zero()), most);
  }
  static Words repeat_pair(std::int32_t pair) { return _mm512_set1_epi32(pair); }

  static Sums zero() { return _mm512_setzero_si512(); }
  static Sums add_products(Sums sums, Words a, Words b) {
    return _mm512_add_epi32(sums, _mm512_madd_epi16(a, b));
  }
  // Not _mm512_reduce_add_epi32, for which GCC 12 warns of an uninitialised value of its own.
  static std::int32_t total(Sums sums) {
    std::array<std::int32_t, kBytes / 4> lanes;
    store(lanes.data(), sums);
    std::int32_t sum = 0;
    for (const std::int32_t lane : lanes) sum += lane;
    return sum;
  }
};

}  // namespace

Kernels avx512_kernels() {
  return Forward<Avx512Ops>::kernels("avx512");
}

}  // namespace fivefold
