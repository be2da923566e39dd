#include "ui/session/class_library.h"

#include "core/io/files.h"
#include "core/model/edit.h"
#include "ui/session/user_data.h"

namespace queenlab::library {
namespace {

QString libraryPath() {
    return userDataPath(QStringLiteral("classes.queenlab"));
}

/// A library is a document with classes and no pieces.
Scene shelfAt(const QString& path) {
    Warnings ignored;
    return QFile::exists(path) ? openScene(path.toStdString(), std::nullopt, ignored).scene : Scene();
}

}  // namespace

std::shared_ptr<const Ontology> examples() {
    return shelfAt(QStringLiteral(":/resources/classes/examples.queenlab")).sharedOntology();
}

std::shared_ptr<const Ontology> personal() {
    return shelfAt(libraryPath()).sharedOntology();
}

void keep(const Ontology& ontology, ClassId kind) {
    Scene shelf = shelfAt(libraryPath());
    for (const ClassDefinition& definition : ontology.lineageOf(kind)) {
        const std::optional<ClassId> kept = shelf.ontology().find(definition.name);
        shelf = edited(shelf, kept ? Edit(ChangeClass{*kept, definition}) : Edit(AddClass{{definition}}));
    }
    writeFile(libraryPath().toStdString(), writeDocument({shelf}));
}

void forget(ClassId kind) {
    const Scene shelf = shelfAt(libraryPath());
    if (indexOf(kind) < shelf.ontology().size())
        writeFile(libraryPath().toStdString(), writeDocument({edited(shelf, RemoveClass{kind})}));
}

}  // namespace queenlab::library
