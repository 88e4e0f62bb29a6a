#include "files/core/json_lines.h"

#include <algorithm>

namespace baibian {
namespace {

qsizetype closingQuote(QByteArrayView json, qsizetype opening)
{
    qsizetype index = opening + 1;
    while (index < json.size() && json[index] != '"')
        index += json[index] == '\\' ? 2 : 1;
    return std::min(index, json.size());
}

} // namespace

int lineAtOffset(QByteArrayView json, qsizetype offset)
{
    return 1 + static_cast<int>(json.first(std::min(offset, json.size())).count('\n'));
}

QList<int> linesOfElements(QByteArrayView json, QByteArrayView key)
{
    QList<int> lines;
    QByteArrayView lastOuterString;
    int line = 1;
    int depth = 0;
    bool elementIsDue = false;
    for (qsizetype index = 0; index < json.size(); ++index) {
        const char character = json[index];
        if (character == '\n')
            ++line;
        if (character == '\n' || character == ' ' || character == '\t')
            continue;
        if (elementIsDue && character != ']')
            lines.append(line);

        if (character == '"') {
            const qsizetype end = closingQuote(json, index);
            const QByteArrayView string = json.sliced(index + 1, end - index - 1);
            if (depth == 1)
                lastOuterString = string;
            line += static_cast<int>(string.count('\n'));
            index = end;
        } else if (character == '[' || character == '{') {
            ++depth;
        } else if (character == ']' || character == '}') {
            --depth;
        }
        elementIsDue =
            depth == 2 && lastOuterString == key && (character == '[' || character == ',');
    }
    return lines;
}

} // namespace baibian
