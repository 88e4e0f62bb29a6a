#pragma once

#include "files/gomoku/record_builder.h"
#include "model/gomoku/game_with_players.h"

#include <QAbstractListModel>

namespace baibian::gomoku {

/// The games that can be reviewed: either the player's finished ones, or those of an opened file.
class GameListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString fileName MEMBER m_fileName NOTIFY changed FINAL)
    Q_PROPERTY(bool isLoading READ isLoading NOTIFY changed FINAL)

public:
    enum Role { TitleRole = Qt::UserRole, DetailRole, DiagramRole };

    explicit GameListModel(MatchSession& session) : m_session(session) {}

    /// Lists the archive, the newest game first. The rows come as their files are read.
    void showArchive();
    /// All of the games must be valid.
    void showFile(const QString& name, const std::vector<ParsedGame>& games);

    const GameWithPlayers& gameAt(int row) const { return m_games.at(row); }
    bool isLoading() const { return !m_unreadIds.isEmpty(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    struct Entry : GameWithPlayers {
        std::optional<Record> result; ///< Only a game from the archive has one.
    };

    void setGames(const QString& fileName, std::vector<Entry> games);
    void readNext();
    static QString titleOf(const Entry& game);

    MatchSession& m_session;
    QString m_fileName;
    std::vector<Entry> m_games;
    QStringList m_unreadIds;
    std::unique_ptr<QObject>
        m_readReceiver; // Replacing this drops the answers of reads that are under way.
};

} // namespace baibian::gomoku
