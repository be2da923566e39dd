/// A document that is accepted can be scored and run, and is the same after saving and opening.
#include "core/playback/run.h"
#include "tests/fuzz/fuzz.h"

namespace queenlab::fuzz {

void checkDocument(std::string_view text) {
    Warnings warnings;
    const auto document = accepted([&] { return readDocument(text, warnings); });
    if (!document || !isSmall(document->scene)) return;
    const std::string saved = writeDocument(*document);
    require(writeDocument(readDocument(saved, warnings)) == saved, "a saved document opens as it was");

    Setup setup = document->run.completed(document->scene, {});
    setup.seed = 1;
    setup.limits.memory = 1 << 24;
    if (setup.method.strategy->id != "exact")
        Run(document->scene, setup).advance(3, Clock::now() + std::chrono::milliseconds(5));
}

}  // namespace queenlab::fuzz
