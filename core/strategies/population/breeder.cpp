#include "core/strategies/population/breeder.h"

#include <algorithm>
#include <numeric>

#include "core/engine/placing.h"

namespace queenlab::genetic {
namespace {

/// Positions and not genes, because an edit can change which pieces are free.
struct Memory {
    std::vector<std::vector<Square>> population;

    /// What the population came from. If the user changes either, it is forgotten.
    bool permutation = false;
    std::vector<Ranks> individuals;
    Progress progress;
};

bool boardJoins(const Context& run) {
    return run.board().score().unplaced < std::ssize(run.freePieces());
}

}  // namespace

Settings::Settings(const Parameters& given)
    : individuals(readIndividuals(given.text("individuals"))),
      population(individuals.empty() ? static_cast<std::size_t>(given.whole("population"))
                                     : individuals.size()),
      elite(static_cast<std::size_t>(given.whole("elite"))),
      children(given.choice("children") == "1" ? 1 : 2),
      permutation(given.choice("start") == "permutation"),
      distinctParents(given.choice("parents") == "distinct"),
      selection(given.chosen<Selection>("selection")),
      crossover(given.chosen<Crossover>("crossover")),
      mutation(given.chosen<Mutation>("mutation")),
      mutationRate(given.real("mutation-rate")),
      tournamentSize(given.whole("tournament-size")) {}

Task<> prepareBoard(Context& run, const Settings& settings) {
    run.reserve(3 * settings.population * (sizeof(Individual) + (run.scene().pieceCount() * sizeof(Gene))));
    if (boardJoins(run) && settings.individuals.empty()) co_await placeFreePieces(run);
}

Genes Breeder::founderGenes(std::size_t number) {
    const auto& remembered = run_->memory<Memory>().population;
    if (remembered.empty() && !settings_->individuals.empty())
        return genome_.genesOf(squaresOf(settings_->individuals[number]));
    if (number == 0 && boardJoins(*run_)) return genome_.genesOf(*run_->scene().position());
    if (number < remembered.size()) return genome_.genesOf(remembered[number]);
    return genome_.drawAll(settings_->permutation);
}

Task<> Breeder::makeFirstGeneration() {
    co_await genome_.prepare();
    auto& memory = run_->memory<Memory>();
    if (memory.permutation != settings_->permutation || memory.individuals != settings_->individuals)
        memory.population.clear();
    memory.permutation = settings_->permutation;
    memory.individuals = settings_->individuals;

    Population first;
    while (first.size() < settings_->population &&
           (first.empty() || !run_->goal().isMetBy(first.back().score))) {
        Individual individual{founderGenes(first.size())};
        co_await genome_.evaluate(individual);
        first.push_back(std::move(individual));
    }
    evolution_.population = std::move(first);
    run_->rememberOnDemand<Memory>([this](Memory& kept) {
        kept.population.clear();
        for (const Individual& each : evolution_.population)
            kept.population.push_back(genome_.positionOf(each.genes));
    });
    showFittest(run_->step());
}

void Breeder::beginWithElite() {
    const Population& population = evolution_.population;
    evolution_.breeding.reset();
    evolution_.other.clear();
    evolution_.midGeneration = true;
    solved_ = false;

    std::vector<std::size_t> order(settings_->elite > 0 ? population.size() : 0);
    std::iota(order.begin(), order.end(), 0);
    const auto last = order.begin() + static_cast<std::ptrdiff_t>(std::min(settings_->elite, order.size()));
    std::ranges::partial_sort(order, last, {},
                              [&population](std::size_t i) { return std::pair{population[i].score, i}; });
    for (auto each = order.begin(); each != last; ++each) {
        Individual& kept = evolution_.other.emplace_back(population[*each]);
        kept.mother = kept.father = *each + 1;
    }
    evolution_.selector.reset();
}

Breeding& Breeder::selectParents() {
    if (!evolution_.selector) {
        std::vector<std::int64_t> fitness;
        fitness.reserve(evolution_.population.size());
        for (const Individual& each : evolution_.population) fitness.push_back(each.fitness);
        const std::size_t pairs =
            (settings_->population - settings_->elite + settings_->children - 1) / settings_->children;
        evolution_.selector.emplace(settings_->selection, fitness, 2 * pairs, settings_->tournamentSize,
                                    run_->rng());
    }
    Selector& selector = *evolution_.selector;
    Breeding& pair = evolution_.breeding.emplace();
    pair.parents[0] = selector.pick();
    pair.parents[1] = settings_->distinctParents ? selector.pickOtherThan(pair.parents[0]) : selector.pick();
    return pair;
}

void Breeder::cross(Breeding& pair) {
    const Population& parents = evolution_.population;
    const auto combine = settings_->crossover == Crossover::Pmx ? partiallyMapped : crossed;
    const std::size_t children =
        std::min(settings_->children, settings_->population - evolution_.other.size());
    pair.exchange = Exchange::drawn(settings_->crossover, genome_.length(), run_->rng());
    for (std::size_t side = 0; side < children; ++side) {
        const std::size_t mother = pair.parents[side];
        const std::size_t father = pair.parents[1 - side];
        pair.children.push_back(
            {.genes = combine(parents[mother].genes, parents[father].genes, pair.exchange),
             .mother = mother + 1,
             .father = father + 1});
    }
}

Task<> Breeder::mutateAndScore(Breeding& pair) {
    const auto fresh = [this](std::size_t gene) {
        return genome_.draw(gene, settings_->mutation == Mutation::Swap);
    };
    for (std::size_t side = 0; side < pair.children.size(); ++side) {
        Individual& child = pair.children[side];
        pair.mutated[side] =
            mutate(child.genes, settings_->mutation, settings_->mutationRate, run_->rng(), fresh);
        co_await genome_.evaluate(child);
        evolution_.other.push_back(child);
        solved_ = solved_ || run_->goal().isMetBy(child.score);
    }
    pair.scored = true;
}

void Breeder::replaceGeneration() {
    std::swap(evolution_.population, evolution_.other);
    evolution_.midGeneration = false;
    run_->count(Counter::Generations);
    showFittest(run_->step() + 1);
}

void Breeder::showFittest(Step step) {
    run_->setPosition(genome_.positionOf(fittestOf(evolution_.population).genes));
    if (run_->hasAudience()) run_->memory<Memory>().progress.plot(step, evolution_.population);
}

Pictures Breeder::pictures() const {
    return genetic::pictures(*run_, genome_, evolution_, run_->memory<Memory>().progress);
}

}  // namespace queenlab::genetic
