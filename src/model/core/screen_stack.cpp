#include "model/core/screen_stack.h"

namespace baibian {

AppScreen::AppScreen(ScreenStack& stack, QString game, Kind kind, QString qmlFile)
    : m_stack(stack), m_game(std::move(game)), m_kind(kind), m_file(std::move(qmlFile))
{
}

bool AppScreen::isShown() const
{
    return m_stack.m_screens.contains(this);
}

void AppScreen::setShown(bool shown)
{
    if (shown == isShown())
        return;
    QList<AppScreen*>& screens = m_stack.m_screens;
    // A pause belongs to the board, so it goes under any page that is already open.
    if (shown)
        screens.insert(m_kind == Kind::Pause ? 0 : screens.size(), this);
    else
        screens.removeOne(this);
    emit m_stack.changed();
    emit shownChanged();
}

void AppScreen::dismiss()
{
    setShown(false);
    emit dismissed();
}

void ScreenStack::setCurrentGame(const QString& game)
{
    m_currentGame = game;
    emit changed();
}

AppScreen* ScreenStack::top() const
{
    AppScreen* ofWindow = topOf({});
    return ofWindow != nullptr ? ofWindow : topOf(m_currentGame);
}

AppScreen* ScreenStack::page() const
{
    AppScreen* ofWindow = topOf({}, true);
    AppScreen* screen = ofWindow != nullptr ? ofWindow : topOf(m_currentGame, true);
    return screen != nullptr && screen->kind() == AppScreen::Kind::Page ? screen : nullptr;
}

AppScreen* ScreenStack::sheet() const
{
    return top() != nullptr && top()->kind() == AppScreen::Kind::Sheet ? top() : nullptr;
}

bool ScreenStack::coversBoardOf(const QString& game) const
{
    return topOf(game) != nullptr && topOf(game)->kind() != AppScreen::Kind::Board;
}

void ScreenStack::closeScreensOf(const QString& game)
{
    while (AppScreen* screen = topOf(game))
        screen->setShown(false);
}

void ScreenStack::forgetScreensOfGames()
{
    m_screens.removeIf([](const AppScreen* screen) { return !screen->belongsToWindow(); });
}

AppScreen* ScreenStack::topOf(const QString& game, bool skipsSheets) const
{
    AppScreen* topmost = nullptr;
    for (AppScreen* screen : m_screens) {
        if (screen->game() == game && (!skipsSheets || screen->kind() != AppScreen::Kind::Sheet))
            topmost = screen;
    }
    return topmost;
}

} // namespace baibian
