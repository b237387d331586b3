// Gives the search its `mem` and exports its entry points. There is no game logic here.
//
// Pythran's functions are templates, so `mem` need not be a real list. Backing it with one static
// array makes every region's address a constant, and leaves nothing to link: no allocator, no C++
// library. The build defines the sizes, and writes exports.inc from the search's entry.py.

#include <tuple>

alignas(64) static long storage[MEMORY_SIZE];

struct Memory {
  using value_type = long;
  long &operator[](long index) const { return storage[index]; }
  long &fast(long index) const { return storage[index]; }
};

alignas(64) static short shorts[SHORTS_SIZE];

// What is read is a long, or Pythran would keep a product to 16 bits.
struct Shorts {
  using value_type = long;
  short &operator[](long index) { return shorts[index]; }
  long operator[](long index) const { return shorts[index]; }
  short &fast(long index) { return shorts[index]; }
  long fast(long index) const { return shorts[index]; }
};

// Stands in for `shorts.dot`, since Clang does not find the instruction for it.
struct Dot {
  using Eight = short __attribute__((vector_size(16), aligned(2)));
  using Four = int __attribute__((vector_size(16)));
  template <class...> long operator()(Memory, long one, long other, long count) const {
    Four sums = {};
#pragma unroll 8
    for (long place = 0; place < count; place += 8)
      sums += __builtin_wasm_dot_s_i32x4_i16x8(*(Eight *)(shorts + one + place),
                                               *(Eight *)(shorts + other + place));
    return __builtin_reduce_add(sums);
  }
};

// Pythran writes a constant index as std::get.
namespace std {
template <size_t Index> decltype(auto) get(Memory) {
  if constexpr (Index == SHORTS) return Shorts{};
  else return (storage[Index]);
}
template <size_t Index> struct tuple_element<Index, Memory> { using type = long; };
template <> struct tuple_element<SHORTS, Memory> { using type = Shorts; };
} // namespace std

#include "search.hpp"

// Storing in a list does not change its type.
#define KEEP_TYPE(List)                                                                            \
  template <class Key, class Value> struct __combined<List, indexable_container<Key, Value>> {     \
    using type = List;                                                                             \
  };                                                                                               \
  template <class Key> struct __combined<List, indexable<Key>> { using type = List; };             \
  template <class Value> struct __combined<List, container<Value>> { using type = List; };
KEEP_TYPE(Memory)
KEEP_TYPE(Shorts)

#define EXPORT(name, parameters, arguments)                                                        \
  extern "C" __attribute__((export_name(#name))) long export_##name parameters {                   \
    return __pythran_search::name() arguments;                                                      \
  }

#include "exports.inc"

// Lets a host that can see the module's memory use the lists without a call.
extern "C" __attribute__((export_name("storage_address"))) long *storage_address() {
  return storage;
}
extern "C" __attribute__((export_name("shorts_address"))) short *shorts_address() { return shorts; }
