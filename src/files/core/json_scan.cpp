#include "files/core/json_scan.h"

#include <algorithm>

namespace baibian {
namespace {

bool isSpace(char character)
{
    return character == '\n' || character == ' ' || character == '\t';
}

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

JsonPartSizes outlineOf(QByteArrayView json, QByteArrayView key, qsizetype maxElements)
{
    JsonPartSizes outline;
    QList<JsonElementSpan>& elements = outline.elements;
    QByteArrayView lastOuterString;
    int line = 1;
    int depth = 0;
    bool nextTokenStartsElement = false;
    for (qsizetype index = 0; index < json.size() && elements.size() <= maxElements; ++index) {
        const char character = json[index];
        line += static_cast<int>(character == '\n');
        if (isSpace(character))
            continue;
        if (nextTokenStartsElement && character != ']')
            elements.append({line, index, index});

        const bool opens = character == '[' || character == '{';
        if (character == '"') {
            const qsizetype end = closingQuote(json, index);
            const QByteArrayView string = json.sliced(index + 1, end - index - 1);
            lastOuterString = depth == 1 ? string : lastOuterString;
            line += static_cast<int>(string.count('\n'));
            index = end;
        }
        depth += static_cast<int>(opens) - static_cast<int>(character == ']' || character == '}');

        // Every value follows an opening bracket or a comma, so those are what is counted.
        const int values = static_cast<int>(opens || character == ',');
        const bool isInArray = depth >= 2 && lastOuterString == key;
        nextTokenStartsElement = isInArray && depth == 2 && (character == '[' || character == ',');
        if (isInArray && !nextTokenStartsElement && !elements.isEmpty()) {
            elements.last().end = std::min(index + 1, json.size());
            elements.last().values += values;
        } else if (!nextTokenStartsElement) {
            outline.otherValues += values;
        }
    }
    return outline;
}

std::optional<qsizetype> findOutsideStrings(QByteArrayView json, const QList<QByteArrayView>& marks)
{
    for (qsizetype index = 0; index < json.size(); ++index) {
        const auto beginsHere = [&](QByteArrayView mark) {
            return json[index] == mark.front() && json.sliced(index).startsWith(mark);
        };
        if (std::ranges::any_of(marks, beginsHere))
            return index;
        if (json[index] == '"')
            index = closingQuote(json, index);
    }
    return std::nullopt;
}

} // namespace baibian
