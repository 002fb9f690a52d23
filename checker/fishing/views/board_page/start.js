// What the report page calls to start this view.
/* global byId, Player, showLedger */
/* exported startView */
'use strict';

function startView(report) {
  const player = new Player(report.board);
  player.start();
  if (report.board.unnamed) {
    showLedger(report.board, second => {
      player.reveal(second);
      byId('player').scrollIntoView({block: 'nearest'});
    });
  }
}
