#include "model/falling/replay_viewer.h"

#include "files/core/input.h"
#include "files/core/puzzle_code.h"
#include "model/falling/mode_text.h"

namespace baibian::falling {

ReplayViewer::ReplayViewer(ScreenStack& screens)
    : m_screen(screens, gameId<Rules>(), AppScreen::Kind::Page, "falling/ReplayScreen.qml")
{
    connect(&m_player, &ReplayPlayer::stepChanged, this, &ReplayViewer::showFrame);
    connect(&screens, &ScreenStack::changed, this, [this, &screens] {
        if (screens.top() != &m_screen)
            m_player.setPlaying(false);
    });
}

void ReplayViewer::showGame(ReplayFrames frames)
{
    load(std::move(frames), {});
    m_player.setPlaying(true);
}

void ReplayViewer::showFumen(ReplayFrames frames, const QString& text)
{
    load(std::move(frames), text);
}

QString ReplayViewer::remark() const
{
    if (isFumen())
        return tr("Page %1 of %2").arg(m_player.step() + 1).arg(m_frames.size());
    const GameState& state = frame().state;
    if (const auto& match = state.match)
        return QString("%1 · %2 : %3")
            .arg(ModeText::opponent(match->terms.computerLevel))
            .arg(match->wins[0])
            .arg(match->wins[1]);
    return ModeText::title(state.mode().id);
}

QString ReplayViewer::comment() const
{
    constexpr int longestComment = 300;
    const auto& move = frame().move;
    if (move && move->move.isFinesseFault && !isMatch())
        return tr("Finesse fault: %n key(s) would have steered this piece.", nullptr,
                  fewestKeysTo(move->move.piece));
    return firstCharacters(frame().comment, longestComment).toString();
}

QVariantList ReplayViewer::figures() const
{
    const GameStats& stats = frame().state.own.stats;
    if (isFumen() || isMatch())
        return {};
    QVariantList table{QStringList{tr("Pieces"), grouped(stats.pieces)},
                       QStringList{tr("Rows"), grouped(stats.rows)},
                       QStringList{tr("Score"), grouped(stats.score)}};
    if (stats.keys > 0)
        table.append(QStringList{tr("Finesse faults"), grouped(stats.finesseFaults)});
    return table;
}

void ReplayViewer::load(ReplayFrames frames, const QString& fumen)
{
    std::vector<std::chrono::milliseconds> times;
    std::ranges::transform(frames, std::back_inserter(times), &ReplayFrame::time);
    m_player.seek(0);
    m_frames = std::move(frames);
    m_fumen = fumen;
    m_player.load(times);
    m_screen.raise();
}

void ReplayViewer::showFrame()
{
    const auto& [state, move, time, comment] = frame();
    for (const Side side : state.sidesInPlay()) {
        const bool locks = move && move->kind == GameStep::Kind::Lock && move->side == side;
        WellModel& well = m_wells[indexOf(side)];
        well.show(state.position(side), locks ? std::optional(move->move) : std::nullopt);
        well.hint()->set(locks ? std::optional(move->move.piece) : std::nullopt);
    }
    emit changed();
}

} // namespace baibian::falling
