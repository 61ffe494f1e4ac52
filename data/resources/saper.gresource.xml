<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saper/Saper">
    <file>style.css</file>
    <file>themes/classic.css</file>
    <file>themes/high-contrast.css</file>
    <file>themes/high-contrast-dark.css</file>
    <file>themes/too-many-flags.css</file>
    <file>themes/modern-dark.css</file>
    <file>themes/modern.css</file>
    <file>tiles/0.svg</file>
    <file>tiles/1.svg</file>
    <file>tiles/2.svg</file>
    <file>tiles/3.svg</file>
    <file>tiles/4.svg</file>
    <file>tiles/5.svg</file>
    <file>tiles/6.svg</file>
    <file>tiles/7.svg</file>
    <file>tiles/8.svg</file>
    <file>tiles/exploded.svg</file>
    <file>tiles/flag.svg</file>
    <file>tiles/hidden.svg</file>
    <file>tiles/mine.svg</file>
    <file>tiles/question.svg</file>
    <file>tiles/wrong-flag.svg</file>
    <file preprocess="xml-stripblanks">ui/custom-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/history-jobs.ui</file>
    <file preprocess="xml-stripblanks">ui/how-to-play.ui</file>
    <file preprocess="xml-stripblanks">ui/import-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/learn-row.ui</file>
    <file preprocess="xml-stripblanks">ui/learn-window.ui</file>
    <file preprocess="xml-stripblanks">ui/losses-page.ui</file>
    <file preprocess="xml-stripblanks">ui/menus.ui</file>
    <file preprocess="xml-stripblanks">ui/position-window.ui</file>
    <file preprocess="xml-stripblanks">ui/preferences.ui</file>
    <file preprocess="xml-stripblanks">ui/replay-window.ui</file>
    <file preprocess="xml-stripblanks">ui/shortcuts.ui</file>
    <file preprocess="xml-stripblanks">ui/statistics-overview.ui</file>
    <file preprocess="xml-stripblanks">ui/statistics-window.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
    <file alias="icons/scalable/actions/saper-flag-symbolic.svg">icons/saper-flag-symbolic.svg</file>
    <file alias="icons/scalable/actions/saper-hint-symbolic.svg">icons/saper-hint-symbolic.svg</file>
    <file alias="icons/scalable/apps/org.saper.Saper.svg">../icons/org.saper.Saper.svg</file>
  </gresource>
</gresources>
