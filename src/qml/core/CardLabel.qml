import QtQuick
import QtQuick.Layouts
import Baibian.View

// A centred line of text on a card, which wraps to the width of its layout.
Label {
    Layout.fillWidth: true
    horizontalAlignment: Text.AlignHCenter
    wrapMode: Text.Wrap
}
