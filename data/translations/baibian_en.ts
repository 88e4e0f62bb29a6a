<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>FlawText</name>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but row 1 has %2</source>
        <translation>
            <numerusform>row %1 has %n cell, but row 1 has %2</numerusform>
            <numerusform>row %1 has %n cells, but row 1 has %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to fill, but the chips cover %1</source>
        <translation>
            <numerusform>%n cell to fill, but the chips cover %1</numerusform>
            <numerusform>%n cells to fill, but the chips cover %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapFormat</name>
    <message numerus="yes">
        <source>%n value(s), but a level has %1</source>
        <translation>
            <numerusform>%n value, but a level has %1</numerusform>
            <numerusform>%n values, but a level has %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackImport</name>
    <message numerus="yes">
        <source>Opened %Ln level(s) from “%1”.</source>
        <translation>
            <numerusform>Opened %Ln level from “%1”.</numerusform>
            <numerusform>Opened %Ln levels from “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln level(s) from “%1”, and left out %2:</source>
        <translation>
            <numerusform>Opened %Ln level from “%1”, and left out %2:</numerusform>
            <numerusform>Opened %Ln levels from “%1”, and left out %2:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message numerus="yes">
        <source>%1 · %n move(s)</source>
        <translation>
            <numerusform>%1 · %n move</numerusform>
            <numerusform>%1 · %n moves</numerusform>
        </translation>
    </message>
</context>
</TS>
