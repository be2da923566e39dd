/// The whole screen for a class: the board, why the step was made, and the chart or the strategy's picture.
#pragma once

#include <QLabel>
#include <QStackedWidget>

#include "ui/board/board_view.h"
#include "ui/session/inquiry.h"

namespace queenlab {

class Presenter : public QWidget {
    Q_OBJECT

public:
    /// It shows what `main` shows.
    Presenter(Document& document, RunController& run, BoardEditor& editor, const Inquiry& inquiry,
              const BoardView& main);

private:
    void addKeys();
    void showFrame();

    RunController* run_;
    QLabel* heading_;
    QLabel* explanation_;
    QLabel* verdict_;
    QStackedWidget* pictures_;
};

}  // namespace queenlab
