#include "model/falling/drawn_piece.h"

#include "engine/falling/stack.h"

namespace baibian::falling {

void DrawnPiece::set(const std::optional<Piece>& piece)
{
    if (std::exchange(m_piece, piece) != piece)
        emit changed();
}

QString DrawnPiece::cells() const
{
    return m_piece ? QString::fromStdString(drawingOf(*m_piece)) : QString();
}

QRectF DrawnPiece::area() const
{
    return m_piece ? QRect(m_piece->left(), m_piece->bottom(), m_piece->shape().width,
                           m_piece->shape().height)
                   : QRect();
}

} // namespace baibian::falling
