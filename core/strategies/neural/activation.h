/// The sigmoid by which a neuron turns on, and the energy that it tends to lower.
#pragma once

#include <array>

#include "core/strategies/neural/net.h"

namespace queenlab::hopfield {

class Activation {
public:
    Activation(double bias, double temperature) : bias_(bias), temperature_(temperature) {
        for (std::size_t i = 0; i < chances_.size(); ++i)
            chances_[i] = chanceAt(bias - static_cast<double>(i));
    }

    double bias() const { return bias_; }
    double chanceAt(double potential) const;

    double chanceUnder(int inhibition) const {
        const auto slot = static_cast<std::size_t>(inhibition);
        return slot < chances_.size() ? chances_[slot] : chanceAt(bias_ - inhibition);
    }

    double energyOf(const Net& net) const {
        return static_cast<double>(net.conflicts()) - (bias_ * static_cast<double>(net.active()));
    }

private:
    double bias_;
    double temperature_;
    std::array<double, 32> chances_{};  ///< By inhibition, since exp would take most of an update's time.
};

}  // namespace queenlab::hopfield
