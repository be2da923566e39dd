/// A kind of piece, described only by the squares that it attacks.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/square.h"

namespace queenlab {

enum class Symmetry : std::uint8_t { All, Mirror, None };

/// A class as its author wrote it.
struct ClassDefinition {
    std::string name;
    std::string symbol{};
    std::string extends{};
    std::vector<Offset> leaps{};  ///< Each attacks one square.
    std::vector<Offset> rides{};  ///< Each attacks every multiple of itself.
    Symmetry symmetry = Symmetry::All;
    std::string picture{};  ///< SVG, drawn in place of the symbol.

    bool operator==(const ClassDefinition&) const = default;
};

/// A class with its reflections and inherited attacks spelled out.
class PieceClass {
public:
    PieceClass(ClassDefinition definition, const PieceClass* parent);

    const ClassDefinition& definition() const { return definition_; }
    const std::string& name() const { return definition_.name; }
    const std::vector<Offset>& leaps() const { return leaps_; }
    const std::vector<Offset>& rides() const { return rides_; }

    bool attacks(Offset target) const;
    bool ridesBothWays(Offset step) const;

    /// Whether it attacks just what a queen does, whatever it is called.
    bool attacksLikeQueen() const { return likeQueen_; }

    bool operator==(const PieceClass&) const = default;

private:
    ClassDefinition definition_;
    std::vector<Offset> leaps_;  ///< Sorted.
    std::vector<Offset> rides_;  ///< Sorted.
    bool likeQueen_ = false;
};

/// The offset, and its images under the symmetry. Some may be equal.
std::vector<Offset> imagesOf(Offset offset, Symmetry symmetry);

/// The shortest offset that points the same way: (2, 3) for (4, 6).
Offset directionOf(Offset offset);

}  // namespace queenlab
