#include "core/io/positions/position_reader.h"

#include <algorithm>

#include "core/io/positions/forms.h"
#include "core/io/positions/position_writer.h"
#include "core/io/positions/scene_recipe.h"
#include "core/io/positions/scene_words.h"
#include "core/model/validation.h"
#include "core/model/words.h"

namespace queenlab {
namespace {

using forms::Fit;
using forms::Line;
using forms::Text;

struct Form {
    std::string_view name;
    forms::Reader* read;
    bool announced = false;  ///< A text in this form says so in words, and then no other form is asked.
};

/// If none can read a text, the mistake that is told is that of the first which it seemed to be in.
constexpr std::array<Form, 12> allForms{{{"csplib", forms::readParameters, true},
                                         {"latex", forms::readLatex, true},
                                         {"facts", forms::readFacts, true},
                                         {"lizards", forms::readLizards, true},
                                         {"fen", forms::readFen},
                                         {"pairs", forms::readPairs},
                                         {"row-column", forms::readTableByRows},
                                         {"column-row", forms::readTableByColumns},
                                         {"list", forms::readList},
                                         {"squares", forms::readSquares},
                                         {"grid", forms::readGrid},
                                         {"areas", forms::readAreas}}};

/// Names what the form did not read. It is an error if that looks like part of a position.
Warnings accountFor(const Text& text, const Fit& fit) {
    constexpr std::size_t mostNamed = 5;
    Warnings passedOver;
    std::int64_t more = 0;
    for (const Line& line : text.lines()) {
        const bool used = fit.lines ? std::ranges::binary_search(*fit.lines, line.number) : line.isData();
        if (!used && line.isData())
            throw InputError("line {}: {} is not part of the position, nor a title; take it out", line.number,
                             inQuotes(trimmed(line.whole)));
        const bool remark = used && line.isData() && line.hasRemark();
        if (!remark && (used || line.kind != Line::Kind::Prose)) continue;
        if (passedOver.size() == mostNamed) {
            ++more;
        } else {
            passedOver.push_back(fmt::format("{}line {} is passed over: {}",
                                             remark ? "the label or remark on " : "", line.number,
                                             inQuotes(trimmed(line.whole))));
        }
    }
    if (more > 0)
        passedOver.push_back(fmt::format("words on {} are passed over too", counted(more, "more line")));
    return passedOver;
}

struct Attempt {
    std::string_view form;
    Reading reading;
};

Attempt attempt(const Form& form, const Fit& fit, const Text& text, const ReadOptions& options) {
    const Warnings passedOver = accountFor(text, fit);
    if (options.pick > fit.boards)
        throw InputError("--pick: there is no board {}, as the text has {}", options.pick,
                         counted(static_cast<std::int64_t>(fit.boards), "board"));
    const std::size_t place = std::max<std::size_t>(options.pick, 1) - 1;
    Reading reading = fit.boards == 1 ? fit.board(0)
                                      : within(fmt::format("board {} of {}", place + 1, fit.boards),
                                               [&] { return fit.board(place); });
    reading.boards = fit.boards;
    reading.warnings.insert(reading.warnings.end(), passedOver.begin(), passedOver.end());
    return {form.name, std::move(reading)};
}

/// The readings that differ. Throws the first mistake if there is none.
std::vector<Attempt> attemptsOn(const Text& text, const ReadOptions& options) {
    std::vector<Attempt> attempts;
    std::exception_ptr mistake;
    const std::string wanted =
        options.legend.empty() || !options.as.empty() ? lowerCase(trimmed(options.as)) : "grid";
    if (!wanted.empty() && std::ranges::find(allForms, wanted, &Form::name) == allForms.end())
        throw InputError("--as: {} is not {}", inQuotes(options.as), listed(formNames()));
    for (const Form& form : allForms) {
        try {
            const std::optional<Fit> fit =
                wanted.empty() || wanted == form.name ? form.read(text, options) : std::nullopt;
            if (!fit) continue;
            Attempt next = attempt(form, *fit, text, options);
            const auto agrees = [&next](const Attempt& each) {
                return each.reading.scene == next.reading.scene && each.reading.boards == next.reading.boards;
            };
            if (std::ranges::none_of(attempts, agrees)) attempts.push_back(std::move(next));
        } catch (const InputError&) {
            if (!mistake) mistake = std::current_exception();
        }
        if (form.announced) break;
    }
    if (!attempts.empty()) return attempts;
    if (mistake) std::rethrow_exception(mistake);
    if (!wanted.empty()) throw InputError("the text is not in the form {}", inQuotes(wanted));
    const auto words = std::ranges::find_if(
        text.lines(), [](const Line& line) { return line.isData() || line.kind == Line::Kind::Prose; });
    const Line* const first = text.firstData() || words == text.lines().end() ? text.firstData() : &*words;
    throw InputError(
        "{}; give a list such as 2 4 1 3, or squares such as a2 b4",
        first ? fmt::format("line {}: {} is no position", first->number, inQuotes(trimmed(first->whole)))
              : "the position is empty");
}

void refuseIfAmbiguous(const std::vector<Attempt>& attempts, const ReadOptions& options) {
    std::vector<Offer> offers;
    std::vector<std::string> ways;
    for (const auto& [form, reading] : attempts) {
        Offer& offer = offers.emplace_back(Offer{fmt::format("As {}", form), options});
        offer.options.as = form;
        offer.options.pick = reading.boards > 1 ? std::max<std::size_t>(options.pick, 1) : options.pick;
        ways.push_back(fmt::format("--as {}{} gives {}", form, reading.boards > 1 ? " --pick 1" : "",
                                   wordsForScene(reading.scene)));
    }
    if (attempts.size() > 1)
        throw Ambiguity(fmt::format("it can be read in {} ways: {}", attempts.size(), listed(ways, "and")),
                        offers);
    if (const auto& [form, reading] = attempts.front(); reading.boards > 1 && options.pick == 0)
        throw Ambiguity(fmt::format("it holds {0} boards{1}; take one with --pick, from 1 to {0}",
                                    reading.boards, form == "list" ? ", as several lists" : ""),
                        offers);
}

void offerToFill(Reading& reading, const ReadOptions& options) {
    const Scene& scene = reading.scene;
    if (options.fill || !options.pieces.empty() ||
        std::cmp_greater_equal(scene.pieceCount(), scene.size().width))
        return;
    reading.others.push_back({"Pin these, and add the missing queens", options});
    reading.others.back().options.fill = true;
}

}  // namespace

Fit forms::only(Reading reading, std::optional<std::vector<std::uint32_t>> lines) {
    return {[one = std::move(reading)](std::size_t /*board*/) { return one; }, 1, std::move(lines)};
}

std::optional<ClassId> forms::classOfLetter(char letter) {
    return Ontology::standard()->withSymbol(std::string_view(&letter, 1));
}

Scene forms::sceneOf(std::int64_t width, std::int64_t height, const std::vector<Piece>& pieces) {
    static const auto withBlackPawn =
        std::make_shared<const Ontology>(std::vector<ClassDefinition>{{.name = std::string(blackPawnName),
                                                                       .symbol = "P",
                                                                       .leaps = {{1, -1}},
                                                                       .symmetry = Symmetry::Mirror}});
    const auto isBlackPawn = [pawn = classOfLetter('P')](const Piece& piece) {
        return piece.kind == pawn && piece.side == blackSide;
    };
    Scene scene(checkedSize(width, height),
                std::ranges::any_of(pieces, isBlackPawn) ? withBlackPawn : Ontology::standard());
    checkLimits(scene.size(), std::ssize(pieces), true);
    for (Piece piece : pieces) {
        if (isBlackPawn(piece)) piece.kind = withBlackPawn->named(blackPawnName);
        scene.add(piece);
    }
    validate(scene);
    return scene;
}

std::vector<std::string> formNames() {
    std::vector<std::string> names;
    names.reserve(allForms.size());
    for (const Form& form : allForms) names.emplace_back(form.name);
    return names;
}

Reading readingOf(std::string_view text, const ReadOptions& options) {
    const Text lines(text);
    std::vector<Attempt> attempts = attemptsOn(lines, options);
    refuseIfAmbiguous(attempts, options);
    Reading reading = std::move(attempts.front().reading);
    offerToFill(reading, options);
    if (options.fill) reading.scene = within("--fill", [&] { return filledUp(reading.scene); });
    if (!options.pieces.empty())
        reading.scene = within("--pieces", [&] {
            return withMorePieces(reading.scene, readPieceCounts(options.pieces, reading.scene.ontology()));
        });
    return reading;
}

Scene readPosition(std::string_view text, std::optional<Base> base, Warnings& warnings) {
    Counting counting{base};
    return readPosition(text, counting, warnings);
}

Scene readPosition(std::string_view text, Counting& counting, Warnings& warnings) {
    Reading reading = readingOf(text, {counting.base});
    counting.guessed = reading.baseWasGuessed;
    warnings.insert(warnings.end(), reading.warnings.begin(), reading.warnings.end());
    return std::move(reading.scene);
}

}  // namespace queenlab
