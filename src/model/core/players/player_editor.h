#pragma once

#include "model/core/notices.h"
#include "model/core/players/player_roster.h"
#include "model/core/screen_stack.h"

namespace baibian {

/// Backs the screen on which a player is made or changed. A change to an existing player takes
/// effect at once.
class PlayerEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::Player* player READ player NOTIFY changed FINAL)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed FINAL)
    Q_PROPERTY(QString nameError READ nameError NOTIFY changed FINAL)
    Q_PROPERTY(QStringList avatars READ avatars CONSTANT FINAL)
    Q_PROPERTY(QString avatar READ avatar WRITE setAvatar NOTIFY changed FINAL)
    Q_PROPERTY(bool isBeginner READ isBeginner WRITE setBeginner NOTIFY changed FINAL)
    Q_PROPERTY(QString sum READ sum NOTIFY changed FINAL)
    Q_PROPERTY(bool isSumAnswered MEMBER m_isSumAnswered NOTIFY changed FINAL)
    Q_PROPERTY(bool hidesAnswer READ hidesAnswer WRITE setHidesAnswer NOTIFY changed FINAL)
    Q_PROPERTY(bool hidesEditor READ hidesEditor WRITE setHidesEditor NOTIFY changed FINAL)
    Q_PROPERTY(bool hidesFiles READ hidesFiles WRITE setHidesFiles NOTIFY changed FINAL)

public:
    PlayerEditor(PlayerRoster& players, ScreenStack& screens, Notices& notices);

    Q_INVOKABLE void editNew();
    Q_INVOKABLE void edit(baibian::Player* player);
    /// Adds the player if they are new, and closes the screen. It does nothing while the name is
    /// unusable.
    Q_INVOKABLE void finish();

    /// Returns the player who is being changed, or null for a new one.
    Player* player() const { return m_player; }
    QString name() const { return m_typedName; }
    void setName(const QString& name);
    /// Returns why the typed name cannot be used. An empty name is allowed, and shows as "Player
    /// 2".
    QString nameError() const;
    static QStringList avatars() { return PlayerProfile::avatars(); }
    Q_INVOKABLE static QString titleOfAvatar(const QString& avatar);
    QString avatar() const { return m_profile.avatar; }
    void setAvatar(const QString& avatar) { setProfileField(m_profile.avatar, avatar); }
    bool isBeginner() const { return m_profile.experience == Experience::Beginner; }
    void setBeginner(bool is)
    {
        setProfileField(m_profile.experience, is ? Experience::Beginner : Experience::Experienced);
    }

    /// Returns the sum that has to be answered before the part for grown-ups is shown.
    QString sum() const { return QString("%1 + %2 =").arg(m_terms[0]).arg(m_terms[1]); }
    /// Returns whether the answer is right. After a wrong one there is a new sum.
    Q_INVOKABLE bool answerSum(const QString& answer);
    bool hidesAnswer() const { return m_profile.hidesAnswer; }
    void setHidesAnswer(bool hides) { setProfileField(m_profile.hidesAnswer, hides); }
    bool hidesEditor() const { return m_profile.hidesEditor; }
    void setHidesEditor(bool hides) { setProfileField(m_profile.hidesEditor, hides); }
    bool hidesFiles() const { return m_profile.hidesFiles; }
    void setHidesFiles(bool hides) { setProfileField(m_profile.hidesFiles, hides); }

signals:
    void changed();
    void added(baibian::Player* player);

private:
    using Experience = PlayerProfile::Experience;

    template <class Value>
    void setProfileField(Value& field, const Value& value)
    {
        field = value;
        if (m_player != nullptr) {
            // An import may have given the player an id since the screen was opened.
            m_profile.id = m_player->id();
            m_player->setProfile(m_profile);
        }
        emit changed();
    }
    void show(Player* player, const PlayerProfile& profile);
    void makeSum();

    PlayerRoster& m_players;
    Notices& m_notices;
    AppScreen m_screen;
    Player* m_player = nullptr;
    PlayerProfile m_profile;
    QString m_typedName;
    QString m_nameAtStart;
    std::array<int, 2> m_terms{};
    bool m_isSumAnswered = false;
};

} // namespace baibian
