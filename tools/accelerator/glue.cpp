// Gives the search its `mem` and exports its entry points. There is no game logic here.
//
// Pythran's functions are templates, so `mem` need not be a real list. Backing it with one static
// array makes every region's address a constant, and leaves nothing to link: no allocator, no C++
// library. The build defines MEMORY_SIZE and writes exports.inc from the search's entry.py.

#include <tuple>

static long storage[MEMORY_SIZE];

struct Memory {
  using value_type = long;
  long &operator[](long index) const { return storage[index]; }
  long &fast(long index) const { return storage[index]; }
};

// Pythran writes a constant index as std::get.
namespace std {
template <size_t Index> long &get(Memory) { return storage[Index]; }
template <size_t Index> struct tuple_element<Index, Memory> { using type = long; };
} // namespace std

#include "search.hpp"

// Storing in `mem` does not change its type.
template <class Key, class Value> struct __combined<Memory, indexable_container<Key, Value>> {
  using type = Memory;
};
template <class Key> struct __combined<Memory, indexable<Key>> { using type = Memory; };
template <class Value> struct __combined<Memory, container<Value>> { using type = Memory; };

#define EXPORT(name, parameters, arguments)                                                        \
  extern "C" __attribute__((export_name(#name))) long export_##name parameters {                   \
    return __pythran_search::name() arguments;                                                      \
  }

#include "exports.inc"

// Lets a host that can see the module's memory read `mem` without a call.
extern "C" __attribute__((export_name("storage_address"))) long *storage_address() {
  return storage;
}
