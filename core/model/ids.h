/// Numbers for pieces and classes, as types of their own so that they cannot be mixed up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace queenlab {

/// A piece's place in its scene's list.
enum class PieceId : std::uint32_t {};
inline constexpr PieceId noPiece{0xFFFF'FFFF};

/// What a piece is known by when others are removed and its PieceId changes.
enum class PieceKey : std::uint32_t {};

/// A class's place in its ontology.
enum class ClassId : std::uint8_t {};

template <class Id>
    requires std::is_enum_v<Id>
constexpr std::size_t indexOf(Id id) {
    return static_cast<std::size_t>(id);
}

constexpr PieceId pieceNumber(std::size_t index) {
    return static_cast<PieceId>(index);
}

/// The first `count` piece ids, for a range-for.
struct PieceIds {
    struct Iterator {
        std::size_t index;

        PieceId operator*() const { return pieceNumber(index); }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    std::size_t count;

    static Iterator begin() { return {0}; }
    Iterator end() const { return {count}; }
};

}  // namespace queenlab
