#include "ui/session/coach.h"

#include "core/strategies/catalogue.h"

namespace queenlab {

Coach::Coach(Document& document) : document_(&document) {
    connect(&document, &Document::edited, this, &Coach::judge);
    connect(&document, &Document::replaced, this, &Coach::judge);
}

Coach::~Coach() {
    *dropped_ = true;
}

void Coach::post(Duration limit, std::function<Errands::Answer(Budget&)> job) {
    *std::exchange(dropped_, std::make_shared<std::atomic<bool>>()) = true;
    errands_.post([limit, dropped = dropped_, job = std::move(job)] {
        Budget budget({.time = limit}, *dropped);
        return [dropped, answer = *dropped ? Errands::Answer() : job(budget)] {
            if (answer && !*dropped) answer();
        };
    });
}

void Coach::judge() {
    const Scene& scene = document_->scene();
    *dropped_ = true;
    completable_.reset();
    const auto waiting = std::ranges::count(*scene.position(), offBoard);
    if (waiting == 0 || std::cmp_equal(waiting, scene.pieceCount()) ||
        std::cmp_greater(scene.pieceCount(), limits::mixedPieces))
        return;
    post(Duration(2), [this, scene](Budget& budget) -> Errands::Answer {
        try {
            return [this, scene, completable = completionOf(scene, quickSearchFor, budget).has_value()] {
                judged_ = scene.position();
                completable_ = completable;
                Q_EMIT judged();
            };
        } catch (const CutShort&) {
            return {};
        }
    });
}

void Coach::askForHint() {
    post(Duration(5), [this, scene = document_->scene()](Budget& budget) {
        std::optional<Move> move;
        QString words;
        try {
            move = hintFor(scene, quickSearchFor, budget);
            words = Board(scene).score().solved() ? tr("This is a solution already")
                                                  : tr("No move helps: this scene has no solution");
        } catch (const CutShort& stop) {
            words = tr("No hint was found: %1").arg(QString::fromUtf8(stop.what()));
        }
        if (move) {
            const QString to = QString::fromStdString(nameOf(move->to));
            words = move->from == offBoard
                        ? tr("Hint: put a %1 on %2")
                              .arg(QString::fromStdString(scene.classOf(move->piece).name()).left(30), to)
                        : tr("Hint: move %1 to %2").arg(QString::fromStdString(nameOf(move->from)), to);
        }
        return [this, scene, move, words] {
            if (scene.position() == document_->scene().position()) Q_EMIT hinted(move, words);
        };
    });
}

}  // namespace queenlab
