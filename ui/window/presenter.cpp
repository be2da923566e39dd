#include "ui/window/presenter.h"

#include <QGridLayout>
#include <QScreen>
#include <QSettings>
#include <QShortcut>

#include "ui/charts/conflict_chart.h"
#include "ui/exhibits/pictures_view.h"
#include "ui/inside/verdict.h"
#include "ui/look/controls.h"

namespace queenlab {
namespace {

constexpr auto presenterTypeKey = "presenterType";

}  // namespace

Presenter::Presenter(Document& document, RunController& run, BoardEditor& editor, const Inquiry& inquiry,
                     const BoardView& main)
    : run_(&run),
      heading_(label({}, Tone::Heading)),
      explanation_(paragraph({})),
      verdict_(paragraph({})),
      pictures_(new QStackedWidget) {
    setWindowTitle(tr("Presenting – QueenLab"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* const board = new BoardView(document, run, editor);
    auto* const pictures = new PicturesView(run, nullptr);
    board->setOverlay(main.overlay());
    board->setFindings(main.findings());
    pictures_->addWidget(pictures);
    pictures_->addWidget(new ConflictChart(run, inquiry));
    explanation_->setObjectName(QStringLiteral("presented"));
    QLabel* const keys = label(
        tr("Page Down: step   Page Up: back   Space: run   B: chart   + −: type   Esc: leave"), Tone::Muted);
    for (QWidget* each : QWidgetList{heading_, explanation_, verdict_, pictures_, keys})
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(10, 14, 22, 8);
    grid->addWidget(board, 0, 0, 5, 1);
    int place = 0;
    for (QWidget* each : QWidgetList{heading_, explanation_, pictures_, verdict_, keys})
        grid->addWidget(each, place++, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 11);
    grid->setColumnStretch(1, 10);

    const auto setType = [this, board, lines = main.screen()->size().height()](double factor) {
        const double size = std::clamp(QSettings().value(presenterTypeKey, 1).toDouble() * factor, 0.6, 1.8);
        QSettings().setValue(presenterTypeKey, size);
        const double pixels = size * lines / 29;
        heading_->setFont(pixelFont(pixels, true));
        verdict_->setFont(pixelFont(pixels * 0.9, true));
        explanation_->setFont(pixelFont(pixels));
        explanation_->setFixedHeight(4 * explanation_->fontMetrics().lineSpacing());
        for (QWidget* each : QWidgetList{board, pictures_})
            each->setFont(scaledFont(font(), std::max(1.0, 0.62 * pixels / fontInfo().pixelSize())));
    };
    setType(1);
    for (const auto& [key, factor] :
         {std::pair{Qt::Key_Plus, 1.1}, std::pair{Qt::Key_Equal, 1.1}, std::pair{Qt::Key_Minus, 1 / 1.1}})
        new QShortcut(key, this, this, [setType, by = factor] { setType(by); });
    connect(pictures, &PicturesView::pointed, board, &BoardView::setSpotlight);
    connect(&run, &RunController::frameChanged, this, &Presenter::showFrame);
    connect(&run, &RunController::playingChanged, this, &Presenter::showFrame);
    addKeys();
    showFrame();
}

/// Remotes differ. They send Page Down and Page Up or the arrows; F5 and Esc in turn to start; and B or a
/// full stop to blank.
void Presenter::addKeys() {
    const auto on = [this](std::initializer_list<QKeySequence> keys, const std::function<void()>& act) {
        for (const QKeySequence& key : keys) new QShortcut(key, this, this, act);
    };
    on({Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down}, [this] { run_->stepForward(); });
    on({Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up, Qt::Key_Comma}, [this] { run_->stepBack(); });
    on({Qt::Key_Space, Qt::Key_F5, Qt::SHIFT | Qt::Key_F5},
       [this] { run_->isPlaying() ? run_->pause() : run_->play(); });
    on({Qt::Key_B, Qt::Key_Period}, [this] { pictures_->setCurrentIndex(1 - pictures_->currentIndex()); });
    on({Qt::Key_F}, [this] { run_->stepLine(); });
    on({Qt::CTRL | Qt::Key_R}, [this] { run_->reset(); });
    on({Qt::Key_F11}, [this] { close(); });
    on({Qt::Key_Escape}, [this] { run_->isPlaying() ? run_->pause() : static_cast<void>(close()); });
}

void Presenter::showFrame() {
    const Frame& frame = run_->frame();
    const Verdict verdict = verdictOn(frame, run_->isPlaying());
    heading_->setText(headingOf(frame));
    explanation_->setText(explanationOf(frame));
    verdict_->setText(frame.ending ? verdict.text : wordsForScore(frame.score));
    QPalette ink = verdict_->palette();
    ink.setColor(QPalette::WindowText, theme().*verdict.colour);
    verdict_->setPalette(ink);
}

}  // namespace queenlab
