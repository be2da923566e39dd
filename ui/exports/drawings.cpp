#include "ui/exports/drawings.h"

#include <QCoreApplication>

#include "core/model/input_error.h"
#include "ui/board/board_picture.h"
#include "ui/charts/figure.h"
#include "ui/exhibits/field_view.h"
#include "ui/exhibits/gallery_view.h"
#include "ui/exhibits/messages_view.h"
#include "ui/exhibits/tree_view.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"

namespace queenlab {
namespace {

class Drawings {
    Q_DECLARE_TR_FUNCTIONS(Drawings)

public:
    static Series conflictsOf(const Frame& frame) {
        Series series{tr("step").toStdString(),
                      tr("Conflicts").toStdString(),
                      {{tr("conflicts").toStdString(), frame.conflicts},
                       {tr("best so far").toStdString(), frame.bestConflicts}},
                      true};
        if (frame.hasLiftedPieces())
            series.lines.back() = {tr("pieces off the board").toStdString(), frame.unplaced};
        return series;
    }
};

void paintExhibit(QPainter& painter, const QRect& area, const Series& series) {
    Figure figure{.x = {qt(series.xTitle)}, .y = {.title = qt(series.yTitle), .whole = series.wholeValues}};
    for (const Series::Line& line : series.lines) {
        FigureSeries& drawn =
            figure.series.emplace_back(FigureSeries{.name = qt(line.name), .points = {}, .marked = false});
        for (const CurvePoint point : line.points) drawn.points.push_back({point.x, point.y});
    }
    paintFigure(painter, area, figure);
}

/// The other shapes are drawn by the very widgets that the window uses.
void paintExhibit(QPainter& painter, const QRect& area, const Exhibit& exhibit) {
    if (const auto* const series = std::get_if<Series>(&exhibit)) return paintExhibit(painter, area, *series);
    std::unique_ptr<ExhibitView> view;
    if (std::holds_alternative<Field>(exhibit)) view = std::make_unique<FieldView>();
    if (std::holds_alternative<Gallery>(exhibit)) view = std::make_unique<GalleryView>();
    if (std::holds_alternative<Tree>(exhibit)) view = std::make_unique<TreeView>();
    if (!view) view = std::make_unique<MessagesView>();
    view->setAttribute(Qt::WA_DontShowOnScreen);
    view->resize(area.size());
    view->show();
    view->present(exhibit);
    view->render(&painter, area.topLeft(), {}, QWidget::DrawChildren);
}

void paintPicture(QPainter& painter, const QRect& area, const Picture& picture) {
    QRect caption;
    painter.setPen(theme().mutedText);
    painter.drawText(area.adjusted(10, 0, -10, -6), Qt::AlignBottom | Qt::TextWordWrap, qt(picture.caption),
                     &caption);
    const QSize stage(area.width(), caption.top() - 6);
    const auto count = static_cast<int>(picture.exhibits.size());
    const bool stacked = std::holds_alternative<Series>(picture.exhibits.front());
    QRect place({}, stacked ? QSize(stage.width(), stage.height() / count)
                            : QSize(stage.width() / count, stage.height()));
    for (const Exhibit& exhibit : picture.exhibits) {
        paintExhibit(painter, place, exhibit);
        place.translate(stacked ? 0 : place.width(), stacked ? place.height() : 0);
    }
}

}  // namespace

void paintFramedBoard(QPainter& painter, const QRectF& area, const Board& board, const Narration* narration) {
    const QFontMetricsF metrics(painter.font(), painter.device());
    const BoardSize size = board.scene().size();
    const QRectF squares =
        area.adjusted(metrics.horizontalAdvance(number(size.height)) + 14, 10, -14, -metrics.height() - 8);
    paintBoard(painter, {.board = &board, .view = Viewport(size, squares), .narration = narration});
}

Drawing drawingOf(const Frame& frame, Subject subject, std::size_t picture) {
    const auto sized = [](QSize size, const auto& paint) {
        return Drawing{size, [size, paint](QPainter& painter) {
                           painter.setFont(pixelFont(14));
                           paint(painter, QRect({}, size));
                       }};
    };
    if (subject == Subject::Board) {
        const QSize squares = QSizeF(frame.scene.size().width, frame.scene.size().height)
                                  .scaled(480, 480, Qt::KeepAspectRatio)
                                  .toSize();
        const int ranks = QFontMetrics(pixelFont(14)).horizontalAdvance(number(frame.scene.size().height));
        return sized(squares.expandedTo({60, 60}) + QSize(ranks + 28, 36),
                     [scene = frame.scene](QPainter& painter, const QRect& area) {
                         paintFramedBoard(painter, area, Board(scene));
                     });
    }
    if (subject == Subject::Chart) {
        return sized({800, 400},
                     [series = Drawings::conflictsOf(frame)](QPainter& painter, const QRect& area) {
                         paintExhibit(painter, area, series);
                     });
    }
    if (picture >= frame.plates.size())
        throw InputError(
            "the strategy has no picture of this step: it has not begun, or the board is too large for one");
    return sized({900, 560}, [shown = frame.plates[picture]](QPainter& painter, const QRect& area) {
        paintPicture(painter, area, shown);
    });
}

}  // namespace queenlab
