#pragma once

#include "model/gomoku/opponent_levels.h"

namespace baibian::gomoku {

/// The board, the opponent and the options that the player has chosen for games of gomoku.
class MatchSettings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int side READ side WRITE setSide NOTIFY changed FINAL)
    Q_PROPERTY(int rule READ rule WRITE setRule NOTIFY changed FINAL)
    Q_PROPERTY(bool usesSwap2 READ usesSwap2 WRITE setUsesSwap2 NOTIFY changed FINAL)
    Q_PROPERTY(QStringList levelTitles READ levelTitles NOTIFY changed FINAL)
    Q_PROPERTY(int level READ level WRITE setLevel NOTIFY changed FINAL)
    Q_PROPERTY(bool computerBegins READ computerBegins WRITE setComputerBegins NOTIFY changed FINAL)
    Q_PROPERTY(
        int thinkingSeconds READ thinkingSeconds WRITE setThinkingSeconds NOTIFY changed FINAL)

public:
    static constexpr auto boardSetting = "gomoku/board";
    static constexpr auto opponentSetting = "gomoku/opponent";

    MatchSettings(Settings& settings, const Player& player) : m_settings(settings), m_player(player)
    {
    }

    BoardVariant variant() const;
    void setVariant(const BoardVariant& variant)
    {
        store(boardSetting, QString::fromStdString(variantText(variant)));
    }
    int side() const { return variant().width; }
    /// Renju is played on 15×15 only, so either of these two may change the other.
    void setSide(int side);
    int rule() const { return static_cast<int>(variant().rule); }
    void setRule(int rule);
    bool usesSwap2() const { return m_settings.value(swap2Setting).toBool(); }
    void setUsesSwap2(bool uses) { store(swap2Setting, uses); }
    /// Returns the board with which a new game begins.
    Board emptyBoard() const;

    /// Returns the opponent that the screen shows: that of the open game, until another is picked.
    Opponent opponent() const { return m_shownOpponent.value_or(opponentForNewGame()); }
    void showOpponent(const Opponent& opponent);
    /// Returns the opponent that the player picked last.
    Opponent opponentForNewGame() const;
    /// Returns the key of the save and the records of this board.
    QString saveKey() const;
    static QStringList levelTitles();
    int level() const { return OpponentLevels::fromStored(opponent().level); }
    void setLevel(int level) { choose({OpponentLevels::storedFor(level), computerBegins()}); }
    bool computerBegins() const { return opponent().computerStarts; }
    void setComputerBegins(bool begins) { choose({opponent().level, begins}); }
    int thinkingSeconds() const
    {
        return std::clamp(m_settings.value(thinkingSetting).toInt(), 1, 30);
    }
    void setThinkingSeconds(int seconds) { store(thinkingSetting, seconds); }

    bool showsNumbers() const { return m_settings.value(numbersSetting).toBool(); }
    void setShowsNumbers(bool shows) { store(numbersSetting, shows); }

signals:
    void changed();
    /// Emitted when the player has picked another opponent.
    void opponentChosen();

private:
    static constexpr auto swap2Setting = "gomoku/swap2";
    static constexpr auto thinkingSetting = "gomoku/thinkingSeconds";
    static constexpr auto numbersSetting = "gomoku/numbers";

    void store(const char* setting, const QJsonValue& value);
    void choose(const Opponent& opponent);

    Settings& m_settings;
    const Player& m_player;
    std::optional<Opponent> m_shownOpponent;
};

} // namespace baibian::gomoku
