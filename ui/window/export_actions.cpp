#include "ui/window/export_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProgressDialog>

#include "core/io/files.h"
#include "core/io/positions/position_writer.h"
#include "core/io/tables.h"
#include "core/model/input_error.h"
#include "ui/exhibits/pictures_view.h"
#include "ui/exports/movie.h"
#include "ui/look/controls.h"
#include "ui/look/picture_file.h"
#include "ui/look/save_dialog.h"
#include "ui/look/waiting.h"

namespace queenlab {

ExportActions::ExportActions(Document& document, RunController& run, QWidget* window, QMenu& saveMenu,
                             QMenu& copyMenu)
    : QObject(window), document_(&document), run_(&run), window_(window) {
    addPictures(saveMenu, copyMenu);
    saveMenu.addAction(tr("&Run as an animated GIF…"), this, &ExportActions::saveRun);
    saveMenu.addSeparator();
    copyMenu.addSeparator();
    addPositions(saveMenu, copyMenu);
    saveMenu.addSeparator();
    for (const auto& [text, table] :
         {std::pair{tr("L&og as CSV…"), &logAsCsv}, std::pair{tr("Chart's &data as CSV…"), &chartAsCsv}}) {
        saveMenu.addAction(text, this, [this, write = table] {
            askAndSave(
                window_, tr("Export"), csvFilters(),
                [csv = write(run_->frame())](const QString& path) { writeFile(path.toStdString(), csv); });
        });
    }
}

template <class Make>
std::optional<std::invoke_result_t<Make>> ExportActions::made(Make make) const {
    try {
        return make();
    } catch (const InputError& error) {
        showProblem(window_, tr("That cannot be made."), sentence(error.what()) + u'.');
        return std::nullopt;
    }
}

void ExportActions::addPositions(QMenu& saveMenu, QMenu& copyMenu) {
    const std::initializer_list<std::tuple<PositionForm, QString, QString>> forms{
        {PositionForm::List, tr("Position as a &list of ranks"), tr("Text (*.txt)")},
        {PositionForm::Fen, tr("Position as &FEN"), tr("FEN (*.fen)")},
        {PositionForm::Squares, tr("Position as named &squares"), tr("Text (*.txt)")},
        {PositionForm::Latex, tr("Position as LaTe&X"), tr("LaTeX (*.tex)")}};
    for (const auto& [form, name, filter] : forms) {
        const auto text = [this, chosen = form] {
            return made([&] { return positionAs(chosen, document_->scene()); });
        };
        copyMenu.addAction(name, this, [text] {
            if (const auto written = text()) QGuiApplication::clipboard()->setText(qt(*written));
        });
        saveMenu.addAction(name + u'…', this, [this, text, filters = QStringList{filter}] {
            if (const auto written = text())
                askAndSave(window_, tr("Export"), filters, [line = *written + "\n"](const QString& path) {
                    writeFile(path.toStdString(), line);
                });
        });
    }
}

void ExportActions::addPictures(QMenu& saveMenu, QMenu& copyMenu) {
    for (const auto& [subject, name] : {std::pair{Subject::Board, tr("&Board as a picture")},
                                        std::pair{Subject::Chart, tr("&Chart as a picture")},
                                        std::pair{Subject::Exhibit, tr("Strategy's &picture")}}) {
        const auto picture = [this, chosen = subject] {
            return made([&] {
                return drawingOf(run_->frame(), chosen, window_->findChild<PicturesView*>()->pictureInView());
            });
        };
        copyMenu.addAction(name, this, [picture] {
            if (const auto drawn = picture())
                QGuiApplication::clipboard()->setImage(imageOf(drawn->size, drawn->paint));
        });
        saveMenu.addAction(name + u'…', this, [this, picture] {
            if (const auto drawn = picture())
                askAndSave(window_, tr("Export"), pictureFilters(), [each = *drawn](const QString& path) {
                    savePicture(path, each.size, each.paint);
                });
        });
    }
}

void ExportActions::saveRun() {
    std::shared_ptr<const Record> record;
    waitFor(window_, tr("Fetching the run…"),
            [&record, snapshot = document_->snapshot()] { record = snapshot.stored().history; });
    if (!record) {
        return showProblem(
            window_, tr("There is no run to show."),
            tr("Run a strategy first, on a scene of at most %1 pieces.").arg(number(limits::recordedPieces)));
    }
    askAndSave(window_, tr("Export"), {tr("Animated GIF (*.gif)")}, [&](const QString& path) {
        QProgressDialog progress(tr("Drawing the run…"), tr("Cancel"), 0, 100, window_);
        progress.setWindowModality(Qt::WindowModal);
        progress.setMinimumDuration(0);
        saveMovie(path, *record, [&progress](double share) {
            progress.setValue(qRound(share * 99));
            return !progress.wasCanceled();
        });
    });
}

}  // namespace queenlab
