pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// Chooses the second player of a game for two, by stepping through the other players and a guest.
RowLayout {
    id: picker

    required property PlayerRoster players
    // If this is false, there are only the two arrows, for a screen that shows the partner itself.
    property bool showsPartner: true

    spacing: Theme.gap

    component StepButton: PushButton {
        required property int step

        implicitHeight: Theme.smallControl
        compact: true
        iconName: step < 0 ? "left" : "right"
        onClicked: picker.players.stepPartner(step)
    }

    StepButton {
        objectName: "previousPartner"
        step: -1
        text: qsTr("Previous player")
    }
    Avatar {
        visible: picker.showsPartner
        avatar: picker.players.partner?.avatar ?? "guest"
        size: Theme.smallControl
    }
    Label {
        objectName: "partner"
        Layout.fillWidth: true
        text: !picker.showsPartner ? "" : picker.players.partner?.name ?? qsTr("Guest")
        elide: Text.ElideRight
        font.weight: Font.DemiBold
    }
    StepButton {
        objectName: "nextPartner"
        step: 1
        text: qsTr("Next player")
    }
}
