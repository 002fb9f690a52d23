// The only ways in which the page makes elements. None of them parses text as markup.
/* exported byId, element, fromTemplate */
'use strict';

function byId(id) {
  return document.getElementById(id);
}

/** A new element. Children that are strings become text nodes. */
function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function fromTemplate(id) {
  return document.importNode(byId(id).content.firstElementChild, true);
}
