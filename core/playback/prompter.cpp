#include "core/playback/prompter.h"

namespace queenlab {

bool Prompter::lookAhead(Deadline deadline) {
    while (!scout_->ending() && linesLeft_ > 0) {
        const Moment before = scout_->moment();
        if (before == Moment{start_.step, 0} && !scout_->midStep()) scout_->takeChoices();
        scout_->resume(Attention::None);
        if (!scout_->midStep()) scout_->forgetChanges();

        if (before.step >= start_.step) {
            for (Choice& choice : scout_->takeChoices()) {
                if (before < start_ || choice.number <= after_) continue;
                found_ = std::make_shared<const Choice>(std::move(choice));
                destination_ = before;
                return true;
            }
            --linesLeft_;
        }
        if (scout_->overdue(deadline)) return false;
    }
    return true;
}

void Prompter::work(Player& player, Deadline deadline) {
    if (!destination_) {
        if (!scout_) {
            leg_ = player.atEnd() || !player.run().search().context().takesChoices() ? nullptr
                                                                                     : player.openLeg();
            if (leg_) scout_ = std::make_unique<Search>(*leg_, Audience::Present);
            start_ = player.moment();
        }
        if (scout_ && !lookAhead(deadline)) return;
        scout_.reset();
        if (!destination_) destination_ = {after_.place > 0 ? after_.step : 0};
    }
    if (manner_ == Manner::GoThere && !player.reach(*destination_, deadline)) return;

    // On the way, the run may have ended, or come to an edit that the scout knew nothing of.
    if (!found_ || player.atEnd()) {
        prompt_ = {Prompt::State::None};
    } else if (found_->number.step == player.step() + 1 && player.openLeg() == leg_) {
        prompt_ = {Prompt::State::Ready, found_};
    } else {
        prompt_ = {Prompt::State::Later};
    }
}

}  // namespace queenlab
