#pragma once

#include "model/core/game.h"

#include <QAction>

namespace baibian {

/// A game with a screen of its own settings, which Ctrl+L lays over the board.
class GameWithSetup : public baibian::Game {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns the games")
    Q_PROPERTY(bool setupShown READ isSetupShown WRITE setSetupShown NOTIFY screenChanged FINAL)

public:
    bool isSetupShown() const { return m_setupAction.isChecked(); }
    void setSetupShown(bool shown) { m_setupAction.setChecked(shown); }

signals:
    void screenChanged();

protected:
    GameWithSetup(const QString& menuText, Notices& notices);

    QAction* setupAction() { return &m_setupAction; }
    /// Stops the clock while the board is out of sight.
    virtual void updateCover();
    /// Takes away whatever covers it.
    virtual void showBoard() { setSetupShown(false); }

    Notices& notices() const { return m_notices; }
    /// The two answers to a puzzle that was pasted or dropped.
    void welcomePuzzle();
    void refusePuzzle(const QString& cause) { m_notices.show(Notices::Kind::Refusal, cause); }

private:
    Notices& m_notices;
    QAction m_setupAction;
};

} // namespace baibian
