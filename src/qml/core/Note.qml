import QtQuick
import QtQuick.Layouts
import Baibian.View

// A short explanation in small, muted text, which wraps to the width of its layout.
Label {
    Layout.fillWidth: true
    color: Theme.mutedText
    wrapMode: Text.Wrap
    font.pixelSize: Theme.smallFont
}
