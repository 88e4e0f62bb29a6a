import QtQuick
import Baibian.View

// Makes every notch of the wheel go the same distance. A Flickable would glide, and lose some.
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

    Ease {
        id: glide

        target: area.view
        property: "contentY"
    }
}
