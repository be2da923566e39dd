#include "core/system/memory.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace queenlab::platform {

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (std::align(hugePage, hugePage, memory, bytes))
        madvise(memory, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace queenlab::platform
