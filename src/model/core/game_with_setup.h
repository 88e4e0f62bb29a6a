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
    explicit GameWithSetup(const QString& menuText);

    QAction* setupAction() { return &m_setupAction; }
    /// Stops the clock while the board is out of sight.
    virtual void updateCover();

private:
    QAction m_setupAction;
};

} // namespace baibian
