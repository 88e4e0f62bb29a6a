import QtQuick
import Baibian.Model
import Baibian.View

// A button that shows a command and runs it.
PushButton {
    required property Command command

    objectName: command.objectName
    text: command.label
    iconName: command.icon
    enabled: command.enabled
    visible: command.visible
    onClicked: command.trigger()
}
