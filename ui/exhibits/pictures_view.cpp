#include "ui/exhibits/pictures_view.h"

#include <QToolButton>

#include "ui/exhibits/field_view.h"
#include "ui/exhibits/gallery_view.h"
#include "ui/exhibits/messages_view.h"
#include "ui/exhibits/series_view.h"
#include "ui/exhibits/tree_view.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"

namespace queenlab {
namespace {

struct ViewMaker {
    RunController* run;

    ExhibitView* operator()(const Field& /*shape*/) const { return new FieldView; }
    ExhibitView* operator()(const Gallery& /*shape*/) const { return new GalleryView; }
    ExhibitView* operator()(const Tree& /*shape*/) const { return new TreeView; }
    ExhibitView* operator()(const Messages& /*shape*/) const { return new MessagesView; }
    ExhibitView* operator()(const Series& /*shape*/) const { return new SeriesView(*run); }
};

}  // namespace

PicturesView::PicturesView(RunController& run, QAction* enlarge)
    : run_(&run),
      tabs_(new QTabBar),
      caption_(paragraph({}, Tone::Muted)),
      stage_(new QBoxLayout(QBoxLayout::LeftToRight)) {
    auto* const button = new QToolButton;
    if (enlarge) button->setDefaultAction(enlarge);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAccessibleName(tr("Enlarge"));
    button->setFocusPolicy(Qt::TabFocus);
    enlarge_ = button;
    describe(tabs_, tr("Pictures"), tr("The strategy's own pictures."));
    tabs_->setExpanding(false);
    tabs_->setStyleSheet(QStringLiteral("QTabBar::tab { padding: 3px 9px; }"));
    caption_->setFont(scaledFont(font(), 0.9));
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    stage_->setSpacing(1);

    auto* const top = new QHBoxLayout;
    top->addWidget(tabs_);
    top->addStretch();
    top->addWidget(enlarge_);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(top);
    column->addLayout(stage_, 1);
    column->addWidget(caption_);

    if (!enlarge) enlarge_->hide();
    connect(&run, &RunController::frameChanged, this, &PicturesView::showFrame);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        wanted_ = tabs_->tabText(index);
        showFrame();
    });
}

void PicturesView::followBoard(Square square) {
    for (ExhibitView* view : views_) view->followBoard(square);
}

void PicturesView::showFrame() {
    const Pictures& pictures = run_->frame().plates;
    if (!isVisible()) return;
    showTitles(pictures);
    if (pictures.empty()) {
        makeViews({});
        caption_->clear();
        update();
        return;
    }
    const Picture& picture = pictures[static_cast<std::size_t>(tabs_->currentIndex())];
    makeViews(picture.exhibits);
    for (std::size_t i = 0; i < views_.size(); ++i) views_[i]->present(picture.exhibits[i]);
    caption_->setText(qt(picture.caption));
}

void PicturesView::showTitles(const Pictures& pictures) {
    QStringList titles;
    for (const Picture& picture : pictures) titles << qt(picture.title);
    if (std::exchange(titles_, titles) == titles) return;
    const QSignalBlocker quiet(tabs_);
    while (tabs_->count() > 0) tabs_->removeTab(0);
    for (const QString& title : std::as_const(titles)) tabs_->addTab(title);
    tabs_->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, titles.indexOf(wanted_))));
}

void PicturesView::makeViews(const std::vector<Exhibit>& exhibits) {
    std::vector<std::size_t> shapes;
    shapes.reserve(exhibits.size());
    for (const Exhibit& exhibit : exhibits) shapes.push_back(exhibit.index());
    if (std::exchange(shapes_, shapes) == shapes) return;

    for (ExhibitView* view : std::exchange(views_, {})) {
        view->hide();
        delete view;
    }
    for (const Exhibit& exhibit : exhibits) {
        ExhibitView* const view = views_.emplace_back(std::visit(ViewMaker{run_}, exhibit));
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(view, &ExhibitView::pointed, this, &PicturesView::pointed);
        stage_->addWidget(view, views_.size() == 1 && !std::holds_alternative<Series>(exhibit) ? 3 : 2);
    }
    chooseDirection();
}

/// Charts over time go one above another, so that their steps line up.
void PicturesView::chooseDirection() {
    const bool charts = !views_.empty() && qobject_cast<SeriesView*>(views_.front());
    stage_->setDirection(charts || height() > width() * 5 / 4 ? QBoxLayout::TopToBottom
                                                              : QBoxLayout::LeftToRight);
}

void PicturesView::showEvent(QShowEvent* /*event*/) {
    showFrame();
}

void PicturesView::resizeEvent(QResizeEvent* /*event*/) {
    chooseDirection();
}

void PicturesView::paintEvent(QPaintEvent* /*event*/) {
    if (!views_.empty()) return;
    const Frame& frame = run_->frame();
    QString text = tr("The strategy's pictures will appear here once it has made a step.");
    if (frame.rebuilding) {
        text = tr("Replaying the run to draw this step…");
    } else if (frame.showsBest) {
        text = tr("The board shows the best position. Step back for the picture of the last step.");
    } else if (frame.restored) {
        text = tr("This step is from a saved run. Pictures come back with the next new step.");
    } else if (frame.step > 0 && frame.account) {
        text = tr("This board is too large for this strategy's picture.");
    }
    QPainter painter(this);
    paintPlaceholder(painter, rect(), text);
}

}  // namespace queenlab
