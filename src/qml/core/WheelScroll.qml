import QtQuick
import Baibian.View

// Scrolls a view by the same distance for every notch of the wheel, which Flickable's own handling
// does not.
MouseArea {
    id: area

    required property Flickable view

    function scrollBy(distance: real): void {
        const start = glide.running ? glide.to : view.contentY;
        const end = view.originY + Math.max(0, view.contentHeight + view.bottomMargin - view.height);
        view.cancelFlick();
        glide.to = Math.round(Math.max(view.originY, Math.min(end, start + distance)));
        glide.restart();
    }

    function stop(): void {
        glide.stop();
    }

    parent: view
    anchors.fill: parent
    acceptedButtons: Qt.NoButton
    onWheel: wheel => scrollBy(-(wheel.pixelDelta.y || wheel.angleDelta.y))

    EaseAnimation {
        id: glide

        target: area.view
        property: "contentY"
    }
}
