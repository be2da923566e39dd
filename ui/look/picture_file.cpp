#include "ui/look/picture_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "core/io/files.h"
#include "core/model/input_error.h"
#include "ui/look/theme.h"

namespace queenlab {

namespace {

void paintPage(QPaintDevice& device, QSize size, const std::function<void(QPainter&)>& paint) {
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    inLightTheme([&] {
        painter.fillRect(QRect({}, size), theme().panel);
        paint(painter);
    });
}

}  // namespace

QImage imageOf(QSize size, const std::function<void(QPainter&)>& paint) {
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintPage(image, size, paint);
    return image;
}

void savePicture(const QString& path, QSize size, const std::function<void(QPainter&)>& paint) {
    constexpr int dotsPerInch = 96;
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (const QString suffix = QFileInfo(path).suffix().toLower(); suffix == u"png") {
        imageOf(size, paint).save(&bytes, "PNG");
    } else if (suffix == u"svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(dotsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(QStringLiteral("QueenLab"));
        paintPage(svg, size, paint);
    } else if (suffix == u"pdf") {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setCreator(QStringLiteral("QueenLab"));
        paintPage(pdf, size, paint);
    } else {
        throw InputError("{}: the name must end in .png, .svg or .pdf", path.toStdString());
    }
    writeFile(path.toStdString(), bytes.data().toStdString());
}

}  // namespace queenlab
