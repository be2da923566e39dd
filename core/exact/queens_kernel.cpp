/// The inner loop of counting queens. Highway compiles this file once for each instruction set, and chooses
/// at run time.
#include <bit>
#include <memory>

#include "core/exact/queens_count.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/exact/queens_kernel.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace queenlab::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || HWY_HAVE_SCALABLE

/// `rising` and `falling` are the files that the queens so far attack diagonally, on this rank.
inline std::uint64_t countFrom(const InnerRanks& ranks, std::size_t level, std::uint32_t files,
                               std::uint32_t rising, std::uint32_t falling, std::uint32_t open,
                               Meter& meter) {
    if (level + 1 == ranks.count) return 1;
    if (level + 8 <= ranks.count) meter.tick(64);
    std::uint64_t total = 0;
    for (; open != 0; open &= open - 1) {
        const std::uint32_t queen = open & (0 - open);
        const std::uint32_t up = (rising | queen) << ranks.gap[level];
        const std::uint32_t down = (falling | queen) >> ranks.gap[level];
        const std::uint32_t next = ranks.open[level + 1] & ~(files | queen | up | down);
        const int gap = ranks.gap[level + 1];
        const std::uint32_t after = ranks.open[level + 2] & ~(files | queen | up << gap | down >> gap);
        if (std::min(next, after) != 0)
            total += countFrom(ranks, level + 1, files | queen, up, down, next, meter);
    }
    return total;
}

static std::uint64_t countInner(const InnerRanks& ranks, Meter& meter) {
    return ranks.open[0] == 0 ? 0 : countFrom(ranks, 0, 0, 0, 0, ranks.open[0], meter);
}

#else

namespace hn = hwy::HWY_NAMESPACE;

/// Each rank has a pile of nodes, as four arrays. A pass over a pile gives each node's next queen a square, a
/// vector of nodes at a time and with no branch: nodes with squares left stay, and live children go on the
/// next pile.
class Piles {
public:
    Piles(const InnerRanks& ranks, Meter& meter) : ranks_(&ranks), meter_(&meter) {}

    std::uint64_t count() {
        Pile& root = piles_[0];
        root.size = 1;
        root.files[0] = root.rising[0] = root.falling[0] = 0;
        root.open[0] = ranks_->open[0];
        for (std::size_t level = 0; level + 1 < ranks_->count; ++level) reduce(level, 1);
        return found_;
    }

private:
    using Tag = hn::CappedTag<std::uint32_t, 16>;
    using Vector = hn::Vec<Tag>;
    static constexpr std::size_t lanes = hn::MaxLanes(Tag());
    static constexpr std::size_t batch = 256;
    using Column = std::array<std::uint32_t, (2 * batch) + (2 * lanes)>;

    struct Pile {
        Column files;
        Column rising;  ///< The files that the queens so far attack diagonally, on this rank.
        Column falling;
        Column open;  ///< The files not yet tried.
        std::size_t size = 0;
    };

    /// Works a pile down to fewer than `least` nodes. Small piles are left to fill up, so that few lanes
    /// idle.
    void reduce(std::size_t level, std::size_t least) {
        while (piles_[level].size >= least) {
            pass(level);
            if (level + 2 == ranks_->count) {
                found_ += std::exchange(piles_[level + 1].size, 0);
            } else if (piles_[level + 1].size >= batch) {
                reduce(level + 1, batch);
            }
        }
    }

    /// For each mask, the lanes that it keeps. Below 16 lanes this is far quicker than Highway's own
    /// Compress.
    static constexpr auto keptLanes = [] {
        std::array<std::array<std::uint32_t, lanes>, lanes <= 8 ? 1U << lanes : 1> table{};
        for (std::uint32_t mask = 0; mask < table.size(); ++mask) {
            std::size_t kept = 0;
            for (std::uint32_t lane = 0; lane < lanes; ++lane) {
                if ((mask >> lane & 1) != 0) table[mask][kept++] = lane;
            }
        }
        return table;
    }();

    static HWY_INLINE std::size_t append(Pile& pile, std::size_t at, hn::Mask<Tag> dead, Vector files,
                                         Vector rising, Vector falling, Vector open) {
        const Tag tag;
        if constexpr (lanes <= 8) {
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(tag, dead, bits.data());
            const unsigned live = bits[0] ^ ((1U << lanes) - 1);
            const auto order = hn::SetTableIndices(tag, keptLanes[live].data());
            hn::StoreU(hn::TableLookupLanes(files, order), tag, &pile.files[at]);
            hn::StoreU(hn::TableLookupLanes(rising, order), tag, &pile.rising[at]);
            hn::StoreU(hn::TableLookupLanes(falling, order), tag, &pile.falling[at]);
            hn::StoreU(hn::TableLookupLanes(open, order), tag, &pile.open[at]);
            return at + static_cast<std::size_t>(std::popcount(live));
        } else {
            const hn::Mask<Tag> live = hn::Not(dead);
            hn::StoreU(hn::Compress(files, live), tag, &pile.files[at]);
            hn::StoreU(hn::Compress(rising, live), tag, &pile.rising[at]);
            hn::StoreU(hn::Compress(falling, live), tag, &pile.falling[at]);
            hn::StoreU(hn::Compress(open, live), tag, &pile.open[at]);
            return at + hn::CountTrue(tag, live);
        }
    }

    void pass(std::size_t level) {
        const Tag tag;
        const Vector none = hn::Zero(tag);
        Pile& pile = piles_[level];
        Pile& above = piles_[level + 1];
        const int gap = ranks_->gap[level];
        const int nextGap = ranks_->gap[level + 1];
        const Vector nextRank = hn::Set(tag, ranks_->open[level + 1]);
        const Vector rankAfter = hn::Set(tag, ranks_->open[level + 2]);
        const std::size_t end = pile.size;
        const std::size_t first = end - std::min(end, batch);
        for (Column* column : {&pile.files, &pile.rising, &pile.falling, &pile.open})
            hn::StoreU(none, tag, &(*column)[end]);
        hn::StoreU(hn::Not(none), tag, &pile.files[end]);  // So the lanes past the end have no children.

        std::size_t kept = first;
        std::size_t born = above.size;
        for (std::size_t at = first; at < end; at += lanes) {
            const Vector files = hn::LoadU(tag, &pile.files[at]);
            const Vector rising = hn::LoadU(tag, &pile.rising[at]);
            const Vector falling = hn::LoadU(tag, &pile.falling[at]);
            const Vector open = hn::LoadU(tag, &pile.open[at]);
            const Vector queen = hn::And(open, hn::Sub(none, open));
            const Vector untried = hn::Xor(open, queen);
            kept = append(pile, kept, hn::Eq(untried, none), files, rising, falling, untried);

            const Vector used = hn::Or(files, queen);
            const Vector up = hn::ShiftLeftSame(hn::Or(rising, queen), gap);
            const Vector down = hn::ShiftRightSame(hn::Or(falling, queen), gap);
            const Vector next = hn::AndNot(hn::Or(used, hn::Or(up, down)), nextRank);
            const Vector after = hn::AndNot(
                hn::Or(used, hn::Or(hn::ShiftLeftSame(up, nextGap), hn::ShiftRightSame(down, nextGap))),
                rankAfter);
            born = append(above, born, hn::Eq(hn::Min(next, after), none), used, up, down, next);
        }
        pile.size = kept;
        above.size = born;
        meter_->tick(static_cast<std::int64_t>(end - first));
    }

    const InnerRanks* ranks_;
    Meter* meter_;
    std::uint64_t found_ = 0;
    std::array<Pile, mostVectorQueens - 2> piles_;
};

static std::uint64_t countInner(const InnerRanks& ranks, Meter& meter) {
    return ranks.open[0] == 0 ? 0 : std::make_unique<Piles>(ranks, meter)->count();
}

#endif

}  // namespace queenlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queenlab {

HWY_EXPORT(countInner);

std::uint64_t countInnerPlacements(const InnerRanks& ranks, Meter& meter) {
    return HWY_DYNAMIC_DISPATCH(countInner)(ranks, meter);
}

void forEachInstructionSet(const std::function<void(std::string_view name)>& use) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        use(hwy::TargetName(target));
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace queenlab
#endif
