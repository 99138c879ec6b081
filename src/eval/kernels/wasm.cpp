#include <wasm_simd128.h>

#include "eval/kernels/forward.h"

namespace fivefold {
namespace {

struct WasmOps {
  static constexpr int kBytes = 16;

  using Bytes = v128_t;
  using Words = v128_t;
  using Sums = v128_t;

  static v128_t zero() { return wasm_i32x4_splat(0); }
  static v128_t load(const void* from) { return wasm_v128_load(from); }
  static void store(void* to, v128_t lanes) { wasm_v128_store(to, lanes); }

  static Bytes add_bytes(Bytes a, Bytes b) { return wasm_i8x16_add_sat(a, b); }
  static Bytes lesser_bytes(Bytes a, Bytes b) { return wasm_i8x16_min(a, b); }
  static Bytes greater_bytes(Bytes a, Bytes b) { return wasm_i8x16_max(a, b); }
  static Bytes rectify(Bytes a) { return greater_bytes(a, zero()); }

  static Words pair_products(Bytes cell, Bytes gate) {
    const auto even = [](Bytes lanes) { return wasm_i16x8_shr(wasm_i16x8_shl(lanes, 8), 8); };
    return wasm_i16x8_add(wasm_i16x8_mul(even(cell), even(gate)),
                          wasm_i16x8_mul(wasm_i16x8_shr(cell, 8), wasm_i16x8_shr(gate, 8)));
  }

  static Words widen(const void* from) { return wasm_i16x8_load8x8(from); }
  static Words add(Words a, Words b) { return wasm_i16x8_add(a, b); }
  static Words add_saturated(Words a, Words b) { return wasm_i16x8_add_sat(a, b); }
  static Words subtract(Words a, Words b) { return wasm_i16x8_sub(a, b); }
  static Words multiply(Words a, Words b) { return wasm_i16x8_mul(a, b); }
  static Words scale(Words a, Words b) { return wasm_i16x8_q15mulr_sat(a, b); }
  static Words greater(Words a, Words b) { return wasm_i16x8_max(a, b); }
  static Words clip(Words a, Words most) { return wasm_i16x8_min(wasm_i16x8_max(a, zero()), most); }
  static Words shift(Words a, int bits) { return wasm_i16x8_shr(a, bits); }
  static Words repeat_pair(std::int32_t pair) { return wasm_i32x4_splat(pair); }

  static Sums repeat_sum(std::int32_t sum) { return wasm_i32x4_splat(sum); }
  static Sums add_sums(Sums a, Sums b) { return wasm_i32x4_add(a, b); }
  static Sums shift_sums(Sums a, int bits) { return wasm_i32x4_shr(a, bits); }
  static Sums clip_sums(Sums a, Sums least, Sums most) {
    return wasm_i32x4_min(wasm_i32x4_max(a, least), most);
  }
  static void store_as_words(void* to, Sums a) {
    wasm_v128_store64_lane(to, wasm_i16x8_narrow_i32x4(a, a), 0);
  }
  static Sums add_products(Sums sums, Words a, Words b) {
    return wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(a, b));
  }
  static std::int32_t total(Sums sums) {
    const Sums half = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(half, 0) + wasm_i32x4_extract_lane(half, 1);
  }
};

}  // namespace

Kernels wasm_kernels() {
  return Forward<WasmOps>::kernels("wasm");
}

}  // namespace fivefold
