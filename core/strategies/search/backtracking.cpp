/// Places pieces one at a time, and takes the last back when the next has no square.
#include <limits>

#include <fmt/format.h>

#include "core/model/words.h"
#include "core/strategies/search/ordering.h"
#include "core/strategies/search/tree_words.h"

namespace queenlab::backtracking {
namespace {

enum class Line : std::uint8_t { Lift, Choose, Test, Place, Infer, Descend, Retreat };
enum class Inference : std::uint8_t { None, ForwardChecking, Ac3 };

class Backtracker {
public:
    explicit Backtracker(Context& run)
        : run_(&run),
          domains_(run),
          tree_(run.audience()),
          order_(run.parameters().chosen<Order>("order")),
          values_(run.parameters().chosen<Values>("values")),
          inference_(run.parameters().chosen<Inference>("inference")),
          backjump_(run.parameters().flag("backjump")) {}

    Task<> solve();
    Plates pictures() const;

private:
    int depth() const { return static_cast<int>(path_.size()); }
    Task<Blame> extend();
    Task<Blame> attempt(Group& group, std::size_t value);
    Task<Group*> infer(ClassId kind, Square square);
    int firstAttacker(const Group& group, Square square) const;
    std::string whyItRetreats(Square square, const Group* wipedOut, bool jumpsOver) const;
    Field domainsField() const;

    Context* run_;
    Domains domains_;
    TreeLog tree_;
    Order order_;
    Values values_;
    Inference inference_;
    bool backjump_;

    std::vector<PieceId> path_;  ///< The piece placed at each depth.
    NodeId node_ = rootNode;
    const Group* inHand_ = nullptr;
    Square tested_ = offBoard;
    std::size_t freshStrikes_ = 0;  ///< The trail from here on was struck by the latest placement,
    std::size_t propagated_ = 0;    ///< and from here on by arc consistency.
};

/// Tries every way to place the remaining pieces. It returns only if the run is to go on, and says which
/// earlier placements the failure depends on.
Task<Blame> Backtracker::extend() {
    Context& run = *run_;
    Blame blame;
    const Variable variable = co_await nextVariable(run, domains_, order_);
    if (!variable.group) {
        blame.addAllUpTo(depth());
        co_return blame;
    }
    Group& group = *variable.group;
    const PieceId piece = group.pieces[group.placed];
    inHand_ = &group;
    tested_ = offBoard;
    run.remark([&] {
        const std::string why = order_ == Order::Mrv
                                    ? fmt::format(", which has the fewest legal squares: {}", variable.legal)
                                    : "";
        return fmt::format("Next is {}{}.", wordsForPiece(run, piece), why);
    });
    co_yield Line::Choose;

    const std::size_t mark = domains_.mark();
    const std::vector<std::uint32_t> values = co_await orderValues(run, domains_, group, values_);
    run.reserve(values.size() * sizeof(std::uint32_t));
    bool jumped = false;
    for (std::size_t i = 0; i < values.size() && !jumped; ++i) {
        const std::size_t value = values[i];
        inHand_ = &group;
        tested_ = group.squares[value];
        run.count(Counter::Evaluations);
        if (!isLegal(run, group, value)) {
            const auto attacker = [&] { return firstAttacker(group, group.squares[value]); };
            if (backjump_) blame.add(attacker());
            run.remark([&] {
                const Square there = run.board().squareOf(path_[static_cast<std::size_t>(attacker() - 1)]);
                return there == tested_
                           ? labelOf(there) + " is taken."
                           : fmt::format("{} conflicts with {}.", labelOf(tested_), labelOf(there));
            });
            co_yield Line::Test;
            continue;
        }
        Blame below = co_await attempt(group, value);
        jumped = backjump_ && below.deepest() <= depth();
        below.drop(depth() + 1);
        if (jumped) blame = Blame();
        blame.add(below);

        // Every solution with one of these pieces on that square has now been seen, so the rest need not try
        // it.
        if (group.waiting() > 1) domains_.strike(group, value, {depth(), true});
    }
    domains_.undoTo(mark);
    if (backjump_ && !jumped) group.blameStrikes(blame);
    run.release(values.size() * sizeof(std::uint32_t));
    co_return blame;
}

/// One node: places the group's next piece, searches below it, and lifts it again.
Task<Blame> Backtracker::attempt(Group& group, std::size_t value) {
    Context& run = *run_;
    const PieceId piece = group.pieces[group.placed++];
    const Square square = group.squares[value];
    const NodeId parent = std::exchange(node_, tree_.add(node_, piece, square));
    const std::size_t mark = freshStrikes_ = domains_.mark();
    propagated_ = std::numeric_limits<std::size_t>::max();
    path_.push_back(piece);
    run.move(piece, square);
    run.count(Counter::Nodes);
    const bool whole = run.board().score().unplaced == 0;
    if (whole) {
        tree_.solve(node_);
        run.recordSolution();
    }

    const auto placed = [&] {
        return fmt::format("{} is safe, so {} goes there", labelOf(square), wordsForPiece(run, piece));
    };
    const Group* wipedOut = nullptr;
    if (inference_ == Inference::None || whole) {
        run.explain([&] { return placed() + (whole ? ", and that is a solution." : "."); });
        co_yield endStep(Line::Place);
    } else {
        run.remark([&] { return placed() + "."; });
        co_yield Line::Place;
        wipedOut = co_await infer(group.kind, square);
        if (wipedOut) inHand_ = wipedOut;
        run.explain([&] {
            const auto arcs = static_cast<std::int64_t>(domains_.mark() - propagated_);
            return fmt::format(
                "{}. That strikes {}{}{}.", placed(),
                counted(static_cast<std::int64_t>(propagated_ - mark), "square"),
                arcs > 0 ? fmt::format("; arc consistency then strikes {} more", grouped(arcs)) : "",
                wipedOut ? ", and leaves no room for " + wordsForPiece(run, wipedOut->pieces.back()) : "");
        });
        co_yield endStep(Line::Infer);
    }

    Blame blame;
    if (!wipedOut) {
        blame = co_await extend();
    } else if (backjump_) {
        wipedOut->blameStrikes(blame);
    }

    run.explain([&] { return whyItRetreats(square, wipedOut, backjump_ && blame.deepest() < depth()); });
    domains_.undoTo(mark);
    freshStrikes_ = propagated_ = std::numeric_limits<std::size_t>::max();
    run.move(piece, offBoard);
    path_.pop_back();
    --group.placed;
    tree_.close(std::exchange(node_, parent));
    inHand_ = &group;
    tested_ = square;
    co_yield endStep(Line::Retreat);
    co_return blame;
}

Task<Group*> Backtracker::infer(ClassId kind, Square square) {
    Group* wipedOut = co_await domains_.checkForward(kind, square, depth());
    propagated_ = domains_.mark();
    if (!wipedOut && inference_ == Inference::Ac3) wipedOut = co_await domains_.makeArcConsistent(depth());
    co_return wipedOut;
}

int Backtracker::firstAttacker(const Group& group, Square square) const {
    int depth = 1;
    for (const PieceId piece : path_) {
        if (domains_.clash(group.kind, square, run_->scene().kindOf(piece), run_->board().squareOf(piece)))
            break;
        ++depth;
    }
    return depth;
}

std::string Backtracker::whyItRetreats(Square square, const Group* wipedOut, bool jumpsOver) const {
    const std::string name = labelOf(square);
    if (run_->board().score().unplaced == 0)
        return fmt::format("To look for more solutions, {} is taken back.", name);
    if (jumpsOver)
        return fmt::format(
            "{} had no part in that dead end, so the search jumps back over it without trying its other "
            "squares.",
            name);
    if (wipedOut)
        return fmt::format("With no room for {}, {} is a dead end and is taken back.",
                           wordsForPiece(*run_, wipedOut->pieces.back()), name);
    return fmt::format("Nothing more can be tried after {}, so it is taken back.", name);
}

Task<> Backtracker::solve() {
    Context& run = *run_;
    co_await domains_.build();
    if (inference_ == Inference::Ac3) co_await domains_.makeArcConsistent(0);
    run.illustrate([this] { return pictures(); });
    run.count(Counter::Nodes);
    if (run.board().score().unplaced == 0) run.recordSolution();
    run.explain([] { return "The free pieces are lifted. The board as it is now is the root of the tree."; });
    co_yield ready;

    const auto wipedOut = [](const Group& group) { return group.wipedOut(); };
    if (inference_ == Inference::None || std::ranges::none_of(domains_.groups(), wipedOut)) co_await extend();
    tree_.close(rootNode);
}

Field Backtracker::domainsField() const {
    Field field(run_->scene(), Field::Scale::LowIsGood);
    field.focus = tested_;
    const auto shown = [this](const Group* group) {
        return group->waiting() > 0 && (run_->formulation().byFiles() || group == inHand_);
    };
    for (const Group& group : domains_.groups()) {
        for (std::size_t value = 0; shown(&group) && value < group.squares.size(); ++value) {
            Field::Mark& mark = field[group.squares[value]].mark;
            if (mark == Field::Mark::None)
                mark = group.isOpen(value) ? Field::Mark::Open : Field::Mark::Struck;
        }
    }
    for (const auto& [since, fresh] : {std::pair{propagated_, Field::Mark::Propagated},
                                       std::pair{freshStrikes_, Field::Mark::JustStruck}}) {
        for (const auto& [group, square] : domains_.struckSince(since)) {
            if (shown(group) && field[square].mark == Field::Mark::Struck) field[square].mark = fresh;
        }
    }
    return field;
}

Plates Backtracker::pictures() const {
    Plates plates{
        treePlate({pinsOnly(run_->scene()), tree_.snapshot(), node_}, tree_, "Each node adds a piece.")};
    if (!Field::suits(run_->scene().size())) return plates;
    const std::string ringed = inference_ == Inference::Ac3 ? " Ringed ones fell to arc consistency." : "";
    if (inference_ != Inference::None) {
        plates.front().caption = "Dots are open squares; the latest piece struck the bold crosses." + ringed +
                                 " " + plates.front().caption;
        plates.front().exhibits.emplace_back(domainsField());
    }
    plates.push_back({"Domains",
                      inference_ == Inference::None
                          ? "With no inference, only pins strike squares: each dot must be tested when its "
                            "turn comes. The framed one is in hand."
                          : "Dots are the squares still open to the waiting pieces. Crosses are struck, the "
                            "bold ones by the latest piece." +
                                ringed,
                      {domainsField()}});
    return plates;
}

Steps search(Context& run) {
    run.liftFreePieces();
    run.startEnumerating();
    Backtracker backtracker(run);
    co_await backtracker.solve();
    co_return run.exhausted();
}

}  // namespace

StrategyInfo info() {
    return {
        .id = "backtracking",
        .name = "Backtracking",
        .family = families::search,
        .summary = "Places pieces one at a time, and takes one back at a dead end.",
        .pseudocode =
            {
                "lift the free pieces, and extend the empty board",
                "to extend: choose a piece, and for each of its squares",
                "  skip the square if it is attacked",
                "  place the piece",
                "  strike the squares that this rules out",
                "  extend, unless some piece has no square left",
                "  take the piece back",
            },
        .search = search,
        .parameters =
            {
                Parameter::choice(
                    "order", "static", {"static", "mrv"},
                    "Which piece is next: the first waiting, or the one with the minimum remaining values."),
                Parameter::choice("values", "in-order", {"in-order", "lcv", "random"},
                                  "Which square is tried first: the lowest, the least constraining, or any."),
                Parameter::choice("inference", "none", {"none", "forward-checking", "ac3"},
                                  "What each placement strikes: nothing; the squares that it attacks; or "
                                  "those and all that then leave another piece no square."),
                Parameter::flag("backjump", false,
                                "At a dead end, go straight back to the last piece that had a part in it."),
                Parameter::flag("all", false, "Go on through every solution, and count them."),
            },
        .counters = {Counter::Nodes},
        .complete = true,
        .liftsPieces = true,
        .enumerates = [](const Parameters& given) { return given.flag("all"); },
    };
}

}  // namespace queenlab::backtracking
