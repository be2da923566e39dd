#include "core/engine/narrator.h"

#include <algorithm>
#include <utility>

namespace queenlab {

void Narrator::narrate(const Context& run, Pause& pause) {
    const auto tell = std::exchange(pause.tell, nullptr);
    const auto words = [&] { return tell(run, pause.fact); };
    if (tell) pause.explains ? explain(words) : remark(words);
}

void Narrator::addChoice(Choice::Of subject, const Candidate& taken, std::vector<Candidate> candidates) {
    const auto found = std::ranges::find_if(candidates, [&taken](const Candidate& each) {
        return each.piece == taken.piece && each.square == taken.square && each.support == taken.support;
    });
    if (found == candidates.end()) return;  // It had nothing to choose from.
    const auto place = static_cast<std::size_t>(found - candidates.begin());
    narration_.choices.push_back({subject, std::move(candidates), place});
}

void Narrator::settlePictures(bool gone) {
    if (draw_ && hasAudience() && !gone) lastPictures_ = draw_();
    draw_ = nullptr;
    if (gone) inspect_ = nullptr;
}

}  // namespace queenlab
