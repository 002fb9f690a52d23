// What the report page calls to start this view.
/* global Player */
/* exported startView */
'use strict';

function startView(report) {
  new Player(report.board).start();
}
