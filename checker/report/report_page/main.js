// Starts the page. It waits for DOMContentLoaded, so the scripts may be joined in any order.
/* global byId, showSummary, showFigures, attachCopyButton, startView */
'use strict';

document.addEventListener('DOMContentLoaded', () => {
  const report = JSON.parse(byId('data').textContent);
  document.querySelector('main').hidden = false;
  showSummary(report);
  showFigures(report.figures);
  for (const id of ['input', 'expected', 'actual', 'replay']) {
    attachCopyButton(byId(`copy-${id}`), byId(id));
  }
  if (typeof startView === 'function') startView(report);
});
