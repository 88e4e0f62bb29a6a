#include "model/core/game.h"

namespace baibian {

Game::Opener Game::openerOf(const QMimeData& /*data*/, bool /*isShowing*/)
{
    return {};
}

void Game::say(Tone tone, const QString& message)
{
    if (tone == m_tone && message == m_message)
        return;
    m_tone = tone;
    m_message = message;
    emit messageChanged();
}

} // namespace baibian
