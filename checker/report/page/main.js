// Starts the page. Waiting for the event frees the scripts from the order they are joined in.
/* global byId, showSummary, attachCopyButton, startView */
'use strict';

document.addEventListener('DOMContentLoaded', () => {
  const report = JSON.parse(byId('data').textContent);
  showSummary(report);
  attachCopyButton(byId('copy-input'), byId('input'));
  attachCopyButton(byId('copy-replay'), byId('replay'));
  if (typeof startView === 'function') startView(report);
});
