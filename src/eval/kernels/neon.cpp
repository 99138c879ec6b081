#include <arm_neon.h>

#include "eval/kernels/forward.h"

namespace fivefold {
namespace {

struct NeonOps {
  static constexpr int kBytes = 16;

  using Bytes = int8x16_t;
  using Words = int16x8_t;
  using Sums = int32x4_t;

  static Bytes load(const std::int8_t* from) { return vld1q_s8(from); }
  static Words load(const std::int16_t* from) { return vld1q_s16(from); }
  static Sums load(const std::int32_t* from) { return vld1q_s32(from); }
  static void store(std::int8_t* to, Bytes lanes) { vst1q_s8(to, lanes); }
  static void store(std::int16_t* to, Words lanes) { vst1q_s16(to, lanes); }

  static Bytes add_bytes(Bytes a, Bytes b) { return vqaddq_s8(a, b); }
  static Bytes lesser_bytes(Bytes a, Bytes b) { return vminq_s8(a, b); }
  static Bytes greater_bytes(Bytes a, Bytes b) { return vmaxq_s8(a, b); }
  static Bytes rectify(Bytes a) { return greater_bytes(a, vdupq_n_s8(0)); }

  static Words pair_products(Bytes cell, Bytes gate) {
    return vpaddq_s16(vmull_s8(vget_low_s8(cell), vget_low_s8(gate)), vmull_high_s8(cell, gate));
  }

  static Words widen(const std::int8_t* from) { return vmovl_s8(vld1_s8(from)); }
  static Words add(Words a, Words b) { return vaddq_s16(a, b); }
  static Words add_saturated(Words a, Words b) { return vqaddq_s16(a, b); }
  static Words subtract(Words a, Words b) { return vsubq_s16(a, b); }
  static Words multiply(Words a, Words b) { return vmulq_s16(a, b); }
  static Words scale(Words a, Words b) { return vqrdmulhq_s16(a, b); }
  static Words greater(Words a, Words b) { return vmaxq_s16(a, b); }
  static Words clip(Words a, Words most) { return vminq_s16(vmaxq_s16(a, vdupq_n_s16(0)), most); }
  static Words shift(Words a, int bits) {
    return vshlq_s16(a, vdupq_n_s16(static_cast<std::int16_t>(-bits)));
  }
  static Words repeat_pair(std::int32_t pair) { return vreinterpretq_s16_s32(vdupq_n_s32(pair)); }

  static Sums repeat_sum(std::int32_t sum) { return vdupq_n_s32(sum); }
  static Sums add_sums(Sums a, Sums b) { return vaddq_s32(a, b); }
  static Sums shift_sums(Sums a, int bits) { return vshlq_s32(a, vdupq_n_s32(-bits)); }
  static Sums clip_sums(Sums a, Sums least, Sums most) {
    return vminq_s32(vmaxq_s32(a, least), most);
  }
  static void store_as_words(std::int16_t* to, Sums a) { vst1_s16(to, vmovn_s32(a)); }
  static Sums add_products(Sums sums, Words a, Words b) {
    const Sums low = vmull_s16(vget_low_s16(a), vget_low_s16(b));
    return vaddq_s32(sums, vpaddq_s32(low, vmull_high_s16(a, b)));
  }
  static std::int32_t total(Sums sums) { return vaddvq_s32(sums); }
};

}  // namespace

Kernels neon_kernels() {
  return Forward<NeonOps>::kernels("neon");
}

}  // namespace fivefold
