// Hands the style sheet's colours to the canvas, so that light and dark are defined once.
/* exported readPalette */
'use strict';

function readPalette() {
  const style = getComputedStyle(document.body);
  const read = name => style.getPropertyValue(`--${name}`).trim();
  const palette = {
    font: style.fontFamily,
    onShark: read('on-shark'),
    sharks: read('sharks').split(/\s+/),
  };
  for (const name of 'card text muted water grid column catch bounce meal'.split(' ')) {
    palette[name] = read(name);
  }
  return palette;
}
