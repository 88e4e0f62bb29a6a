#include "model/core/players/player.h"

namespace baibian {
namespace {

constexpr auto clockSetting = "player/showsClock";

} // namespace

Player::Player(int number, FileStore& store, FileStore& settingsStore, QObject* parent)
    : QObject(parent),
      m_number(number),
      m_store(store),
      m_settings(number == firstNumber ? settingsStore : store, pathOf(Settings::fileName))
{
}

void Player::load()
{
    m_profile = PlayerProfile::fromJson(
        m_store.readAtOnce(pathOf(PlayerProfile::fileName), PlayerProfile::format));
    m_settings.load();
}

QString Player::pathOf(const QString& file) const
{
    return m_number == firstNumber ? file
                                   : playersFolder + ('/' + QString::number(m_number)) + '/' + file;
}

void Player::setProfile(const PlayerProfile& profile)
{
    m_profile = profile;
    m_store.write(pathOf(PlayerProfile::fileName), PlayerProfile::format,
                  [profile] { return profile.toJson(); });
    emit changed();
}

QString Player::name() const
{
    return m_profile.name.isEmpty() ? tr("Player %1").arg(m_number) : m_profile.name;
}

bool Player::showsClock() const
{
    const QVariant chosen = m_settings.value(clockSetting);
    return chosen.isValid() ? chosen.toBool() : !isBeginner();
}

void Player::setShowsClock(bool shows)
{
    m_settings.setValue(clockSetting, shows);
    emit changed();
}

} // namespace baibian
