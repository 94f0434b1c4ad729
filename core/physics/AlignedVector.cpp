#include "core/physics/AlignedVector.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace carom {

namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20U;

std::size_t alignmentFor(std::size_t bytes)
{
    return bytes >= hugePage ? hugePage : cacheLine;
}

} // namespace

void* allocateTable(std::size_t bytes)
{
    const std::size_t alignment = alignmentFor(bytes);
    void* table = ::operator new(bytes, std::align_val_t{alignment});
#ifdef __linux__
    if (alignment == hugePage) {
        madvise(table, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
#endif
    return table;
}

void freeTable(void* table, std::size_t bytes)
{
    ::operator delete(table, std::align_val_t{alignmentFor(bytes)});
}

} // namespace carom
