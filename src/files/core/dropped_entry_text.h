#pragma once

#include "files/core/input.h"

#include <QCoreApplication>

namespace baibian {

/// The translated lines that say which entries of a save or a records file were left out, and why.
class DroppedEntryText {
    Q_DECLARE_TR_FUNCTIONS(DroppedEntryText)

public:
    static QString records(const QString& key)
    {
        return tr("the records of “%1”: they are not a list").arg(excerpt(key));
    }

    static QString record(const QString& key, qsizetype number)
    {
        return tr("record %1 of “%2”: its time, its move count or its ending is invalid")
            .arg(QString::number(number), excerpt(key));
    }

    static QString movesFrom(std::size_t number, const std::string& move)
    {
        return tr("move %1 and any after it: “%2” is not a legal move there")
            .arg(QString::number(number), excerpt(QString::fromStdString(move)));
    }

    static QString time() { return tr("the game’s time: it is invalid"); }
    static QString cursor() { return tr("the number of undone moves: it is invalid"); }

    static QString attempt()
    {
        return tr("the latest attempt: its puzzle or its list of moves is invalid");
    }

    static QString earlierAttempt()
    {
        return tr("the attempt before the restart: its puzzle or its list of moves is invalid");
    }
};

} // namespace baibian
