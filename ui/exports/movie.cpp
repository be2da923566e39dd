#include "ui/exports/movie.h"

#include <QCoreApplication>
#include <QImage>
#include <array>

#include <gif_lib.h>

#include "core/io/files.h"
#include "core/model/input_error.h"
#include "ui/exports/drawings.h"
#include "ui/inside/verdict.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"

namespace queenlab {
namespace {

constexpr QSize movieSize(460, 510);
constexpr int movieColours = 256;

/// Ramps between the theme's colours, since every smoothed edge is a blend of two of them.
QList<QRgb> moviePalette() {
    const Theme& colours = theme();
    QList<QRgb> palette;
    for (const QColor& ground : {colours.panel, colours.lightSquare, colours.darkSquare, colours.piece}) {
        for (const QColor& ink : {colours.piece, colours.accent, colours.warning, colours.safe,
                                  colours.mutedText, colours.darkSquare}) {
            for (int step = 0; step < 10; ++step) palette << mixed(ground, ink, step / 9.0).rgb();
        }
    }
    palette.resize(movieColours, colours.text.rgb());
    return palette;
}

class GifWriter {
public:
    explicit GifWriter(const QList<QRgb>& palette) : gif_(EGifOpen(&bytes_, append, nullptr)) {
        std::array<GifColorType, movieColours> colours{};
        std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)),
                                static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const ColorMapObject map{movieColours, 8, false, colours.data()};
        check(gif_ ? GIF_OK : GIF_ERROR);
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), movieSize.width(), movieSize.height(), 8, 0, &map));
        constexpr std::string_view application = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
        check(EGifPutExtensionBlock(gif_.get(), loopForEver.size(), loopForEver.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    /// What is as it was in the last frame is left transparent, which compresses well.
    void add(const QImage& indexed, int hundredths) {
        constexpr int unchanged = movieColours - 1;
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        check(EGifPutImageDesc(gif_.get(), 0, 0, indexed.width(), indexed.height(), false, nullptr));
        for (int y = 0; y < indexed.height(); ++y) {
            std::vector<GifPixelType> line(indexed.constScanLine(y),
                                           indexed.constScanLine(y) + indexed.width());
            for (std::size_t x = 0; x < line.size() && !last_.isNull(); ++x) {
                if (line[x] == last_.constScanLine(y)[x]) line[x] = unchanged;
            }
            check(EGifPutLine(gif_.get(), line.data(), indexed.width()));
        }
        last_ = indexed;
    }

    std::string finish() {
        gif_.reset();
        return bytes_;
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static int append(GifFileType* gif, const GifByteType* data, int size) {
        static_cast<std::string*>(gif->UserData)->append(data, data + size);
        return size;
    }
    static void check(int result) {
        if (result == GIF_ERROR) throw InputError("the GIF could not be encoded");
    }

    std::string bytes_;
    std::unique_ptr<GifFileType, Close> gif_;
    QImage last_;
};

/// Those in which something moved, as far as there is room; and always the first and the last.
std::vector<Step> stepsToShow(const Record& record) {
    const Step looks = std::min<Step>(record.steps, Step{4} * mostMovieFrames);
    std::vector<Step> steps{0};
    Position shown = record.timeline.sceneAt(0).position();
    for (Step look = 1; look <= looks; ++look) {
        const Step step = record.timeline.keptAtOrBefore(std::llround(
            static_cast<double>(record.steps) * static_cast<double>(look) / static_cast<double>(looks)));
        const Position position = record.timeline.sceneAt(step).position();
        if (std::exchange(shown, position) != position || look == looks) steps.push_back(step);
    }
    if (std::ssize(steps) <= mostMovieFrames) return steps;
    std::vector<Step> fewer(mostMovieFrames);
    for (std::size_t i = 0; i < fewer.size(); ++i)
        fewer[i] = steps[i * (steps.size() - 1) / (fewer.size() - 1)];
    return fewer;
}

QImage stillOf(const Record& record, Step step) {
    const Board board(record.timeline.sceneAt(step));
    const auto told = std::ranges::find(record.log, step, &Narration::step);
    const Narration* const narration = told == record.log.end() ? nullptr : told->get();
    QImage image(movieSize, QImage::Format_RGB32);
    image.fill(theme().panel);
    QPainter painter(&image);
    painter.setFont(pixelFont(14));
    paintFramedBoard(painter, QRectF(0, 26, movieSize.width(), movieSize.height() - 68), board, narration);
    const QRect words = image.rect().adjusted(14, 8, -14, -6);
    painter.setPen(theme().text);
    if (narration)
        painter.drawText(words.adjusted(0, words.height() - 36, 0, 0), Qt::TextWordWrap,
                         qt(narration->explanation));
    painter.setFont(pixelFont(15, true));
    painter.drawText(words, Qt::AlignLeft,
                     QCoreApplication::translate("Movie", "%1, step %2")
                         .arg(qt(record.legs.back().method.strategy->name), number(step)));
    painter.setPen(board.score().solved() ? theme().safe : theme().warning);
    painter.drawText(words, Qt::AlignRight,
                     board.score().solved() ? QCoreApplication::translate("Movie", "Solved")
                                            : wordsForScore(board.score()));
    return image;
}

}  // namespace

void saveMovie(const QString& path, const Record& record, const std::function<bool(double)>& goOn) {
    QList<QRgb> palette;
    inLightTheme([&palette] { palette = moviePalette(); });
    GifWriter gif(palette);
    palette.removeLast();  // It stands for a transparent pixel.
    const std::vector<Step> steps = stepsToShow(record);
    const int pace = std::clamp(1500 / static_cast<int>(steps.size()), 12, 90);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        QImage still;
        inLightTheme([&] { still = stillOf(record, steps[i]); });
        gif.add(still.convertToFormat(QImage::Format_Indexed8, palette), i + 1 == steps.size() ? 250 : pace);
        if (!goOn(static_cast<double>(i + 1) / static_cast<double>(steps.size()))) return;
    }
    writeFile(path.toStdString(), gif.finish());
}

}  // namespace queenlab
