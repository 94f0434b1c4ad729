#pragma once

#include <cstddef>
#include <new>
#include <vector>

// Without these helpers, a large gas spends more time waiting for memory than computing.
namespace carom {

constexpr std::size_t cacheLine = 64; ///< Bytes.

/// Asks for memory that will be read soon.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
    asm volatile(""); // Without it, g++ drops a function that only prefetches.
#endif
}

template <typename T>
struct AlignedAllocator {
    using value_type = T;

    AlignedAllocator() = default;
    template <typename Other>
    explicit AlignedAllocator(const AlignedAllocator<Other>& /*other*/)
    {
    }

    T* allocate(std::size_t count)
    {
        return static_cast<T*>(::operator new(count * sizeof(T), std::align_val_t{cacheLine}));
    }
    void deallocate(T* items, std::size_t /*count*/) { ::operator delete(items, std::align_val_t{cacheLine}); }
    friend bool operator==(AlignedAllocator, AlignedAllocator) = default;
};

/// Starts on a cache line, so that an item of that size is fetched in one piece.
template <typename T>
using AlignedVector = std::vector<T, AlignedAllocator<T>>;

} // namespace carom
