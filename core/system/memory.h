/// Hints about memory, which a system may ignore.
#pragma once

#include <cstddef>

namespace queenlab::platform {

void preferHugePages(void* memory, std::size_t bytes);

}  // namespace queenlab::platform
