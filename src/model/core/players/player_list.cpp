#include "model/core/players/player_list.h"

#include "files/core/input.h"

#include <QDateTime>

namespace baibian {
namespace {

constexpr auto lastPlayerSetting = "lastPlayer";
constexpr auto partnerSetting = "player/partner";
constexpr int guestNumber = 0;
constexpr int highestPlayerNumber = 1000000;
constexpr std::array windowKeys{PlayerList::geometrySetting, PlayerList::folderSetting,
                                lastPlayerSetting};

// The settings of a game have its id and a slash in their keys, and general preferences have none.
QJsonObject generalPreferences(QJsonObject values)
{
    values.remove(QLatin1String(PlayerList::gameSetting));
    for (auto value = values.begin(); value != values.end();)
        value = value.key().contains('/') ? values.erase(value) : value + 1;
    return values;
}

} // namespace

PlayerList::PlayerList(FileStore& store, FileStore& settingsStore)
    : m_store(store), m_settingsStore(settingsStore)
{
    connect(this, &PlayerList::membersChanged, this, &PlayerList::changed);
}

// No file lists the players, so that no damaged file can lose one.
void PlayerList::load()
{
    QList<int> numbers{Player::firstNumber};
    const QStringList folders = QDir(m_store.pathOf(Player::parentFolder)).entryList(QDir::Dirs);
    for (const QString& folder : folders) {
        const int number = folder.toInt();
        if (number > Player::firstNumber && number < highestPlayerNumber
            && folder == QString::number(number))
            numbers.append(number);
    }
    std::ranges::sort(numbers);
    for (const int number : std::as_const(numbers))
        append(number).load();
    if (all().isEmpty())
        setRemoved(*m_players.first(), false);

    const QList<Player*> players = all();
    const auto last = std::ranges::find(players, windowSettings().value(lastPlayerSetting).toInt(),
                                        &Player::number);
    m_current = last == players.end() ? players.first() : *last;
}

QList<Player*> PlayerList::all() const
{
    QList<Player*> players = m_players;
    players.removeIf([](const Player* player) { return player->profile().isRemoved; });
    return players;
}

QString PlayerList::noRoomText()
{
    return tr("There can be up to %1 players. Remove one first.").arg(PlayerProfile::maxPlayers);
}

Player* PlayerList::find(const QString& name) const
{
    const QList<Player*> players = all();
    const auto found = std::ranges::find_if(
        players, [wanted = PlayerProfile::cleanedName(name)](const Player* player) {
            return player->name().compare(wanted, Qt::CaseInsensitive) == 0;
        });
    return found == players.end() ? nullptr : *found;
}

void PlayerList::setCurrent(Player& player)
{
    if (std::exchange(m_current, &player) == &player)
        return;
    windowSettings().setValue(lastPlayerSetting, player.number());
    emit changed();
}

Player* PlayerList::partner() const
{
    QList<Player*> others = all();
    others.removeOne(m_current);
    const QVariant chosen = m_current->settings().value(partnerSetting);
    if (!chosen.isValid())
        return others.value(0);
    const auto found = std::ranges::find(others, chosen.toInt(), &Player::number);
    return found == others.end() ? nullptr : *found;
}

void PlayerList::setPartner(Player* partner)
{
    m_current->settings().setValue(partnerSetting,
                                   partner != nullptr ? partner->number() : guestNumber);
    emit changed();
}

void PlayerList::stepPartner(int step)
{
    QList<Player*> choices = all() << nullptr;
    choices.removeOne(m_current);
    setPartner(choices.at((choices.indexOf(partner()) + step + choices.size()) % choices.size()));
}

QStringList PlayerList::namesOfPair() const
{
    if (const Player* other = partner())
        return {m_current->name(), other->name()};
    return {m_current->name(),
            m_current->profile().name.isEmpty() ? Player::tr("Player %1").arg(2) : tr("Guest")};
}

QStringList PlayerList::avatarsOfPair() const
{
    return {m_current->avatar(), partner() != nullptr ? partner()->avatar() : "guest"};
}

QJsonObject PlayerList::ownSettingsOf(Player& player)
{
    QJsonObject values = player.settings().values();
    for (const char* key : windowKeys)
        values.remove(QLatin1String(key));
    return values;
}

Player& PlayerList::add(const PlayerProfile& profile)
{
    return adopt(profile, generalPreferences(ownSettingsOf(*m_current)), {});
}

Player& PlayerList::adopt(PlayerProfile profile, const QJsonObject& settings, const QString& folder)
{
    profile.name = unusedName(profile.name);
    profile.isRemoved = false;
    Player& player = append(m_players.last()->number() + 1);
    if (!folder.isEmpty())
        m_store.move(folder, QDir::cleanPath(player.pathOf({})));
    player.setProfile(profile);
    setOwnSettings(player, settings);
    // The partner is stored as a number, which means somebody else on another computer.
    player.settings().setValue(partnerSetting, QJsonValue::Undefined);
    emit membersChanged();
    return player;
}

QString PlayerList::leastUsedAvatar() const
{
    return std::ranges::min(PlayerProfile::avatars(), {}, [players = all()](const QString& avatar) {
        return std::ranges::count(players, avatar, &Player::avatar);
    });
}

void PlayerList::setRemoved(Player& player, bool isRemoved)
{
    PlayerProfile profile = player.profile();
    profile.isRemoved = isRemoved;
    if (!isRemoved && find(player.name()) != nullptr)
        profile.name = unusedName(player.name());
    player.setProfile(profile);
    emit membersChanged();
}

std::function<void()> PlayerList::reset(Player& player, const QStringList& files)
{
    const QJsonObject settings = ownSettingsOf(player);
    const QString folder = setAside(player, files);
    setOwnSettings(player, generalPreferences(settings));
    return [=, this, &player] {
        // What has been played since the reset is kept too.
        setAside(player, files);
        for (const QString& file : files)
            m_store.move(folder + '/' + file, player.pathOf(file));
        setOwnSettings(player, settings);
    };
}

Player& PlayerList::append(int number)
{
    m_players.append(new Player(number, m_store, m_settingsStore, this));
    connect(m_players.last(), &Player::changed, this, &PlayerList::changed);
    return *m_players.last();
}

QString PlayerList::unusedName(const QString& wanted) const
{
    QString name = wanted;
    for (int copy = 2; find(name) != nullptr; ++copy) {
        const QString suffix = QString(" (%1)").arg(copy);
        name = firstCharacters(wanted, PlayerProfile::maxNameLength - suffix.size())
                   .toString()
                   .trimmed()
               + suffix;
    }
    return name;
}

QString PlayerList::setAside(const Player& player, const QStringList& files)
{
    QString folder =
        player.pathOf("reset" + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss-zzz-")
                      + QString::number(++m_resetCount));
    for (const QString& file : files)
        m_store.move(player.pathOf(file), folder + '/' + file);
    return folder;
}

void PlayerList::setOwnSettings(Player& player, QJsonObject values)
{
    for (const char* key : windowKeys)
        values.insert(QLatin1String(key), player.settings().values().value(QLatin1String(key)));
    player.settings().setValues(values);
    emit player.changed();
}

} // namespace baibian
