#include "ui/session/script_book.h"

namespace queenlab {

OwnScripts ScriptBook::numbered(const Texts& texts, const Scene& scene) {
    OwnScripts scripts;
    for (const auto& [owner, text] : texts) {
        if (const auto* const name = std::get_if<std::string>(&owner)) {
            if (const std::optional<ClassId> kind = scene.ontology().find(*name))
                scripts.byClass[*kind] = text;
        } else if (const auto* const key = std::get_if<PieceKey>(&owner);
                   key && scene.findKey(*key) != noPiece) {
            scripts.byPiece[scene.findKey(*key)] = text;
        }
    }
    return scripts;
}

ScriptBook::Texts ScriptBook::keyed(const OwnScripts& scripts, const Scene& scene) {
    Texts texts;
    for (const auto& [kind, text] : scripts.byClass) texts[scene.ontology()[kind].name()] = text;
    for (const auto& [piece, text] : scripts.byPiece) texts[scene.keyOf(piece)] = text;
    return texts;
}

void ScriptBook::takeFrom(const Scene& scene) {
    std::erase_if(applied_, [&scene](const auto& entry) { return numbered({entry}, scene) != OwnScripts(); });
    applied_.merge(keyed(scene.scripts(), scene));
}

Scene ScriptBook::givenTo(Scene scene) const {
    if (OwnScripts own = numbered(applied_, scene); own != scene.scripts()) scene.setScripts(std::move(own));
    return scene;
}

}  // namespace queenlab
