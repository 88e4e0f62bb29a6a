#include "model/core/importer.h"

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

Importer::Importer(Notices& notices) : m_notices(notices)
{
    m_progressDelay.setSingleShot(true);
    m_progressDelay.setInterval(std::chrono::milliseconds(200));
    m_progressDelay.callOnTimeout(this, [this] {
        m_notices.show(Notices::Kind::Progress, tr("Opening “%1”…").arg(m_name), {},
                       {tr("Cancel"), [this] { cancel(); }});
    });
    connect(&notices, &Notices::dismissed, this, &Importer::notePlayerInput);
}

void Importer::start(const ImportSource& source, const QList<Game*>& games, const Game* current)
{
    m_name = source.name;
    m_isBusy = m_isAwaited = true;
    m_notices.clearReply();
    m_progressDelay.start();
    m_job.start(std::bind_front(read, source, games, current),
                std::bind_front(&Importer::finish, this));
}

void Importer::cancel()
{
    m_job.cancel();
    m_progressDelay.stop();
    m_isBusy = false;
}

Importer::Routed Importer::read(ImportSource source, const QList<Game*>& games, const Game* current,
                                const std::stop_token& stop)
{
    const auto refusal = [](const QString& text) { return Routed(nullptr, {{text}}); };
    if (source.isFile()) {
        const auto head = readHead(source.path);
        if (!head)
            return refusal(refusalOf(source.name, head.error().cause));
        const auto text = decodeText(*head);
        source.data = *head;
        source.text = text ? *text : QString();
    }

    auto [game, match] = bestMatch(source, games, current);
    const auto code = PuzzleCode::find(source.text);
    if (code && (!source.isFile() || match != ImportMatch::Certain)) {
        const auto owner = std::ranges::find(games, code->game, &Game::id);
        if (owner == games.end())
            return refusal(tr("This puzzle code is for a game that this version doesn’t have."));
        return {*owner, (*owner)->readCode(code->payload, stop)};
    }
    if (game == nullptr && !source.isFile())
        return refusal(code.error().cause);
    if (game == nullptr) {
        // No game recognises the file, so its name decides which game explains what is wrong.
        const auto named = std::ranges::find_if(games, [&](const Game* each) {
            return QDir::match(each->filePatterns(), source.name);
        });
        game = named != games.end() ? *named : games.first();
    }
    return {game, game->readImport(source, stop)};
}

void Importer::finish(const Routed& routed)
{
    cancel();
    const ImportResult& result = routed.second;
    const auto& [summary, rejections] = result.report;
    const auto kind =
        result.show && rejections.isEmpty() ? Notices::Kind::Confirmation : Notices::Kind::Refusal;
    const auto show = [this, routed] {
        emit showRequested(routed.first);
        routed.second.show();
    };
    if (result.keep) {
        routed.first->start();
        result.keep();
    }
    if (result.show && !m_isAwaited) {
        m_notices.show(kind, summary.isEmpty() ? tr("“%1” is ready.").arg(m_name) : summary,
                       rejections, {tr("Show"), show});
        return;
    }
    m_notices.clearReply();
    if (result.show)
        show();
    if (!summary.isEmpty())
        m_notices.show(kind, summary, rejections);
}

} // namespace baibian
