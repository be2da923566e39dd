/// A population of boards breeds: selection, crossover, mutation (Holland, 1975).
#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "core/engine/placing.h"
#include "core/model/words.h"
#include "core/strategies/population/breeding.h"

namespace queenlab::genetic {
namespace {

enum class Line : std::uint8_t { Start, Repeat, Elite, Select, Cross, Mutate, Replace };

struct Settings {
    explicit Settings(const Parameters& given)
        : population(static_cast<std::size_t>(given.whole("population"))),
          elite(static_cast<std::size_t>(given.whole("elite"))),
          children(given.choice("children") == "1" ? 1 : 2),
          permutation(given.choice("start") == "permutation"),
          distinctParents(given.choice("parents") == "distinct"),
          selection(given.chosen<Selection>("selection")),
          crossover(given.chosen<Crossover>("crossover")),
          mutation(given.chosen<Mutation>("mutation")),
          mutationRate(given.real("mutation-rate")),
          tournamentSize(given.whole("tournament-size")) {}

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

/// Positions and not genes, because an edit can change which pieces are free.
struct Memory {
    std::vector<std::vector<Square>> population;
    bool permutation = false;
    Progress progress;
};

bool isSolution(const Context& run, const Individual& individual) {
    return individual.score == Score{0, run.pinConflicts()};
}

/// The board's own position, then what is remembered from before an edit, then random ones.
Task<> firstGeneration(Context& run, Genome& genome, const Settings& settings, Population& population) {
    auto& memory = run.memory<Memory>();
    if (std::exchange(memory.permutation, settings.permutation) != settings.permutation)
        memory.population.clear();
    const bool boardJoins = run.board().score().unplaced < std::ssize(run.freePieces());
    Population first;
    while (first.size() < settings.population && (first.empty() || !isSolution(run, first.back()))) {
        Individual individual;
        if (first.empty() && boardJoins) {
            individual.genes = genome.genesOf(*run.scene().position());
        } else if (first.size() < memory.population.size()) {
            individual.genes = genome.genesOf(memory.population[first.size()]);
        } else {
            individual.genes = genome.drawAll(settings.permutation);
        }
        co_await genome.evaluate(individual);
        first.push_back(std::move(individual));
    }
    population = std::move(first);
}

void keepElite(Evolution& evolution, std::size_t count) {
    if (count == 0) return;
    const Population& population = evolution.population;
    std::vector<std::size_t> order(population.size());
    std::iota(order.begin(), order.end(), 0);
    const auto last = order.begin() + static_cast<std::ptrdiff_t>(count);
    std::ranges::partial_sort(order, last, {},
                              [&population](std::size_t i) { return std::pair{population[i].score, i}; });
    for (auto each = order.begin(); each != last; ++each) {
        Individual& kept = evolution.other.emplace_back(population[*each]);
        kept.mother = kept.father = *each + 1;
    }
}

/// Adds one pair's children to the new generation. True if one of them is a solution.
Task<bool> breed(Context& run, Genome& genome, const Settings& settings, Evolution& evolution,
                 Selector& selector) {
    Breeding& breeding = evolution.breeding.emplace();
    breeding.parents[0] = selector.pick();
    breeding.parents[1] =
        settings.distinctParents ? selector.pickOtherThan(breeding.parents[0]) : selector.pick();
    run.remark([&] { return wordsForSelection(evolution, breeding); });
    co_yield Line::Select;

    breeding.exchange = Exchange::drawn(settings.crossover, genome.length(), run.rng());
    const auto cross = settings.crossover == Crossover::Pmx ? partiallyMapped : crossed;
    for (std::size_t side = 0;
         side < std::min(settings.children, settings.population - evolution.other.size()); ++side) {
        const std::size_t mother = breeding.parents[side];
        const std::size_t father = breeding.parents[1 - side];
        const Population& parents = evolution.population;
        breeding.children.push_back({cross(parents[mother].genes, parents[father].genes, breeding.exchange),
                                     {},
                                     0,
                                     mother + 1,
                                     father + 1});
    }
    run.remark([&] { return wordsForCrossover(breeding, settings.crossover); });
    co_yield Line::Cross;

    bool solved = false;
    const auto fresh = [&](std::size_t gene) {
        return genome.draw(gene, settings.mutation == Mutation::Swap);
    };
    for (std::size_t side = 0; side < breeding.children.size(); ++side) {
        Individual& child = breeding.children[side];
        breeding.mutated[side] =
            mutate(child.genes, settings.mutation, settings.mutationRate, run.rng(), fresh);
        co_await genome.evaluate(child);
        evolution.other.push_back(child);
        solved = solved || isSolution(run, child);
    }
    breeding.scored = true;
    run.remark([&] { return wordsForMutation(breeding); });
    co_yield Line::Mutate;
    co_return solved;
}

void showGeneration(Context& run, const Genome& genome, const Population& population, Step step) {
    run.setPosition(genome.positionOf(fittestOf(population).genes));
    run.explain([&] { return wordsForGeneration(genome, population, run.counters()[Counter::Generations]); });
    if (run.hasAudience()) run.memory<Memory>().progress.plot(step, population);
}

Steps search(Context& run) {
    const Settings settings(run.parameters());
    run.reserve(3 * settings.population * (sizeof(Individual) + (run.scene().pieceCount() * sizeof(Gene))));
    if (run.board().score().unplaced < std::ssize(run.freePieces())) co_await placeFreePieces(run);
    Genome genome(run);
    co_await genome.prepare();
    Evolution evolution;
    run.illustrate([&] { return pictures(run, genome, evolution, run.memory<Memory>().progress); });

    co_await firstGeneration(run, genome, settings, evolution.population);
    run.rememberOnDemand<Memory>([&](Memory& memory) {
        memory.population.clear();
        for (const Individual& each : evolution.population)
            memory.population.push_back(genome.positionOf(each.genes));
    });
    showGeneration(run, genome, evolution.population, run.step());
    co_yield ready;

    for (;;) {
        evolution.breeding.reset();
        evolution.other.clear();
        evolution.midGeneration = true;
        keepElite(evolution, settings.elite);
        if (settings.elite > 0) {
            run.remark([&] {
                return fmt::format("The fittest {} pass unchanged into the next generation.", settings.elite);
            });
            co_yield Line::Elite;
        }

        std::vector<std::int64_t> fitness;
        for (const Individual& each : evolution.population) fitness.push_back(each.fitness);
        const std::size_t pairs =
            (settings.population - settings.elite + settings.children - 1) / settings.children;
        Selector& selector = evolution.selector.emplace(settings.selection, fitness, 2 * pairs,
                                                        settings.tournamentSize, run.rng());
        for (bool solved = false; !solved && evolution.other.size() < settings.population;) {
            solved = co_await breed(run, genome, settings, evolution, selector);
        }

        std::swap(evolution.population, evolution.other);
        evolution.midGeneration = false;
        run.count(Counter::Generations);
        showGeneration(run, genome, evolution.population, run.step() + 1);
        co_yield endStep(Line::Replace);
    }
}

std::string clash(const Parameters& given) {
    if (given.choice("crossover") == "pmx" && given.choice("start") != "permutation") {
        return "crossover=pmx works on permutations, so it needs start=permutation";
    }
    if (given.whole("elite") >= given.whole("population"))
        return "elite must be less than population, or no child is ever born";
    return {};
}

std::vector<Parameter> parameters() {
    return {
        Parameter::whole("population", 100, 2, 100'000, "How many individuals a generation has."),
        Parameter::choice("start", "random", {"random", "permutation"},
                          "The first generation: any ranks, or each rank used once."),
        Parameter::choice("selection", "roulette", {"roulette", "tournament", "sus"},
                          "How parents are picked: a spin of a wheel cut by fitness; the fittest of a few; "
                          "or one spin with evenly spaced pointers."),
        Parameter::whole("tournament-size", 3, 2, 100, "How many compete in each tournament."),
        Parameter::choice("parents", "any", {"any", "distinct"},
                          "Whether an individual may breed with itself."),
        Parameter::choice(
            "crossover", "one-point", {"one-point", "uniform", "pmx"},
            "One cut; a coin for each gene; or partially mapped, which keeps a permutation one."),
        Parameter::choice("children", "2", {"2", "1"}, "How many children a pair has."),
        Parameter::choice("mutation", "each-gene", {"each-gene", "first-gene", "one-gene", "swap"},
                          "A roll for every gene; the same until one hits; one roll a child, to change a "
                          "gene; or one roll a child, to swap two."),
        Parameter::real("mutation-rate", 0.01, 0, 1, "The chance that a roll hits."),
        Parameter::whole("elite", 0, 0, 100'000, "How many of the fittest pass on unchanged."),
    };
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "genetic",
        .name = "Genetic algorithm",
        .family = families::population,
        .summary = "A population of boards breeds, and the fitter have more children.",
        .pseudocode =
            {
                "make a first generation: the board, and random others",
                "until someone is a solution:",
                "  pass on the elite, then fill a new generation:",
                "    select two parents by fitness",
                "    cross their genes",
                "    mutate and score the children",
                "  the new generation replaces the old",
            },
        .search = search,
        .parameters = parameters(),
        .presets =
            {
                {"two-children", "Two children"},
                {"one-child",
                 "One child",
                 {{"start", "permutation"},
                  {"parents", "distinct"},
                  {"children", "1"},
                  {"mutation", "one-gene"},
                  {"mutation-rate", "0.1"}}},
                {"tuned",
                 "Tuned",
                 {{"population", "30"},
                  {"start", "permutation"},
                  {"selection", "tournament"},
                  {"tournament-size", "8"},
                  {"crossover", "pmx"},
                  {"mutation", "swap"},
                  {"mutation-rate", "0.9"},
                  {"elite", "1"}}},
            },
        .counters = {Counter::Generations},
        .clash = clash,
    };
}

}  // namespace queenlab::genetic
