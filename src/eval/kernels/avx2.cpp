#include <immintrin.h>

#include "eval/kernels/forward.h"

namespace fivefold {
namespace {

struct Avx2Ops {
  static constexpr int kBytes = 32;

  using Bytes = __m256i;
  using Words = __m256i;
  using Sums = __m256i;

  static __m256i zero() { return _mm256_setzero_si256(); }
  static __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
  }
  static void store(void* to, __m256i lanes) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), lanes);
  }

  static Bytes add_bytes(Bytes a, Bytes b) { return _mm256_adds_epi8(a, b); }
  static Bytes lesser_bytes(Bytes a, Bytes b) { return _mm256_min_epi8(a, b); }
  static Bytes greater_bytes(Bytes a, Bytes b) { return _mm256_max_epi8(a, b); }
  static Bytes rectify(Bytes a) { return greater_bytes(a, zero()); }

  static Words pair_products(Bytes cell, Bytes gate) { return _mm256_maddubs_epi16(cell, gate); }

  static Words widen(const void* from) {
    return _mm256_cvtepi8_epi16(_mm_loadu_si128(static_cast<const __m128i*>(from)));
  }
  static Words add(Words a, Words b) { return _mm256_add_epi16(a, b); }
  static Words add_saturated(Words a, Words b) { return _mm256_adds_epi16(a, b); }
  static Words subtract(Words a, Words b) { return _mm256_sub_epi16(a, b); }
  static Words multiply(Words a, Words b) { return _mm256_mullo_epi16(a, b); }
  static Words scale(Words a, Words b) { return _mm256_mulhrs_epi16(a, b); }
  static Words greater(Words a, Words b) { return _mm256_max_epi16(a, b); }
  static Words clip(Words a, Words most) {
    return _mm256_min_epi16(_mm256_max_epi16(a, zero()), most);
  }
  static Words shift(Words a, int bits) { return _mm256_srai_epi16(a, bits); }
  static Words repeat_pair(std::int32_t pair) { return _mm256_set1_epi32(pair); }

  static Sums repeat_sum(std::int32_t sum) { return _mm256_set1_epi32(sum); }
  static Sums add_sums(Sums a, Sums b) { return _mm256_add_epi32(a, b); }
  static Sums shift_sums(Sums a, int bits) { return _mm256_srai_epi32(a, bits); }
  static Sums clip_sums(Sums a, Sums least, Sums most) {
    return _mm256_min_epi32(_mm256_max_epi32(a, least), most);
  }
  static void store_as_words(void* to, Sums a) {
    _mm_storeu_si128(static_cast<__m128i*>(to),
                     _mm_packs_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1)));
  }
  static Sums add_products(Sums sums, Words a, Words b) {
    return _mm256_add_epi32(sums, _mm256_madd_epi16(a, b));
  }
  static std::int32_t total(Sums sums) {
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_srli_epi64(half, 32)));
  }
};

}  // namespace

Kernels avx2_kernels() {
  return Forward<Avx2Ops>::kernels("avx2");
}

}  // namespace fivefold
