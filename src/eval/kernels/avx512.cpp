#include <immintrin.h>

#include "eval/kernels/forward.h"

namespace fivefold {
namespace {

struct Avx512Ops {
  static constexpr int kBytes = 64;

  using Bytes = __m512i;
  using Words = __m512i;
  using Sums = __m512i;

  // For the forms without a mask, GCC 12 warns of an uninitialised value of its own.
  static constexpr __mmask16 kAll = 0xffff;

  static __m512i zero() { return _mm512_setzero_si512(); }
  static __m512i load(const void* from) { return _mm512_loadu_si512(from); }
  static void store(void* to, __m512i lanes) { _mm512_storeu_si512(to, lanes); }

  static Bytes add_bytes(Bytes a, Bytes b) { return _mm512_adds_epi8(a, b); }
  static Bytes lesser_bytes(Bytes a, Bytes b) { return _mm512_min_epi8(a, b); }
  static Bytes greater_bytes(Bytes a, Bytes b) { return _mm512_max_epi8(a, b); }
  static Bytes rectify(Bytes a) { return greater_bytes(a, zero()); }

  static Words pair_products(Bytes cell, Bytes gate) { return _mm512_maddubs_epi16(cell, gate); }

  static Words widen(const void* from) {
    return _mm512_cvtepi8_epi16(_mm256_loadu_si256(static_cast<const __m256i*>(from)));
  }
  static Words add(Words a, Words b) { return _mm512_add_epi16(a, b); }
  static Words add_saturated(Words a, Words b) { return _mm512_adds_epi16(a, b); }
  static Words subtract(Words a, Words b) { return _mm512_sub_epi16(a, b); }
  static Words multiply(Words a, Words b) { return _mm512_mullo_epi16(a, b); }
  static Words scale(Words a, Words b) { return _mm512_mulhrs_epi16(a, b); }
  static Words greater(Words a, Words b) { return _mm512_max_epi16(a, b); }
  static Words clip(Words a, Words most) {
    return _mm512_min_epi16(_mm512_max_epi16(a, zero()), most);
  }
  static Words shift(Words a, int bits) { return _mm512_srai_epi16(a, bits); }
  static Words repeat_pair(std::int32_t pair) { return _mm512_set1_epi32(pair); }

  static Sums repeat_sum(std::int32_t sum) { return _mm512_set1_epi32(sum); }
  static Sums add_sums(Sums a, Sums b) { return _mm512_add_epi32(a, b); }
  static Sums shift_sums(Sums a, int bits) { return _mm512_maskz_srai_epi32(kAll, a, bits); }
  static Sums clip_sums(Sums a, Sums least, Sums most) {
    return _mm512_maskz_min_epi32(kAll, _mm512_maskz_max_epi32(kAll, a, least), most);
  }
  static void store_as_words(void* to, Sums a) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), _mm512_maskz_cvtepi32_epi16(kAll, a));
  }
  static Sums add_products(Sums sums, Words a, Words b) {
    return _mm512_add_epi32(sums, _mm512_madd_epi16(a, b));
  }
  static std::int32_t total(Sums sums) {
    const __m256i half = _mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(0xf, sums, 0),
                                          _mm512_maskz_extracti64x4_epi64(0xf, sums, 1));
    __m128i part = _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    part = _mm_add_epi32(part, _mm_unpackhi_epi64(part, part));
    return _mm_cvtsi128_si32(_mm_add_epi32(part, _mm_srli_epi64(part, 32)));
  }
};

}  // namespace

Kernels avx512_kernels() {
  return Forward<Avx512Ops>::kernels("avx512");
}

}  // namespace fivefold
