import QtQuick
import Baibian.Model

NumberAnimation {
    duration: Theme.easeMs
    easing.type: Easing.OutCubic
}
