/// A neuron for each square, inhibited by those that it conflicts with, settles towards low energy
/// (Hopfield, 1982).
#include <array>

#include <fmt/format.h>

#include "core/model/words.h"
#include "core/strategies/neural/net_display.h"

namespace queenlab::hopfield {
namespace {

enum class Line : std::uint8_t { Start, Repeat, Update, Energy, Stop };

struct Memory {
    /// The active neurons that had no piece on them. The others are read from the board, as the user left it.
    std::optional<std::vector<std::pair<ClassId, Square>>> unshown;
    Curve energy;
};

void turnOn(Net& net, Neuron neuron) {
    if (net.has(neuron)) net.set(neuron, true, net.inhibition(neuron));
}

Task<> start(Context& run, Net& net, const Memory& memory) {
    if (!memory.unshown) {
        run.liftFreePieces();
        for (std::size_t index = 0; index < net.size(); ++index) {
            if (run.rng().chance(0.5)) turnOn(net, net[index]);
            if (run.spend(net.updateCost())) co_yield breath;
        }
        co_return;
    }
    for (std::size_t layer = 0; layer < net.layers().size(); ++layer) {
        for (const PieceId piece : net.layers()[layer]) {
            if (run.scene().isPlaced(piece)) turnOn(net, {layer, run.board().squareOf(piece)});
        }
        for (const auto& [kind, square] : *memory.unshown) {
            if (kind == net.kindOf(layer)) turnOn(net, {layer, square});
            if (run.spend(net.updateCost())) co_yield breath;
        }
    }
}

void remember(const Context& run, const Net& net, Memory& memory) {
    auto& unshown = memory.unshown.emplace();
    for (std::size_t index = 0; index < net.size(); ++index) {
        const Neuron neuron = net[index];
        if (!net.isOn(neuron)) continue;
        const PieceId standing = run.board().pieceAt(neuron.square);
        if (standing == noPiece || run.scene().kindOf(standing) != net.kindOf(neuron.layer))
            unshown.emplace_back(net.kindOf(neuron.layer), neuron.square);
    }
}

Steps search(Context& run) {
    const Activation activation{run.parameters().real("bias"), run.parameters().real("temperature")};
    const int patience = run.parameters().whole("patience");
    std::array<double, 32> chances{};  // By inhibition, since exp would take most of an update's time.
    for (std::size_t i = 0; i < chances.size(); ++i)
        chances[i] = activation.chanceAt(activation.bias - static_cast<double>(i));

    auto& memory = run.memory<Memory>();
    const bool resumed = memory.unshown.has_value();
    Net net(run);
    co_await net.grow();
    if (net.size() == 0) co_return run.stalled("no free piece has a square that it is allowed");
    co_await start(run, net, memory);
    Casting casting(run, net);
    co_await casting.fillGaps();

    std::optional<Neuron> latest;
    run.illustrate([&] { return pictures(run, net, activation, latest, memory.energy); });
    run.rememberOnDemand<Memory>([&](Memory& kept) { remember(run, net, kept); });
    run.explain([&] {
        return fmt::format(
            "{}: {} are on. Pieces stand on as many of them as there are pieces.",
            resumed ? "The net goes on from the board" : "Each neuron starts on or off by a coin",
            grouped(net.active()));
    });
    co_yield ready;

    double energy = activation.energyOf(net);
    for (int unchanged = 0; patience == 0 || unchanged < patience;) {
        for (std::size_t left = net.size(); left > 0; --left) {
            const Neuron neuron = net[run.rng().below(net.size())];
            const bool wasOn = net.isOn(neuron);
            const int inhibition = net.inhibition(neuron);
            const auto slot = static_cast<std::size_t>(inhibition);
            const bool on = run.rng().chance(
                slot < chances.size() ? chances[slot] : activation.chanceAt(activation.bias - inhibition));
            net.set(neuron, on, inhibition);
            if (on != wasOn) casting.follow(neuron);
            latest = neuron;
            run.count(Counter::Evaluations);
            run.remark([&] { return wordsForUpdate(net, activation, neuron, wasOn); });
            if (run.spend(net.updateCost())) co_yield breath;
            co_yield Line::Update;
        }
        co_await casting.fillGaps();

        const double before = std::exchange(energy, activation.energyOf(net));
        unchanged = energy == before ? unchanged + 1 : 0;
        run.count(Counter::Sweeps);
        if (run.hasAudience()) memory.energy.replot(run.step() + 1, energy);
        run.explain([&] {
            return fmt::format("After this sweep {} on, with {} among them. The energy {} {:g}.",
                               counted(net.active(), "neuron") + (net.active() == 1 ? " is" : " are"),
                               counted(net.conflicts(), "conflict"),
                               unchanged > 0 ? "stays at" : fmt::format("goes from {:g} to", before), energy);
        });
        co_yield endStep(Line::Energy);
    }
    run.explain([&] {
        return fmt::format("The energy has not changed for {}. The net is {}.", counted(patience, "sweep"),
                           whatIsWrong(run, net));
    });
    co_yield Line::Stop;
    co_return run.stalled(whatIsWrong(run, net));
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "hopfield",
        .name = "Hopfield network",
        .family = families::neural,
        .summary = "A neuron for each square, inhibited by those that attack it, settles.",
        .pseudocode =
            {
                "turn neurons on at random, with the pins clamped on",
                "repeat a sweep, of as many updates as neurons:",
                "  a random neuron turns on by the sigmoid of its potential",
                "take the energy: conflicts − bias × active",
                "stop if it stays the same for patience sweeps",
            },
        .search = search,
        .parameters =
            {
                Parameter::real("bias", 1, -100, 100,
                                "A neuron's potential is this, less the active neurons in conflict with it."),
                Parameter::real(
                    "temperature", 0.13, 0, 100,
                    "How soft the sigmoid is. At 0 it is a threshold, with a coin for a potential of 0."),
                Parameter::whole("patience", 0, 0, 1'000'000,
                                 "Sweeps in a row with unchanged energy that end the run. 0 means never."),
            },
        .presets = {{"noisy", "Noisy"}, {"classic", "Classic", {{"temperature", "0"}, {"patience", "3"}}}},
        .counters = {Counter::Sweeps},
        .liftsPieces = true,
        .files = FileUse::Never,
    };
}

}  // namespace queenlab::hopfield
