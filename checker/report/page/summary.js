// Fills in everything but the board.
/* global byId, element, fromTemplate */
/* exported showSummary */
'use strict';

const VERDICT_LABELS = {
  'wrong-answer': 'Wrong answer',
  'crash': 'Crash',
  'timeout': 'Time limit',
  'memory-limit': 'Memory limit',
  'output-limit': 'Output limit',
  'flaky': 'Flaky',
  'outside-statement': 'Input outside the statement',
};

/** Puts the children into an element, or hides its card if there are none. */
function fillCard(id, children) {
  byId(id).append(...children);
  byId(id).closest('.card').hidden = children.length === 0;
}

function fillList(id, lines) {
  fillCard(id, lines.map(line => element('li', line)));
}

function mistakeArticle(mistake) {
  const article = fromTemplate('mistake-template');
  article.querySelector('h3').textContent = mistake.name;
  article.querySelector('.what').textContent = mistake.what;
  article.querySelector('.look-for').textContent = mistake.look_for;
  article.querySelector('.evidence').textContent = mistake.evidence;
  return article;
}

function showSummary(report) {
  const verdict = VERDICT_LABELS[report.verdict] || report.verdict;
  document.title = `${report.program}: ${verdict} · bycatch`;
  byId('verdict').textContent = verdict;
  byId('verdict').dataset.verdict = report.verdict;
  for (const field of ['program', 'headline', 'input', 'expected', 'actual']) {
    byId(field).textContent = report[field];
  }
  for (const field of ['detail', 'replay']) {
    fillCard(field, report[field] ? [report[field]] : []);
  }

  byId('mistakes-title').textContent =
    report.mistakes.length > 1 ? 'Mistakes that fit' : 'Likely mistake';
  fillCard('mistakes', report.mistakes.map(mistakeArticle));

  fillList('warnings', report.warnings);
  fillList('observations', report.observations);
  fillList('depends-on', report.depends_on);
  fillList('minimality', report.minimality);
  const notes = document.querySelector('.notes');
  notes.hidden = [...notes.children].every(card => card.hidden);
}
