/// The logic editor: the Lua that all agents run, or those of one class, or one piece.
#pragma once

#include <map>
#include <optional>
#include <variant>

#include "ui/look/controls.h"
#include "ui/panels/lua_editor.h"
#include "ui/session/run_controller.h"

namespace queenlab {

class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    ScriptPanel(Document& document, RunController& run);

private:
    /// Whose script: everyone's, a class's or a piece's.
    using Owner = std::variant<std::monostate, ClassId, PieceId>;

    void makeFileMenu(QMenu& menu);
    void showOwners();
    void showScript();
    void showState();
    void showFault();
    void noteTyping();
    Source common() const;
    std::optional<std::string> ownScript(Owner owner) const;
    /// What the owner runs now, be it its own or not.
    std::string inEffect(Owner owner) const;
    void replaceText(const std::string& text, const std::string& name);
    void apply();
    void store(Owner owner, const std::string& text);
    void complain(const QString& text, int line);

    Document* document_;
    RunController* run_;
    const StrategyInfo* strategy_;
    QComboBox* owners_;
    LuaEditor* editor_;
    QPushButton* apply_;
    QPushButton* drop_;
    QLabel* state_;
    QLabel* problem_;
    std::vector<Owner> listed_;
    Owner owner_;
    Scene scene_;                          ///< The one that `listed_` and `drafts_` refer to.
    std::map<Owner, std::string> drafts_;  ///< Typed, and not yet applied.
    std::string draftName_;                ///< Of the example or file that the common draft came from.
    std::optional<Ending> shownEnding_;
    bool filling_ = false;
};

}  // namespace queenlab
