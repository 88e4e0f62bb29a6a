#pragma once

#include "files/chips/class_result_table.h"
#include "model/core/app_services.h"

#include <QAbstractTableModel>

namespace baibian::chips {

/// Backs the results screen, with a row for each player and a column for each level of a pack.
class ClassResultsModel : public QAbstractTableModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString packName READ packName NOTIFY changed FINAL)
    Q_PROPERTY(int playerCount READ rowCount NOTIFY changed FINAL)
    Q_PROPERTY(int levelCount READ columnCount NOTIFY changed FINAL)

    Q_PROPERTY(bool hasSeveralPlayers READ hasSeveralPlayers NOTIFY playersChanged FINAL)

public:
    /// Every cell also has the roles of its player and its level, which the table's headers use.
    enum Role {
        SolvedRole = Qt::UserRole,
        AssistedRole,
        TimeRole,
        StyleIconRole,
        DescriptionRole,
        PlayerRole,
        AvatarRole,
        SolvedCountRole,
        LevelNameRole,
        PuzzleRole,
    };

    explicit ClassResultsModel(const AppServices& services);

    /// Opens the screen, and fills the table once all players' records have been read.
    void show(const SharedPack& pack);
    bool isShown() const { return m_screen.isShown(); }
    QString packName() const { return m_table.pack ? m_table.pack->pack.name.text() : QString(); }
    bool hasSeveralPlayers() const { return m_services.players.hasSeveral(); }
    Q_INVOKABLE void saveCsv();
    /// Fills the table again, since the name of an unnamed player depends on the language.
    void retranslate();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    void playersChanged();

private:
    void readRecords();
    void setTable(const ClassResultTable& table);

    AppServices m_services;
    AppScreen m_screen;
    ClassResultTable m_table;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
