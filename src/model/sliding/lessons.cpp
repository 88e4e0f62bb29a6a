#include "model/sliding/lessons.h"

#include "engine/sliding/notation.h"
#include "files/sliding/solve_csv_writer.h"

namespace baibian::sliding {

Board Lessons::board(int index)
{
    constexpr std::array<const char*, count> boards{
        "0 2/1 3",           "2 3/0 1",
        "1 5 3/2 4 0",       "1 4 7 6/2 5 0 3",
        "1 2 8/4 6 0/7 3 5", "1 0 2/4 3 8/7 5 6",
        "2 0 6/5 4 8/3 1 7", "7 9 6 15/1 14 2 3/5 0 4 11/8 13 10 12"};
    return *parseBoard(boards.at(index));
}

QString Lessons::title(int index)
{
    return QStringList{tr("Slide a tile"),     tr("Round and round"),  tr("Two at a time"),
                       tr("Column by column"), tr("The end of a row"), tr("A stuck tile"),
                       tr("All eight"),        tr("All fifteen")}
        .at(index);
}

QString Lessons::saveKey(int index)
{
    return "lesson" + QString::number(index + 1);
}

std::optional<int> Lessons::indexOf(const QString& key)
{
    for (int index = 0; index < count; ++index) {
        if (key.section('-', 0, 0) == saveKey(index))
            return index;
    }
    return std::nullopt;
}

bool Lessons::isDone(int index, const Records& records)
{
    return records.contains(saveKey(index)) || records.contains(saveKey(index) + practiceSuffix);
}

} // namespace baibian::sliding
