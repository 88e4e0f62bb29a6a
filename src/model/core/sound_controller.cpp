#include "model/core/sound_controller.h"

#include <QMetaEnum>

namespace baibian {
namespace {

constexpr auto mutedSetting = "muted";
constexpr auto volumeSetting = "volume";
constexpr int defaultVolume = 70;

} // namespace

SoundController::SoundController(PlayerRoster& players) : m_players(players)
{
    connect(&players, &PlayerRoster::changed, this, &SoundController::changed);
}

QString SoundController::soundOf(const GameEvent& event)
{
    if (event.kind == GameEvent::Finished)
        return event.isWin ? "win" : "end";
    if (event.action == GameEvent::None)
        return {};
    return QString::fromLatin1(QMetaEnum::fromType<GameEvent::Action>().valueToKey(event.action))
        .toLower();
}

bool SoundController::isMuted() const
{
    return settings().value(mutedSetting).toBool();
}

void SoundController::setMuted(bool muted)
{
    settings().setValue(mutedSetting, muted);
    emit changed();
}

int SoundController::volume() const
{
    const QVariant stored = settings().value(volumeSetting);
    return stored.isValid() ? std::clamp(stored.toInt(), 0, maxVolume) : defaultVolume;
}

void SoundController::setVolume(int volume)
{
    settings().setValue(volumeSetting, std::clamp(volume, 0, maxVolume));
    setMuted(false);
    handleEvent({.action = GameEvent::Seat});
}

void SoundController::play(const QString& name)
{
    // The level is squared, so that equal steps of the slider sound about equal.
    const qreal level = qreal(volume()) / maxVolume;
    if (!name.isEmpty() && !isMuted() && level > 0)
        emit soundRequested(name, level * level);
}

} // namespace baibian
