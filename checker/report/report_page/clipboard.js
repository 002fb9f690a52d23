/* exported attachCopyButton */
'use strict';

const COPY_NOTICE_MS = 2000;

/** Resolves to whether the text was copied. If it was not, it is left selected. */
async function copyText(text, source) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch (refusal) {
    // Some browsers withhold the clipboard API from a page opened as a file. A selection drops the
    // last newline, so a handler gives the next copy event the exact text.
    document.addEventListener('copy', event => {
      if (!getSelection().containsNode(source, true)) return;
      event.clipboardData.setData('text/plain', text);
      event.preventDefault();
    }, {once: true});
    getSelection().selectAllChildren(source);
    return document.execCommand('copy');
  }
}

function attachCopyButton(button, source, text = source.textContent) {
  const label = button.textContent;
  let notice;
  button.addEventListener('click', async () => {
    button.textContent = await copyText(text, source) ? 'Copied' : 'Selected: press Ctrl+C';
    clearTimeout(notice);
    notice = setTimeout(() => { button.textContent = label; }, COPY_NOTICE_MS);
  });
}
