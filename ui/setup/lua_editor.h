/// A text editor for Lua, with highlighting, line numbers and a marked line for an error.
#pragma once

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace queenlab {

class LuaEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    LuaEditor();

    /// From 1, and brought into view. 0 marks none.
    void markLine(int line);
    int markedLine() const { return marked_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Each line that the selection touches, by two spaces to the right or the left.
    void shiftLines(bool right);
    void layOutGutter();
    void paintGutter();

    QWidget* gutter_;
    QSyntaxHighlighter* highlighter_;
    int marked_ = 0;
};

}  // namespace queenlab
