#include "core/io/picture.h"

#include <QStringList>
#include <QXmlStreamReader>

#include "core/model/input_error.h"
#include "core/model/limits.h"

namespace queenlab {

std::string checkedPicture(std::string svg) {
    if (std::ssize(svg) > limits::pictureBytes)
        throw InputError("the picture is past the limit of {} KiB", limits::pictureBytes >> 10);
    constexpr int deepestNesting = 32;
    const QStringList refused =
        QStringLiteral("image feImage use script foreignObject pattern mask marker filter").split(u' ');
    QXmlStreamReader reader(QByteArray::fromStdString(svg));
    int depth = 0;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isDTD() && !reader.entityDeclarations().isEmpty())
            throw InputError("line {}: the picture declares entities; save it as plain SVG",
                             reader.lineNumber());
        if (reader.isEndElement()) --depth;
        if (!reader.isStartElement()) continue;
        if (depth == 0 && reader.name() != u"svg")
            throw InputError("this is XML, but it is not an SVG picture");
        if (++depth > deepestNesting)
            throw InputError("line {}: the picture's groups are more than {} deep", reader.lineNumber(),
                             deepestNesting);
        if (refused.contains(reader.name(), Qt::CaseInsensitive))
            throw InputError("line {}: a piece's picture cannot have <{}>; turn it into plain paths",
                             reader.lineNumber(), reader.name().toString().toStdString());
    }
    if (reader.hasError())
        throw InputError("line {}: this is not an SVG picture: {}", reader.lineNumber(),
                         reader.errorString().toStdString());
    return svg;
}

}  // namespace queenlab
