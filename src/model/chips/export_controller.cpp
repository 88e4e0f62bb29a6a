#include "model/chips/export_controller.h"

#include "files/chips/map_format.h"
#include "files/core/settings.h"
#include "model/core/notices.h"
#include "paint/chips/worksheet.h"

namespace baibian::chips {
namespace {

constexpr auto letterSetting = "chips/letterPaper";

} // namespace

ExportController::ExportController(Game& game, const AppServices& services)
    : m_game(game),
      m_settings(services.settings),
      m_notices(services.notices),
      m_screen(services.screens, game.id(), AppScreen::Kind::Sheet, "chips/ShareSheet.qml")
{
    using namespace std::chrono_literals;
    m_ticker.setInterval(80ms);
    m_ticker.callOnTimeout(this, &ExportController::progressed);
    // Only the player cancels an export. It goes on if the sheet closes because a level opens.
    connect(&m_screen, &AppScreen::dismissed, this, &ExportController::cancel);
}

void ExportController::show(const LevelRef& level)
{
    if (level.pack->size() == 0) {
        m_notices.show(Notices::Kind::Refusal,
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

QString ExportController::mapError() const
{
    QString first;
    for (const Level& level : chosenLevels()) {
        const auto cause = whyNotInMap(*level.puzzle);
        if (!cause)
            return {};
        first = first.isEmpty() ? *cause : first;
    }
    return (m_isWholePack ? tr("It can hold none of these levels. For one, %1.")
                          : tr("It can’t hold this level: %1."))
        .arg(first);
}

bool ExportController::isLetter() const
{
    const QVariant choice = m_settings.value(letterSetting);
    return choice.isValid() ? choice.toBool() : localPaper() == QPageSize::Letter;
}

void ExportController::setLetter(bool letter)
{
    m_settings.setValue(letterSetting, letter);
    emit changed();
}

void ExportController::copyCode()
{
    if (m_level.level < 0)
        return;
    m_game.copyCode(codeOf(m_level.pack->puzzle(m_level.level)));
    m_screen.dismiss();
}

void ExportController::cancel()
{
    m_job.cancel();
    m_ticker.stop();
    emit changed();
}

std::span<const Level> ExportController::chosenLevels() const
{
    if (!m_level.pack)
        return {};
    const std::span levels(m_level.pack->pack.levels);
    return m_isWholePack ? levels : levels.subspan(m_level.level, 1);
}

void ExportController::ask(PackExport::Kind kind, const QString& description, const QString& suffix)
{
    const std::span<const Level> levels = chosenLevels();
    if (levels.empty() || isBusy())
        return;
    const PackExport job{kind,
                         {m_level.pack->pack.name, {levels.begin(), levels.end()}},
                         m_isWholePack ? 1 : m_level.level + 1,
                         isLetter() ? QPageSize::Letter : QPageSize::A4};
    const QString name = m_isWholePack ? packName() : levelName();
    emit m_game.saveRequested({description, suffix, kind == PackExport::Kind::Map ? "map" : name,
                               std::bind_front(&ExportController::write, this, job)});
}

void ExportController::write(const PackExport& job, const QString& path)
{
    m_progress = job.progress;
    m_job.start(
        std::bind_front(&PackExport::writeTo, job, path), [this](const PackExport::Report& report) {
            m_notices.show(report.isFlawless ? Notices::Kind::Confirmation : Notices::Kind::Refusal,
                           report.summary, report.details);
            m_screen.dismiss();
        });
    m_ticker.start();
    emit progressed();
    emit changed();
}

} // namespace baibian::chips
