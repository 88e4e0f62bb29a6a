#pragma once

#include <QList>
#include <QLocale>
#include <QPageSize>

namespace baibian::chips {

/// Returns US Letter in the countries that use it, and A4 elsewhere.
inline QPageSize::PageSizeId localPaper()
{
    const QList usersOfLetter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                              QLocale::Philippines};
    return usersOfLetter.contains(QLocale::system().territory()) ? QPageSize::Letter
                                                                 : QPageSize::A4;
}

struct WorksheetOptions {
    enum class Answers { AtEnd, None, Only };

    QString title;
    QPageSize paper{QPageSize::A4};
    /// This is 1, 2, 4 or 6. With 0, as many go on a page as leave the cells large enough.
    int perPage = 0;
    Answers answers = Answers::AtEnd;
    bool hasNameLine = true;
    bool hasInstructions = true;
    bool isColored = false;
    bool hasTaskCards = false; ///< Tangram figures are then small, and not at the chips' scale.

    static bool isValidPerPage(int count) { return QList{0, 1, 2, 4, 6}.contains(count); }
};

} // namespace baibian::chips
