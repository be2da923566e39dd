/// Where a lecture is in its deck, and what the remote's two buttons do next.
#pragma once

#include <QObject>

#include "ui/session/open_document.h"
#include "ui/session/run_controller.h"

namespace queenlab {

/// A document with no slides is a deck of one, whose steps never run out.
class Lecture : public QObject {
    Q_OBJECT

public:
    /// What Forward does, in the order that it does them.
    enum class Beat : std::uint8_t { Scores, Numbers, Step, Frames, Answer, NextSlide, Beyond };

    Lecture(Document& document, RunController& run);

    int count() const { return static_cast<int>(document_->slides().size()); }

    /// From 0.
    int place() const { return std::clamp(document_->view().slide - 1, 0, std::max(0, count() - 1)); }

    /// Null if there are no slides.
    const Slide* slide() const {
        return count() == 0 ? nullptr : &document_->slides()[static_cast<std::size_t>(place())];
    }

    /// The slide's, or if it has none the document's.
    const std::string& notes() const;
    bool isAnswered() const { return answered_; }

    /// Why the board does not show the slide's moment, if that is the slide's fault.
    const QString& problem() const { return problem_; }

    Beat nextBeat() const;
    void forward();
    void back();
    void setAnswered(bool answered);

    /// From its start.
    void show(int place);
    void returnToSlide();

    /// The moment in view as a slide, with no words and no history.
    Slide moment() const;
    /// The selected piece, if its agent is in view; otherwise a selection is no part of a slide.
    PieceId selectionToKeep() const;

Q_SIGNALS:
    void changed();

private:
    enum class Entrance : std::uint8_t { Start, End };

    void open(const StoredDocument& stored);
    void enter(int place, Entrance entrance, bool mayRunCode = true);
    void step();
    int plays() const;
    bool isAtOpening() const;
    void followFrame();
    void followSlides();
    void keepDrawings();
    void showDrawings();

    Document* document_;
    RunController* run_;
    int played_ = 0;
    int beyond_ = 0;  ///< Steps made after the end of the deck.
    bool answered_ = false;
    bool ended_ = false;  ///< The run had ended in the last frame, which leaves no step to play.
    QString problem_;

    Slide staged_;                      ///< The slide that the board was set up from.
    std::optional<Entrance> arriving_;  ///< Set until the run has come to that slide's moment.
    bool strayed_ = false;              ///< The scene or the setup is no longer that slide's.
    bool edited_ = false;               ///< There are edits on the board that no slide holds.
    Step openedAt_ = 0;
    Step drawnAt_ = 0;  ///< The step that the drawings in view belong to.
};

}  // namespace queenlab
