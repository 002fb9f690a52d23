// What the report page calls to start this view.
/* global byId, Player, showLedger */
/* exported startView */
'use strict';

function startView(report) {
  byId('input-key').hidden = false;
  byId('input-key').textContent = 'First rows, columns and sharks. Then each shark: row, column, ' +
    'speed, direction (1 up, 2 down, 3 right, 4 left) and size.';
  const player = new Player(report.board);
  player.start();
  if (report.board.unnamed) {
    showLedger(report.board, second => {
      player.reveal(second);
      byId('player').focus({preventScroll: true});
      byId('player').scrollIntoView({block: 'nearest'});
    });
  }
}
