#include "model/core/players/player_editor.h"

#include <QRandomGenerator>

namespace baibian {

PlayerEditor::PlayerEditor(PlayerRoster& players, ScreenStack& screens, Notices& notices)
    : m_players(players),
      m_notices(notices),
      m_screen(screens, {}, AppScreen::Kind::Page, "core/players/PlayerEditorScreen.qml")
{
}

void PlayerEditor::editNew()
{
    if (m_players.hasRoomFor(1))
        show(nullptr, {.avatar = m_players.leastUsedAvatar(), .experience = Experience::Beginner});
    else
        m_notices.show(Notices::Kind::Refusal, PlayerRoster::noRoomText());
}

void PlayerEditor::edit(Player* player)
{
    show(player, player->profile());
}

void PlayerEditor::finish()
{
    if (!m_screen.isShown() || !nameError().isEmpty())
        return;
    m_screen.setShown(false);
    if (m_player == nullptr && m_players.hasRoomFor(1))
        emit added(&m_players.add(m_profile));
}

void PlayerEditor::setName(const QString& name)
{
    m_typedName = name;
    // While the typed name is unusable, the player keeps the old one and not a half-typed one.
    setProfileField(m_profile.name,
                    nameError().isEmpty() ? PlayerProfile::cleanedName(name) : m_nameAtStart);
}

QString PlayerEditor::nameError() const
{
    if (PlayerProfile::cleanedName(m_typedName).isEmpty())
        return {};
    if (const Player* other = m_players.find(m_typedName); other != nullptr && other != m_player)
        return tr("Another player has that name.");
    return PlayerProfile::nameError(m_typedName);
}

QString PlayerEditor::titleOfAvatar(const QString& avatar)
{
    const QStringList titles{tr("Panda"),  tr("Fox"),  tr("Cat"),     tr("Dog"),
                             tr("Rabbit"), tr("Frog"), tr("Owl"),     tr("Pig"),
                             tr("Tiger"),  tr("Bear"), tr("Penguin"), tr("Chick")};
    return titles.value(avatars().indexOf(avatar));
}

bool PlayerEditor::answerSum(const QString& answer)
{
    // The normalisation turns the wide digits of a Chinese keyboard into ordinary ones.
    m_isSumAnswered =
        answer.normalized(QString::NormalizationForm_KC).toInt() == m_terms[0] + m_terms[1];
    if (!m_isSumAnswered)
        makeSum();
    emit changed();
    return m_isSumAnswered;
}

void PlayerEditor::show(Player* player, const PlayerProfile& profile)
{
    m_player = player;
    m_profile = profile;
    m_typedName = m_nameAtStart = profile.name;
    m_isSumAnswered = false;
    makeSum();
    emit changed();
    m_screen.setShown(true);
}

// Each term has two digits and ends in 6 to 9, so that the sum always needs a carry.
void PlayerEditor::makeSum()
{
    QRandomGenerator& random = *QRandomGenerator::global();
    for (int& term : m_terms)
        term = 10 * random.bounded(2, 9) + random.bounded(6, 10);
}

} // namespace baibian
