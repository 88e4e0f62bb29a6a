import QtQuick
import Baibian.View

// The heading of one part of a screen.
Label {
    bottomPadding: Theme.tinyGap
    font.pixelSize: Theme.largeFont
    font.weight: Font.DemiBold
}
