#include "model/core/players/player_roster.h"

#include "files/core/input.h"
#include "files/core/players/unpacked_players.h"

#include <QRandomGenerator>

namespace baibian {
namespace {

constexpr auto lastPlayerSetting = "lastPlayer";
constexpr auto partnerSetting = "player/partner";
constexpr int guestId = 0;
constexpr int highestPlayerNumber = 1000000;
constexpr std::array windowKeys{PlayerRoster::geometrySetting, PlayerRoster::folderSetting,
                                PlayerRoster::textSizeSetting, PlayerRoster::darkDesktopSetting,
                                lastPlayerSetting};

// Returns the language, the theme and the sound. Their keys have no slash, unlike those of a game.
QJsonObject generalPreferences(QJsonObject values)
{
    values.remove(QLatin1String(PlayerRoster::lastGameSetting));
    for (auto value = values.begin(); value != values.end();)
        value = value.key().contains('/') ? values.erase(value) : value + 1;
    return values;
}

} // namespace

PlayerRoster::PlayerRoster(FileStore& store, FileStore& settingsStore)
    : m_store(store), m_settingsStore(settingsStore)
{
    connect(this, &PlayerRoster::membersChanged, this, &PlayerRoster::changed);
}

// Players are found by their folders, because a file that lists them could be damaged.
void PlayerRoster::load()
{
    UnpackedPlayers::removeLeftovers(m_store.pathOf({}));
    QList<int> numbers{Player::firstNumber};
    const QStringList folders = QDir(m_store.pathOf(Player::playersFolder)).entryList(QDir::Dirs);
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

QList<Player*> PlayerRoster::all() const
{
    QList<Player*> players = m_players;
    players.removeIf([](const Player* player) { return player->profile().isRemoved; });
    return players;
}

QString PlayerRoster::noRoomText()
{
    return tr("There can be up to %1 players. Remove one first.").arg(PlayerProfile::maxPlayers);
}

Player* PlayerRoster::find(const QString& name) const
{
    const QList<Player*> players = all();
    const auto found = std::ranges::find_if(
        players, [wanted = PlayerProfile::cleanedName(name)](const Player* player) {
            // An unnamed player is also found by the English name, which a script may use in any
            // language.
            const bool isEnglishName = player->profile().name.isEmpty()
                                       && wanted == QString("Player %1").arg(player->number());
            return isEnglishName || player->name().compare(wanted, Qt::CaseInsensitive) == 0;
        });
    return found == players.end() ? nullptr : *found;
}

void PlayerRoster::setCurrent(Player& player)
{
    if (std::exchange(m_current, &player) == &player)
        return;
    windowSettings().setValue(lastPlayerSetting, player.number());
    emit changed();
}

Player* PlayerRoster::partner() const
{
    QList<Player*> others = all();
    others.removeOne(m_current);
    const QVariant chosen = m_current->settings().value(partnerSetting);
    if (!chosen.isValid())
        return others.value(0);
    Player* other = withId(chosen.toInt());
    return other != m_current ? other : nullptr;
}

Player* PlayerRoster::withId(int id) const
{
    const QList<Player*> players = all();
    const auto found = std::ranges::find(players, id, &Player::id);
    return id == guestId || found == players.end() ? nullptr : *found;
}

void PlayerRoster::setPartner(Player* partner)
{
    m_current->settings().setValue(partnerSetting, partner != nullptr ? partner->id() : guestId);
    emit changed();
}

void PlayerRoster::stepPartner(int step)
{
    QList<Player*> choices = all() << nullptr;
    choices.removeOne(m_current);
    setPartner(choices.at((choices.indexOf(partner()) + step + choices.size()) % choices.size()));
}

QStringList PlayerRoster::namesWith(const Player* other) const
{
    if (other != nullptr)
        return {m_current->name(), other->name()};
    return {m_current->name(),
            m_current->profile().name.isEmpty() ? Player::tr("Player %1").arg(2) : tr("Guest")};
}

QStringList PlayerRoster::avatarsWith(const Player* other) const
{
    return {m_current->avatar(), other != nullptr ? other->avatar() : "guest"};
}

QJsonObject PlayerRoster::settingsWithoutWindowKeys(Player& player)
{
    QJsonObject values = player.settings().values();
    for (const char* key : windowKeys)
        values.remove(QLatin1String(key));
    return values;
}

Player& PlayerRoster::add(const PlayerProfile& profile)
{
    return addImported(profile, generalPreferences(settingsWithoutWindowKeys(*m_current)), {});
}

Player& PlayerRoster::addImported(PlayerProfile profile, const QJsonObject& settings,
                                  const QString& folder)
{
    if (PlayerProfile first = m_players.first()->profile(); first.id == guestId) {
        first.id = unusedId();
        m_players.first()->setProfile(first);
    }
    const int number = m_players.last()->number() + 1;
    const QString numberedName = Player::tr("Player %1").arg(number);
    if (!profile.name.isEmpty() || find(numberedName) != nullptr)
        profile.name = unusedName(profile.name.isEmpty() ? numberedName : profile.name);
    if (profile.id == guestId || std::ranges::count(m_players, profile.id, &Player::id) > 0)
        profile.id = unusedId();
    profile.isRemoved = false;

    Player& player = append(number);
    // The folder is completed before it is moved, so that a kill never leaves half a player.
    if (!folder.isEmpty()) {
        m_store.write(folder + '/' + PlayerProfile::fileName, PlayerProfile::format,
                      [profile] { return profile.toJson(); });
        Settings(m_store, folder + '/' + Settings::fileName).setValues(settings);
        m_store.move(folder, QDir::cleanPath(player.pathOf({})));
    }
    player.settings().setValues(settings);
    player.setProfile(profile);
    emit membersChanged();
    return player;
}

QString PlayerRoster::leastUsedAvatar() const
{
    return std::ranges::min(PlayerProfile::avatars(), {}, [players = all()](const QString& avatar) {
        return std::ranges::count(players, avatar, &Player::avatar);
    });
}

void PlayerRoster::setRemoved(Player& player, bool isRemoved)
{
    PlayerProfile profile = player.profile();
    profile.isRemoved = isRemoved;
    if (!isRemoved && find(player.name()) != nullptr)
        profile.name = unusedName(player.name());
    player.setProfile(profile);
    emit membersChanged();
}

Player& PlayerRoster::append(int number)
{
    m_players.append(new Player(number, m_store, m_settingsStore, this));
    connect(m_players.last(), &Player::changed, this, &PlayerRoster::changed);
    return *m_players.last();
}

QString PlayerRoster::unusedName(const QString& wanted) const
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

int PlayerRoster::unusedId() const
{
    int id = guestId;
    while (id == guestId || std::ranges::count(m_players, id, &Player::id) > 0)
        id = QRandomGenerator::global()->bounded(std::numeric_limits<int>::max());
    return id;
}

} // namespace baibian
