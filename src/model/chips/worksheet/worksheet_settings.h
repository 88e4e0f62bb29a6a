#pragma once

#include "files/core/settings.h"
#include "paint/chips/worksheet/worksheet_options.h"

#include <QtQml/qqmlregistration.h>

namespace baibian::chips {

/// The options of the worksheet builder, which are remembered for each player.
class WorksheetSettings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed FINAL)
    Q_PROPERTY(int perPage MEMBER m_perPage NOTIFY changed FINAL)
    Q_PROPERTY(int sheetCount MEMBER m_sheetCount NOTIFY changed FINAL)
    Q_PROPERTY(int maxSheets READ maxSheets CONSTANT FINAL)
    Q_PROPERTY(Answers answers MEMBER m_answers NOTIFY changed FINAL)
    Q_PROPERTY(bool hasNameLine MEMBER m_hasNameLine NOTIFY changed FINAL)
    Q_PROPERTY(bool hasInstructions MEMBER m_hasInstructions NOTIFY changed FINAL)
    Q_PROPERTY(bool isColored MEMBER m_isColored NOTIFY changed FINAL)
    Q_PROPERTY(bool isLetter MEMBER m_isLetter NOTIFY changed FINAL)
    Q_PROPERTY(bool hasTaskCards MEMBER m_hasTaskCards NOTIFY changed FINAL)

public:
    enum Answers { AtEnd, LeftOut, OwnFile };
    Q_ENUM(Answers)

    explicit WorksheetSettings(Settings& settings);

    static int maxSheets() { return 6; }
    int sheetCount() const { return std::clamp(m_sheetCount, 1, maxSheets()); }
    /// Returns the options for the pupils' pages. The title is empty if none has been typed.
    WorksheetOptions options() const;

signals:
    void changed();

private:
    void save();

    Settings& m_settings;
    QString m_title;
    int m_perPage;
    int m_sheetCount;
    Answers m_answers;
    bool m_hasNameLine;
    bool m_hasInstructions;
    bool m_isColored;
    bool m_isLetter;
    bool m_hasTaskCards;
};

} // namespace baibian::chips
