import QtQuick
import Baibian.View

NumberAnimation {
    duration: Theme.easeMs
    easing.type: Easing.OutCubic
}
