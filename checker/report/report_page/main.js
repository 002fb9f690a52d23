// Starts the page. Waiting for the event frees the scripts from the order they are joined in.
/* global byId, showSummary, attachCopyButton, startView */
'use strict';

document.addEventListener('DOMContentLoaded', () => {
  const report = JSON.parse(byId('data').textContent);
  showSummary(report);
  for (const id of ['input', 'expected', 'actual', 'replay']) {
    attachCopyButton(byId(`copy-${id}`), byId(id));
  }
  if (typeof startView === 'function') startView(report);
});
