// Copy buttons.
/* exported attachCopyButton */
'use strict';

const COPY_NOTICE_MS = 2000;

/** Resolves to whether the text was copied. If it was not, it is left selected. */
async function copyTextOf(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch (refusal) {
    // Some browsers withhold the clipboard API from a page opened as a file.
    getSelection().selectAllChildren(source);
    return document.execCommand('copy');
  }
}

function attachCopyButton(button, source) {
  const label = button.textContent;
  let notice;
  button.addEventListener('click', async () => {
    button.textContent = await copyTextOf(source) ? 'Copied' : 'Selected: press Ctrl+C';
    clearTimeout(notice);
    notice = setTimeout(() => { button.textContent = label; }, COPY_NOTICE_MS);
  });
}
