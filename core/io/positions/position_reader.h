/// Reads a position or a puzzle as people and programs write it. Every line is used, or named in a warning.
#pragma once

#include <optional>
#include <string_view>

#include "core/io/document.h"
#include "core/model/input_error.h"

namespace queenlab {

/// The number that a list gives to the first rank.
enum class Base : std::uint8_t { Zero, One };

/// What a user can say about a text, as typed after the options of the same names.
struct ReadOptions {
    std::optional<Base> base{};
    std::string as{};  ///< One of `formNames`.
    std::string legend{};
    std::string pieces{};
    bool fill = false;
    std::size_t pick = 0;  ///< From 1.
};

/// Another way to read the same text.
struct Offer {
    std::string label;
    ReadOptions options;
};

struct Reading {
    Scene scene;  ///< It is valid.
    Warnings warnings{};
    std::vector<Offer> others{};
    std::size_t boards = 1;  ///< In the text.
    bool baseWasGuessed = false;
};

/// The text can be read in several ways, and nothing in it says which is meant.
class Ambiguity : public InputError {
public:
    Ambiguity(const std::string& words, std::vector<Offer> offers)
        : InputError("{}", words), offers_(std::make_shared<const std::vector<Offer>>(std::move(offers))) {}

    const std::vector<Offer>& offers() const { return *offers_; }

private:
    std::shared_ptr<const std::vector<Offer>> offers_;
};

std::vector<std::string> formNames();

/// Throws InputError, which may be an Ambiguity.
Reading readingOf(std::string_view text, const ReadOptions& options);

/// The base that the user has given, if any, and whether a list left the reader to guess it.
struct Counting {
    std::optional<Base> base;
    bool guessed = false;
};

/// The same, for the scene alone.
Scene readPosition(std::string_view text, std::optional<Base> base, Warnings& warnings);
Scene readPosition(std::string_view text, Counting& counting, Warnings& warnings);

}  // namespace queenlab
