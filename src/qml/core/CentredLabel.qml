import QtQuick
import Baibian.View

// A line of a card: as wide as its column, and wrapped if need be.
Label {
    width: parent.width
    horizontalAlignment: Text.AlignHCenter
    wrapMode: Text.Wrap
}
