/// What the run's controls have asked for. The window and the worker each keep one, and change it by the same
/// table.
#pragma once

#include <array>
#include <cstdint>

#include "core/model/ids.h"

namespace queenlab {

class Playback {
public:
    /// While the user holds a piece the run waits, and afterwards goes on with what it was doing.
    enum class State : std::uint8_t { Paused, Playing, Stepping, Held, HeldPlaying, HeldStepping };
    enum class Cue : std::uint8_t {
        Play,
        Pause,  ///< Also going back, loading, an ending, and making the last step that was asked for.
        Step,
        Edit,
        Hold,
        Release,
    };

    void take(Cue cue) {
        using enum State;
        // clang-format off
        constexpr std::array<std::array<State, 6>, 6> transitions{{
            //                 Play         Pause   Step          Edit         Hold          Release
            /* Paused */       {Playing,     Paused, Stepping,     Paused,      Held,         Paused},
            /* Playing */      {Playing,     Paused, Stepping,     Playing,     HeldPlaying,  Playing},
            /* Stepping */     {Playing,     Paused, Stepping,     Paused,      HeldStepping, Stepping},
            /* Held */         {HeldPlaying, Held,   HeldStepping, Held,        Held,         Paused},
            /* HeldPlaying */  {HeldPlaying, Held,   HeldStepping, HeldPlaying, HeldPlaying,  Playing},
            /* HeldStepping */ {HeldPlaying, Held,   HeldStepping, Held,        HeldStepping, Stepping},
        }};
        // clang-format on
        state_ = transitions[indexOf(state_)][indexOf(cue)];
    }

    State state() const { return state_; }
    bool isHeld() const { return state_ >= State::Held; }
    bool isPlaying() const { return state_ == State::Playing || state_ == State::HeldPlaying; }
    bool isStepping() const { return state_ == State::Stepping || state_ == State::HeldStepping; }

private:
    State state_ = State::Paused;
};

}  // namespace queenlab
