/// What the genetic algorithm has in hand, and its pictures and sentences.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/strategies/population/genome.h"

namespace queenlab::genetic {

using Population = std::vector<Individual>;

/// One pair of parents, and as much of their children as has been made.
struct Breeding {
    std::array<std::size_t, 2> parents{};
    Exchange exchange{};
    std::vector<Individual> children{};
    std::array<std::vector<std::size_t>, 2> mutated{};
    bool scored = false;
};

struct Progress {
    Curve best;
    Curve mean;
    Curve diversity;

    void plot(Step generation, const Population& population);
};

struct Evolution {
    Population population;

    /// While a generation is being bred, its first members; after that, the generation that bred it.
    Population other;
    bool midGeneration = false;
    std::optional<Selector> selector;
    std::optional<Breeding> breeding;

    const Population& parents() const { return midGeneration ? population : other; }
};

const Individual& fittestOf(const Population& population);

Pictures pictures(const Context& run, const Genome& genome, const Evolution& evolution,
                  const Progress& progress);

std::string wordsForSelection(const Evolution& evolution, const Breeding& breeding);
std::string wordsForCrossover(const Breeding& breeding, Crossover crossover);
std::string wordsForMutation(const Breeding& breeding);
std::string wordsForGeneration(const Genome& genome, const Population& population, Step generation);

}  // namespace queenlab::genetic
