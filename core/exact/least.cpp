#include "core/exact/least.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <fmt/format.h>

#include "core/model/words.h"

namespace queenlab {
namespace {

/// Collects what one more piece could cost at the least, in many ways, and adds up the cheapest few.
class Prices {
public:
    void offer(int price) { ++counts_[static_cast<std::size_t>(std::min<int>(price, dearest))]; }

    int cheapest(int pieces) const {
        int total = 0;
        for (int price = 0; price < dearest && pieces > 0; ++price) {
            const int taken = std::min(pieces, counts_[static_cast<std::size_t>(price)]);
            total += taken * price;
            pieces -= taken;
        }
        return total + (pieces * dearest);
    }

private:
    static constexpr int dearest = 15;
    std::array<int, dearest + 1> counts_{};
};

/// A lower bound on what a sort's remaining pieces must cost, by Lagrangian relaxation. Each line of its
/// other directions is given a multiplier for standing on it, in place of its conflicts. Then the cheapest
/// squares can be taken one by one, and the multipliers are raised where those crowd.
class LagrangianBound {
public:
    LagrangianBound(const Scene& scene, const Sort& sort) : sort_(&sort), prices_(sort.squares.size()) {
        for (std::size_t i = 1; i < sort.covers.size() && sort.covers.front().along && linesCrossOnce(scene);
             ++i) {
            if (!sort.covers[i].along) continue;
            for (const int line : sort.covers[i].cliqueOf)
                lineOf_.push_back(users_.size() + static_cast<std::size_t>(line));
            users_.resize(users_.size() + static_cast<std::size_t>(sort.covers[i].cliques));
        }
        multipliers_.resize(static_cast<std::size_t>(sort.count()) + 2, std::vector<double>(users_.size()));
    }

    /// Whether `pieces` more, on the squares from `from` on, are sure to cost `ceiling` or more.
    bool reaches(std::span<const int> costs, std::size_t from, int pieces, double ceiling) {
        constexpr int rounds = 12;
        constexpr double rounding = 1e-6;
        if (users_.empty()) return false;
        std::vector<double>& multipliers = multipliers_[static_cast<std::size_t>(pieces)] =
            multipliers_[static_cast<std::size_t>(pieces) + 1];
        for (int round = 0; round < rounds; ++round) {
            const double bound = takeCheapest(costs, from, pieces, multipliers);
            if (bound > ceiling - 1 + rounding) return true;
            double steepness = 0;
            for (std::size_t line = 0; line < multipliers.size(); ++line) {
                const double wanted = std::ceil(multipliers[line]);
                users_[line] -=
                    wanted == multipliers[line] ? std::clamp(users_[line], wanted, wanted + 1) : wanted;
                steepness += users_[line] * users_[line];
            }
            if (steepness == 0) break;
            const double stride = std::min(ceiling - bound, 4.0) / steepness;
            for (std::size_t line = 0; line < multipliers.size(); ++line)
                multipliers[line] = std::max(0.0, multipliers[line] + (stride * users_[line]));
        }
        return false;
    }

private:
    /// k pieces on a line have at least multiplier * k - offset(multiplier) conflicts, for any multiplier.
    static double offset(double multiplier) {
        const double whole = std::ceil(multiplier);
        return (whole * multiplier) - (whole * (whole - 1) / 2);
    }

    double takeCheapest(std::span<const int> costs, std::size_t from, int pieces,
                        const std::vector<double>& multipliers) {
        const std::size_t squares = prices_.size();
        const std::vector<int>& cliqueOf = sort_->covers.front().cliqueOf;
        for (std::size_t i = from; i < squares; ++i) {
            prices_[i] = costs[i];
            for (std::size_t entry = i; entry < lineOf_.size(); entry += squares)
                prices_[i] += multipliers[lineOf_[entry]];
        }
        double total = 0;
        for (const double multiplier : multipliers) total -= offset(multiplier);
        std::ranges::fill(users_, 0);
        for (; pieces > 0; --pieces) {
            const auto best = static_cast<std::size_t>(
                std::min_element(prices_.begin() + static_cast<std::ptrdiff_t>(from), prices_.end()) -
                prices_.begin());
            total += std::exchange(prices_[best], 1e12);
            for (std::size_t entry = best; entry < lineOf_.size(); entry += squares) ++users_[lineOf_[entry]];
            for (std::size_t i = best; i < squares && cliqueOf[i] == cliqueOf[best]; ++i) ++prices_[i];
            for (std::size_t i = best; i > from && cliqueOf[i - 1] == cliqueOf[best]; --i) ++prices_[i - 1];
        }
        return total;
    }

    const Sort* sort_;
    std::vector<std::size_t> lineOf_;               ///< By direction, and then by square.
    std::vector<std::vector<double>> multipliers_;  ///< By pieces left. Each search starts from its parent's.
    std::vector<double> users_;
    std::vector<double> prices_;
};

/// Options are taken in rising order, so pieces that are alike are never tried in swapped order.
class Minimiser {
public:
    Minimiser(const Puzzle& puzzle, ScoredPosition& best, std::int64_t floor, Budget& budget)
        : puzzle_(&puzzle),
          best_(&best),
          floor_(floor),
          meter_(budget, 500'000 / (1 + (puzzle.optionCount() * puzzle.board().score().unplaced))),
          choices_(static_cast<std::size_t>(puzzle.optionCount())) {
        for (int option = 0; option < puzzle.optionCount(); ++option) {
            Choice& choice = choices_[static_cast<std::size_t>(option)];
            costs_.push_back(puzzle.board().conflictsAt(puzzle.sortOf(option).pieces.front(),
                                                        puzzle.option(option).square));
            for (int later = option + 1; later < puzzle.optionCount(); ++later) {
                if (puzzle.option(later).square == puzzle.option(option).square)
                    choice.sameSquare.push_back(later);
                if (puzzle.inConflict(option, later)) choice.rivals.push_back(later);
            }
            budget.spend();
        }
        for (const Sort& sort : puzzle.sorts()) bounds_.emplace_back(puzzle.board().scene(), sort);
    }

    void search() { place(0, 0, 0, puzzle_->board().conflicts()); }

private:
    static constexpr int taken = 1 << 20;  ///< Added to the cost of an option whose square is taken.

    struct Choice {
        std::vector<int> rivals;  ///< Later options only.
        std::vector<int> sameSquare;
    };

    std::int64_t toBeat() const {
        if (best_->score.unplaced > 0) return std::numeric_limits<std::int64_t>::max();
        return best_->score.conflicts <= floor_ ? -1 : best_->score.conflicts;
    }

    /// In each clique, the cheapest square's cost, and one more for each piece that joins it there.
    int boundByCosts(const Sort& sort, int pieces, int from) const {
        const std::vector<int>& cliqueOf = sort.covers.front().cliqueOf;
        Prices prices;
        for (int option = from; option < sort.end();) {
            const int clique = cliqueOf[static_cast<std::size_t>(option - sort.first)];
            int cheapest = taken;
            int size = 0;
            for (; option < sort.end() && cliqueOf[static_cast<std::size_t>(option - sort.first)] == clique;
                 ++option, ++size)
                cheapest = std::min(cheapest, costs_[static_cast<std::size_t>(option)]);
            for (int i = 0; i < std::min(size, pieces); ++i) prices.offer(cheapest + i);
        }
        return prices.cheapest(pieces);
    }

    void put(int option, int sign) {
        const Choice& choice = choices_[static_cast<std::size_t>(option)];
        for (const int rival : choice.rivals) costs_[static_cast<std::size_t>(rival)] += sign;
        for (const int other : choice.sameSquare) costs_[static_cast<std::size_t>(other)] += sign * taken;
    }

    void place(std::size_t index, int placed, int from, std::int64_t conflicts) {
        const std::vector<Sort>& sorts = puzzle_->sorts();
        if (index == sorts.size()) {
            if (conflicts < toBeat()) *best_ = {puzzle_->sceneWith(chosen_), {0, conflicts}};
            return;
        }
        const Sort& sort = sorts[index];
        const int left = sort.count() - placed;
        if (left == 0) return place(index + 1, 0, sort.end(), conflicts);

        std::int64_t least = conflicts;
        for (std::size_t later = index + 1; later < sorts.size(); ++later)
            least += boundByCosts(sorts[later], sorts[later].count(), sorts[later].first);
        const std::vector<int>& cliqueOf = sort.covers.front().cliqueOf;
        for (int option = from; option + left <= sort.end(); ++option) {
            const auto place = static_cast<std::size_t>(option - sort.first);
            if (option == from || cliqueOf[place] != cliqueOf[place - 1]) {
                meter_.tick();
                if (least + boundByCosts(sort, left, option) >= toBeat()) return;
                const auto costs = std::span(costs_).subspan(static_cast<std::size_t>(sort.first));
                if (left > 3 &&
                    bounds_[index].reaches(costs, place, left, static_cast<double>(toBeat() - least)))
                    return;
            }
            const int cost = costs_[static_cast<std::size_t>(option)];
            if (cost >= taken || least + cost >= toBeat()) continue;
            chosen_.push_back(option);
            put(option, 1);
            this->place(index, placed + 1, option + 1, conflicts + cost);
            put(option, -1);
            chosen_.pop_back();
        }
    }

    const Puzzle* puzzle_;
    ScoredPosition* best_;
    std::int64_t floor_;
    Meter meter_;
    std::vector<Choice> choices_;
    std::vector<int> costs_;  ///< Each option's conflicts with the pieces placed so far.
    std::vector<LagrangianBound> bounds_;
    std::vector<int> chosen_;
};

}  // namespace

void minimiseConflicts(const Scene& scene, ScoredPosition& best, std::int64_t floor, Budget& budget) {
    if (best.score <= Score{0, floor}) return;
    constexpr int mostOptions =
        2500;  // The search is as deep as there are pieces, and there are no more of those.
    const Puzzle puzzle(scene, Puzzle::Squares::All, budget);
    if (puzzle.optionCount() > mostOptions)
        throw CutShort(
            fmt::format("the scene is too large to prove a minimum: its sorts of pieces have more than {} "
                        "squares between them",
                        grouped(mostOptions)));
    Minimiser(puzzle, best, floor, budget).search();
}

}  // namespace queenlab
