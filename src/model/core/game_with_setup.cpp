#include "model/core/game_with_setup.h"

namespace baibian {

GameWithSetup::GameWithSetup(const QString& menuText) : m_setupAction(menuText)
{
    m_setupAction.setShortcut(Qt::CTRL | Qt::Key_L);
    m_setupAction.setCheckable(true);
    connect(&m_setupAction, &QAction::toggled, this, &GameWithSetup::updateCover);
}

void GameWithSetup::updateCover()
{
    session()->setPaused(Session::Pause::Covered, isSetupShown());
    emit screenChanged();
}

} // namespace baibian
