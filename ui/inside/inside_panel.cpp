#include "ui/inside/inside_panel.h"

#include <QVBoxLayout>

#include "core/model/words.h"
#include "ui/exhibits/pictures_view.h"
#include "ui/inside/verdict.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"

namespace queenlab {

InsidePanel::InsidePanel(RunController& run, BoardView& board, QAction* enlarge)
    : run_(&run),
      heading_(label({}, Tone::Heading)),
      effort_(label({}, Tone::Muted)),
      explanation_(paragraph({})),
      pseudocode_(new PseudocodeView),
      source_(new SourceView),
      showSource_(smallButton(tr("C++"), tr("Show C++"),
                              tr("Show the strategy's real function in place of its pseudocode."))),
      words_(new QWidget),
      halves_(new QBoxLayout(QBoxLayout::TopToBottom, this)) {
    heading_->setObjectName(QStringLiteral("stepHeading"));
    explanation_->setObjectName(QStringLiteral("explanation"));
    explanation_->setFont(scaledFont(font(), 1.15));
    effort_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    // Text that changes at every step must not push the rest of the panel about.
    effort_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    explanation_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    showSource_->setCheckable(true);
    showSource_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    source_->hide();
    connect(showSource_, &QToolButton::toggled, this, [this](bool on) {
        pseudocode_->setVisible(!on);
        source_->setVisible(on);
        arrange();
    });

    auto* const top = new QHBoxLayout;
    top->addWidget(heading_);
    top->addWidget(effort_, 1);
    top->addSpacing(6);
    top->addWidget(showSource_);
    auto* const column = new QVBoxLayout(words_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(explanation_);
    column->addWidget(pseudocode_);
    column->addWidget(source_);
    column->addStretch();

    auto* const pictures = new PicturesView(run, enlarge);
    halves_->setContentsMargins(9, 6, 9, 4);
    halves_->addWidget(words_);
    halves_->addWidget(pictures, 7);
    for (QWidget* half : QWidgetList{words_, pictures})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'e') * 36);
    connect(pictures, &PicturesView::pointed, &board, &BoardView::setSpotlight);
    connect(&board, &BoardView::hovered, pictures, &PicturesView::followBoard);

    connect(&run, &RunController::frameChanged, this, &InsidePanel::showFrame);
    showFrame();
}

void InsidePanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void InsidePanel::arrange() {
    // Filling the window, the words go beside the pictures.
    const bool wide = width() > height() * 3 / 2;
    const int share = showSource_->isChecked() ? 6 : 3;  // The pictures have 7.
    const int room = wide ? width() * share / (share + 7) : width();
    halves_->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    halves_->setSpacing(wide ? 14 : 3);
    halves_->setStretch(0, wide ? share : 0);

    constexpr int longestSentence = 150;
    const QFontMetrics metrics = explanation_->fontMetrics();
    const int lines = 1 + (longestSentence * metrics.horizontalAdvance(u'e') * 9 / 10 / std::max(1, room));
    explanation_->setFixedHeight(std::max(2, lines) * metrics.lineSpacing());

    // In a low window the pseudocode gives way, since a picture squeezed flat shows nothing.
    constexpr int linesForPictures = 14;
    const int others = (wide ? 3 : 3 + linesForPictures) * fontMetrics().height();
    pseudocode_->limitHeight(height() - explanation_->height() - others);

    // Whoever asks for the source wants to read it, so there the pictures give way.
    const int spare = height() - explanation_->height() - (3 * fontMetrics().height());
    source_->setFixedHeight(std::max(4 * fontMetrics().height(), wide ? spare : spare * 11 / 20));
}

void InsidePanel::showFrame() {
    const Frame& frame = run_->frame();
    heading_->setText(headingOf(frame));
    explanation_->setText(explanationOf(frame));
    pseudocode_->present(*frame.strategy, frame.account.get());
    source_->present(*frame.strategy, frame.account.get());
    showSource_->setVisible(source_->hasListing());
    if (!source_->hasListing()) showSource_->setChecked(false);

    QStringList effort;
    for (const Counter counter :
         {Counter::Nodes, Counter::Moves, Counter::Messages, Counter::Restarts, Counter::Solutions}) {
        if (frame.counters[counter] > 0 && (!frame.inPast || !(frame.rebuilding || frame.restored)))
            effort << qt(counted(frame.counters[counter], singularOf(counter)));
    }
    effort_->setText(effort.mid(0, 2).join(QStringLiteral(", ")));
}

}  // namespace queenlab
