// Each second's catch and running total, for a reader who must find the mistake by comparing.
/* global attachCopyButton, byId, element, nameOf */
/* exported showLedger */
'use strict';

function ledgerRow(board, record, second, seek) {
  const button = element('button', `${second}`);
  button.addEventListener('click', () => seek(second));
  const caught = record.caught.map(id => nameOf(board, id)).join(', ');
  const row = element(
    'tr', element('td', button), element('td', caught || '—'), element('td', `${record.total}`));
  row.classList.toggle('differs', record.caught.some(id => board.focus.includes(id)));
  return row;
}

/** `seek` shows a second in the player. */
function showLedger(board, seek) {
  byId('unnamed').hidden = false;
  byId('ledger').append(
    ...board.courses[0].seconds.map((record, index) => ledgerRow(board, record, index + 1, seek)));
  const lines = [...byId('ledger').rows].map(
    row => `${[...row.cells].map(cell => cell.textContent).join('\t')}\n`);
  attachCopyButton(byId('copy-ledger'), byId('ledger'), lines.join(''));
}
