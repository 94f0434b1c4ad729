#pragma once

#include <cstddef>
#include <vector>

// A large gas would spend more time waiting for memory than computing.
namespace carom {

constexpr std::size_t cacheLine = 64; ///< Bytes.

/// Asks for memory that will be read soon.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
    asm volatile(""); // Or g++ drops any function that does nothing else.
#endif
}

/// Aligned to a cache line, and in huge pages if it is large and the system has them.
void* allocateTable(std::size_t bytes);
void freeTable(void* table, std::size_t bytes);

template <typename T>
struct AlignedAllocator {
    using value_type = T;

    AlignedAllocator() = default;
    template <typename Other>
    explicit AlignedAllocator(const AlignedAllocator<Other>& /*other*/)
    {
    }

    T* allocate(std::size_t count) { return static_cast<T*>(allocateTable(count * sizeof(T))); }
    void deallocate(T* table, std::size_t count) { freeTable(table, count * sizeof(T)); }
    friend bool operator==(AlignedAllocator, AlignedAllocator) = default;
};

/// A vector that is read in no particular order.
template <typename T>
using AlignedVector = std::vector<T, AlignedAllocator<T>>;

} // namespace carom
