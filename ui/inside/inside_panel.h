/// Why the step was made, beside the strategy's pseudocode and its own pictures.
#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "ui/board/board_view.h"
#include "ui/inside/pseudocode_view.h"
#include "ui/inside/source_view.h"
#include "ui/session/run_controller.h"

namespace queenlab {

class InsidePanel : public QWidget {
    Q_OBJECT

public:
    InsidePanel(RunController& run, BoardView& board, QAction* enlarge);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showFrame();
    void arrange();

    RunController* run_;
    QLabel* heading_;
    QLabel* effort_;
    QLabel* explanation_;
    PseudocodeView* pseudocode_;
    SourceView* source_;
    QToolButton* showSource_;
    QWidget* words_;
    QBoxLayout* halves_;
};

}  // namespace queenlab
