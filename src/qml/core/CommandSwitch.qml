import QtQuick
import Baibian.Model
import Baibian.View

// A switch that shows an on/off command and toggles it.
ToggleSwitch {
    required property Command command

    objectName: command.objectName
    text: command.label
    on: command.checked
    visible: command.visible
    enabled: command.enabled
    opacity: enabled ? 1 : 0.45
    onClicked: command.trigger()
}
