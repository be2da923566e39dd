/// Hints about memory, which a system may ignore.
#pragma once

#include <cstddef>

namespace queenlab::platform {

void preferHugePages(void* memory, std::size_t bytes);
/// glibc keeps what one thread has freed for that thread, unless it is told this.
void returnFreedMemory();

}  // namespace queenlab::platform
