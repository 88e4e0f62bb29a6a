#include "model/core/importer.h"

#include "files/core/players/player_export.h"
#include "files/core/puzzle_code.h"

#include <QDir>

namespace baibian {
namespace {

/// Returns the game that matches the source best. Among likely ones, the current game wins.
std::pair<Game*, ImportMatch> bestMatch(const ImportSource& source, const QList<Game*>& games,
                                        const Game* current)
{
    std::pair<Game*, ImportMatch> best{nullptr, ImportMatch::None};
    for (Game* game : games) {
        const ImportMatch match = game->matchImport(source, game == current);
        if (match > best.second
            || (match == ImportMatch::Likely && match == best.second && game == current))
            best = {game, match};
    }
    return best;
}

} // namespace

Importer::Importer(Notices& notices, QList<Game*> games, Reader playersReader)
    : m_notices(notices), m_games(std::move(games)), m_playersReader(std::move(playersReader))
{
    m_progressDelay.setSingleShot(true);
    m_progressDelay.setInterval(std::chrono::milliseconds(200));
    m_progressDelay.callOnTimeout(this, [this] {
        m_notices.show(Notices::Kind::Progress, tr("Opening “%1”…").arg(m_name), {},
                       {tr("Cancel"), [this] { cancel(); }});
    });
    connect(&notices, &Notices::dismissed, this, &Importer::notePlayerInput);
}

void Importer::start(const ImportSource& source, const Game* current)
{
    run(source.name, std::bind_front(&Importer::read, this, source, current));
}

void Importer::startPlayers(const ImportSource& source)
{
    run(source.name, [this, source](const std::stop_token& stop) {
        return RoutedImport{nullptr, m_playersReader(source, stop)};
    });
}

void Importer::run(const QString& name, const std::function<RoutedImport(std::stop_token)>& job)
{
    m_name = name;
    m_isBusy = m_playerIsWaiting = true;
    m_notices.withdraw(Notices::Kind::Progress);
    m_notices.clearTransient();
    m_progressDelay.start();
    m_job.start(job, std::bind_front(&Importer::finish, this));
}

void Importer::cancel()
{
    m_job.cancel();
    m_progressDelay.stop();
    m_isBusy = false;
    m_notices.withdraw(Notices::Kind::Progress);
}

Importer::RoutedImport Importer::read(ImportSource source, const Game* current,
                                      const std::stop_token& stop) const
{
    const auto refusal = [](const QString& text) { return RoutedImport{nullptr, {{text}}}; };
    if (source.isFile()) {
        const auto head = readHead(source.path);
        if (!head)
            return refusal(refusalOf(source.name, head.error().cause));
        const auto text = decodeText(*head);
        source.data = *head;
        source.text = text ? *text : QString();
    }

    if (PlayerExport::matches(source))
        return {nullptr, m_playersReader(source, stop)};

    auto [game, match] = bestMatch(source, m_games, current);
    const auto code = PuzzleCode::find(source.text);
    if (code && (!source.isFile() || match != ImportMatch::Certain)) {
        const auto owner =
            std::ranges::find_if(m_games, [&](const Game* each) { return each->ownsCode(*code); });
        if (owner == m_games.end())
            return refusal(tr("This puzzle code is for a game that this version doesn’t have."));
        return {*owner, (*owner)->readCode(code->payload, stop)};
    }
    if (game == nullptr && !source.isFile())
        return refusal(code.error().cause);
    if (game == nullptr) {
        // No game recognises the file, so its name decides which game explains what is wrong.
        const auto named = std::ranges::find_if(m_games, [&](const Game* each) {
            return QDir::match(each->filePatterns(), source.name);
        });
        game = named != m_games.end() ? *named : m_games.first();
    }
    return {game, game->readImport(source, stop)};
}

void Importer::finish(const RoutedImport& routed)
{
    cancel();
    const ImportResult& result = routed.result;
    const auto show = [this, routed] {
        const auto& [summary, rejections] = routed.result.report;
        const bool isFlawless =
            routed.result.show && rejections.isEmpty() && !routed.result.hasWarning;
        m_notices.clearTransient();
        if (routed.result.show) {
            emit showRequested(routed.game);
            routed.result.show();
        }
        if (!summary.isEmpty())
            m_notices.show(isFlawless ? Notices::Kind::Confirmation : Notices::Kind::Refusal,
                           summary, rejections);
    };

    if (result.keep) {
        if (routed.game != nullptr)
            routed.game->start();
        result.keep();
    }
    // The offer is a single line, so that the board of a game in progress does not move.
    if (result.show && !m_playerIsWaiting)
        m_notices.show(Notices::Kind::Confirmation, tr("“%1” is ready.").arg(m_name), {},
                       {tr("Show"), show});
    else
        show();
}

} // namespace baibian
