/// libFuzzer's way in. The build names the check.
#include "tests/fuzz/fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    queenlab::fuzz::QUEENLAB_FUZZED({reinterpret_cast<const char*>(data), size});
    return 0;
}
