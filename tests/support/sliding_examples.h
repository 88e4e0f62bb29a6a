#pragma once

#include "engine/sliding/rules.h"

#include <QImage>

#include <algorithm>

namespace baibian::sliding {

inline Board boardOf(std::string_view text)
{
    return *parseBoard(text);
}

inline bool solves(Board board, const Line& line)
{
    return std::ranges::all_of(line, [&](Direction move) { return board.slide(move); })
           && board.isSolved();
}

/// Returns an image that is red at the top left, green at the top right, and blue below.
inline QImage threeColours(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QRgb above = 2 * x < size.width() ? 0xffff0000 : 0xff00ff00;
            image.setPixel(x, y, 2 * y < size.height() ? above : 0xff0000ff);
        }
    }
    return image;
}

} // namespace baibian::sliding
