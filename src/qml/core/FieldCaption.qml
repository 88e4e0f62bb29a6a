import QtQuick
import Baibian.View

// A small heading above a group of controls.
Note {
    topPadding: Theme.tinyGap
    font.weight: Font.Medium
}
