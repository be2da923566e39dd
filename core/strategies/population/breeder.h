/// The stages of a generation of the genetic algorithm, on the boards of one run.
#pragma once

#include "core/strategies/population/breeding.h"
#include "core/strategies/population/individuals.h"

namespace queenlab::genetic {

struct Settings {
    /// Throws InputError if the typed individuals cannot be read.
    explicit Settings(const Parameters& given);

    std::vector<Ranks> individuals;
    std::size_t population;
    std::size_t elite;
    std::size_t children;
    bool permutation;
    bool distinctParents;
    Selection selection;
    Crossover crossover;
    Mutation mutation;
    double mutationRate;
    int tournamentSize;
};

/// Reserves the generations' memory, and completes the board if it is to join the first of them.
Task<> prepareBoard(Context& run, const Settings& settings);

class Breeder {
public:
    Breeder(Context& run, const Settings& settings) : run_(&run), settings_(&settings), genome_(run) {}

    /// The typed individuals. Without any, and after an edit: the board's own position, then those that are
    /// remembered, then random ones.
    Task<> makeFirstGeneration();

    void beginWithElite();

    /// Until the new generation is full, or holds a solution.
    bool needsChildren() const { return !solved_ && evolution_.other.size() < settings_->population; }

    Breeding& selectParents();
    void cross(Breeding& pair);

    /// The children then join the new generation.
    Task<> mutateAndScore(Breeding& pair);
    void replaceGeneration();

    const Genome& genome() const { return genome_; }
    const Evolution& evolution() const { return evolution_; }
    Pictures pictures() const;

private:
    Genes founderGenes(std::size_t number);
    void showFittest(Step step);

    Context* run_;
    const Settings* settings_;
    Genome genome_;
    Evolution evolution_;
    bool solved_ = false;
};

}  // namespace queenlab::genetic
