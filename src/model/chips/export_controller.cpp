#include "model/chips/export_controller.h"

#include "files/chips/level_error_text.h"
#include "files/chips/map_format.h"
#include "files/chips/pack_format.h"

namespace baibian::chips {
namespace {

ExportedFile mapFileOf(const Pack& pack)
{
    ExportedFile content;
    for (int number = 1; const Level& level : pack.levels) {
        if (const auto cause = whyNotInMap(*level.puzzle))
            content.omissions.append(LevelErrorText::inLevel(number, level.name, *cause));
        else
            content.bytes += mapLineOf(*level.puzzle, level.name).toUtf8() + '\n';
        ++number;
    }
    return content;
}

} // namespace

ExportController::ExportController(Game& game, const AppServices& services)
    : m_game(game),
      m_output(services.output),
      m_screen(services.screens, game.id(), AppScreen::Kind::Sheet, "chips/ShareSheet.qml")
{
}

void ExportController::show(const LevelRef& level)
{
    if (level.pack->size() == 0) {
        m_game.notices()->show(Notices::Kind::Refusal,
                               tr("There is no solvable level here to share or print yet."));
        return;
    }
    m_level = level;
    setWholePack(false);
    m_screen.setShown(true);
}

void ExportController::setWholePack(bool whole)
{
    m_isWholePack = whole || m_level.level < 0;
    emit changed();
}

QString ExportController::extent() const
{
    if (!m_level.pack)
        return {};
    const QString levels = tr("%Ln level(s)", nullptr, m_level.pack->size());
    const int drafts = m_level.pack->draftCount();
    return drafts == 0 ? levels : tr("%1, without %n draft(s)", nullptr, drafts).arg(levels);
}

bool ExportController::canSaveMap() const
{
    return std::ranges::any_of(chosenLevels(),
                               [](const Level& level) { return !whyNotInMap(*level.puzzle); });
}

void ExportController::makeWorksheet()
{
    m_screen.dismiss();
    emit worksheetRequested({m_level.pack, m_isWholePack ? -1 : m_level.level});
}

void ExportController::addToOwnPack()
{
    m_screen.dismiss();
    if (m_level.level >= 0)
        emit ownPackRequested();
}

void ExportController::savePack()
{
    m_screen.dismiss();
    m_output.askToSave(
        {{tr("Baibian pack"), "baibian"}}, m_isWholePack ? packName() : levelName(),
        [pack = chosenPack()](const QString&) { return ExportedFile{packText(pack)}; });
}

void ExportController::saveMap()
{
    m_screen.dismiss();
    m_output.askToSave({{tr("Classic levels"), "txt"}}, "map",
                       [pack = chosenPack()](const QString&) { return mapFileOf(pack); });
}

void ExportController::copyCode()
{
    if (m_level.level < 0)
        return;
    m_game.copyCode(codeOf(m_level.pack->puzzle(m_level.level)));
    m_screen.dismiss();
}

std::span<const Level> ExportController::chosenLevels() const
{
    if (!m_level.pack)
        return {};
    const std::span levels(m_level.pack->pack.levels);
    return m_isWholePack ? levels : levels.subspan(m_level.level, 1);
}

Pack ExportController::chosenPack() const
{
    const std::span<const Level> levels = chosenLevels();
    return {m_level.pack->pack.name, {levels.begin(), levels.end()}, m_level.pack->pack.author};
}

} // namespace baibian::chips
