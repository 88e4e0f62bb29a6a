import QtQuick
import Baibian.View

StrokeItem {
    height: width
    color: mark === "X" ? Theme.markX : Theme.markO
    thickness: Math.max(2, 0.125 * width)
}
