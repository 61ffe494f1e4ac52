<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saper/Saper">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">ui/advice-view.ui</file>
    <file preprocess="xml-stripblanks">ui/custom-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/finding-row.ui</file>
    <file preprocess="xml-stripblanks">ui/history-jobs.ui</file>
    <file preprocess="xml-stripblanks">ui/how-to-play.ui</file>
    <file preprocess="xml-stripblanks">ui/import-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/learn-plot.ui</file>
    <file preprocess="xml-stripblanks">ui/learn-row.ui</file>
    <file preprocess="xml-stripblanks">ui/learn-stage.ui</file>
    <file preprocess="xml-stripblanks">ui/learn-window.ui</file>
    <file preprocess="xml-stripblanks">ui/losses-page.ui</file>
    <file preprocess="xml-stripblanks">ui/menus.ui</file>
    <file preprocess="xml-stripblanks">ui/position-window.ui</file>
    <file preprocess="xml-stripblanks">ui/records-page.ui</file>
    <file preprocess="xml-stripblanks">ui/players-page.ui</file>
    <file preprocess="xml-stripblanks">ui/game-filter.ui</file>
    <file preprocess="xml-stripblanks">ui/preferences.ui</file>
    <file preprocess="xml-stripblanks">ui/replay-window.ui</file>
    <file preprocess="xml-stripblanks">ui/shortcuts.ui</file>
    <file preprocess="xml-stripblanks">ui/statistics-overview.ui</file>
    <file preprocess="xml-stripblanks">ui/statistics-window.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
    <file alias="icons/128x128/apps/org.saper.Saper.png">../icons/org.saper.Saper.png</file>
    <file alias="icons/scalable/apps/org.saper.Saper.svg">../icons/org.saper.Saper.svg</file>
  </gresource>
</gresources>
