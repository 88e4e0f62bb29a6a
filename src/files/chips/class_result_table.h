#pragma once

#include "files/chips/playable_pack.h"
#include "files/core/records.h"

#include <QCoreApplication>

namespace baibian::chips {

/// A player's best win at one level. A win without hints beats any other, and then a tangram's
/// harder style beats a faster time.
struct LevelResult {
    std::chrono::milliseconds time{0};
    bool isAssisted = false;
    TangramStyle style = TangramStyle::Silhouette;

    static std::optional<LevelResult> bestIn(const Records& records, const QString& levelKey);
    /// Names the help that was used, or says that there was none.
    QString helpText() const;

    Q_DECLARE_TR_FUNCTIONS(LevelResult)
};

/// The results of all players at the levels of one pack.
struct ClassResultTable {
    /// A level takes three columns, and a spreadsheet has at most 16,384 columns.
    static constexpr int maxLevels = 5000;

    struct Row {
        QString player;
        QString avatar;
        QMap<int, LevelResult> solvedLevels; ///< The key is the level's index.
    };

    SharedPack pack;
    QList<Row> rows;

    void addRow(const QString& player, const QString& avatar, const Records& records);
    /// Returns a CSV file with a row for each player, and three columns for each level.
    QByteArray toCsv(const QLocale& locale = QLocale::system()) const;

    Q_DECLARE_TR_FUNCTIONS(ClassResultTable)
};

} // namespace baibian::chips
