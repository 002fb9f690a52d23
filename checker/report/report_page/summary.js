// Fills in everything but the problem's own view.
/* global attachCopyButton, byId, element, fromTemplate */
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
  'inconclusive': 'Inconclusive',
};

/** Puts the children into an element, or hides its card if there are none. */
function fillCard(id, children) {
  byId(id).append(...children);
  byId(id).closest('.card').hidden = children.length === 0;
}

function fillList(id, lines) {
  fillCard(id, lines.map(line => element('li', line)));
}

/** A message wraps, but for a line of source and the carets that point into it. */
function messageLines(message) {
  const lines = message.match(/[^\n]*\n|[^\n]+/g) || [];
  const isCarets = line => /^[\s|]*[~^]+\s*$/.test(line || '');
  const nodes = [];
  for (let at = 0; at < lines.length; at++) {
    nodes.push(isCarets(lines[at + 1]) ? element('samp', lines[at], lines[++at]) : lines[at]);
  }
  return nodes;
}

/** Scrolls each line of source to its carets, if they are out of view. */
function showCarets() {
  for (const pair of document.querySelectorAll('samp')) {
    const range = new Range();
    range.selectNodeContents(pair.lastChild);
    range.setStart(pair.lastChild, pair.lastChild.data.search(/[~^]/));
    const [carets, box] = [range, pair].map(each => each.getBoundingClientRect());
    if (carets.right > box.right) pair.scrollLeft = carets.left - box.left - 16;
  }
}

function mistakeArticle(mistake) {
  const article = fromTemplate('mistake-template');
  article.querySelector('h3').textContent = mistake.name;
  article.querySelector('.what').textContent = mistake.what;
  article.querySelector('.look-for').textContent = mistake.look_for;
  article.querySelector('.evidence').textContent = mistake.evidence;
  return article;
}

/** Shows an output with one line marked and in view. Its text stays whole, for copying. */
function showOutput(id, output, markedLine) {
  const box = byId(id);
  box.closest('.card').hidden = !output;
  if (!output) return;
  if (output.is_cut) byId(`copy-${id}`).textContent = 'Copy the first 1 MiB';
  const lines = output.text.match(/[^\n]*\n|[^\n]+/g) || [];
  if (markedLine === 0 || markedLine > lines.length) {
    box.textContent = output.text;
    if (markedLine > 0) box.scrollTop = box.scrollHeight;
    return;
  }
  const mark = element('mark', lines[markedLine - 1]);
  mark.title = `Line ${markedLine}, the first that differs`;
  box.append(lines.slice(0, markedLine - 1).join(''), mark, lines.slice(markedLine).join(''));
  box.scrollTop = mark.offsetTop - box.clientHeight / 2;
}

function showFurtherFailure(id, failure) {
  if (!failure) return;
  const card = fromTemplate('failure-template');
  card.querySelector('h3').textContent = failure.title;
  for (const field of ['input', 'expected', 'actual']) {
    card.querySelector(`.${field}`).textContent = failure[field];
  }
  card.querySelector('.detail').append(...messageLines(failure.detail || ''));
  card.querySelector('.detail').hidden = !failure.detail;
  attachCopyButton(card.querySelector('button'), card.querySelector('.input'));
  byId(id).append(card);
  byId(id).hidden = false;
}

/** `interaction` has a line for each message: "<" starts the interactor's, ">" the solution's. */
function showDialogue({interaction, queries}) {
  byId('dialogue').closest('.card').hidden = interaction === null;
  if (interaction === null) return;
  byId('queries').textContent = queries;
  for (const line of interaction.split('\n').slice(0, -1)) {
    const cells = [element('td', line.slice(1)), element('td')];
    byId('dialogue').append(element('tr', ...(line[0] === '<' ? cells : cells.reverse())));
  }
}

function mistakesTitle({mistakes, made_together: together}) {
  if (together) return 'Two likely mistakes, made together';
  return mistakes.length > 1 ? 'Mistakes that fit' : 'Likely mistake';
}

function showSummary(report) {
  const verdict = VERDICT_LABELS[report.verdict] || report.verdict;
  document.title = `${report.program}: ${verdict} · bycatch`;
  byId('verdict').textContent = verdict;
  byId('verdict').dataset.verdict = report.verdict;
  for (const field of ['program', 'headline', 'input', 'folder']) {
    byId(field).textContent = report[field];
  }
  byId('labels').textContent = report.line_labels.join('\n');
  byId('labels').hidden = report.line_labels.length === 0;
  // Between two single lines, a mark would tell nothing.
  const isLong = output => output && output.text.trimEnd().includes('\n');
  const markedLine = [report.expected, report.actual].some(isLong) ? report.marked_line : 0;
  for (const field of ['expected', 'actual']) showOutput(field, report[field], markedLine);
  showDialogue(report);
  showFurtherFailure('hidden-failure', report.hidden_failure);
  showFurtherFailure('other-failure', report.other_failure);
  for (const field of ['clue', 'detail', 'stderr', 'replay']) {
    fillCard(field, report[field] ? messageLines(report[field]) : []);
  }

  byId('mistakes-title').textContent = mistakesTitle(report);
  fillCard('mistakes', report.mistakes.map(mistakeArticle));

  showCarets();
  fillList('warnings', report.warnings);
  fillList('unread', report.unread);
  fillList('observations', report.observations);
  fillList('depends-on', report.depends_on);
  fillList('minimality', report.minimality);
  const notes = document.querySelector('.notes');
  notes.hidden = [...notes.children].every(card => card.hidden);
}
