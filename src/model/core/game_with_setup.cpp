#include "model/core/game_with_setup.h"

namespace baibian {

GameWithSetup::GameWithSetup(const QString& menuText, Notices& notices)
    : m_notices(notices), m_setupAction(menuText)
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

void GameWithSetup::welcomePuzzle()
{
    m_notices.clearReply();
    showBoard();
    emit wantsToBeShown();
}

} // namespace baibian
