// Zooms and scrolls the boards together, so that the courses always show the same cells.
/* global byId, Layout */
/* exported Camera */
'use strict';

const LARGEST_CELL = 120;
const READABLE_CELL = 52;
const READABLE_CELL_ON_A_PHONE = 36;
const PHONE = matchMedia('(max-width: 700px)');  // As in board.css.
const LOWEST_BOARD = 150;
const ZOOM_STEP = 1.5;
/** A grid with a side this short opens at a readable zoom and scrolls, instead of being fitted. */
const NARROW_SIDE = 10;

class Camera {
  constructor(board, shore, views) {
    Object.assign(this, {board, shore, views, echoes: new Set()});
    const readable = PHONE.matches ? READABLE_CELL_ON_A_PHONE : READABLE_CELL;
    this.smallestCell = Math.min(board.rows, board.cols) <= NARROW_SIDE ? readable : 0;
    for (const view of views) {
      view.viewport.addEventListener('scroll', () => {
        // A view that alignWith moved reports it late. Obeying would cut a smooth scroll short.
        if (!this.echoes.delete(view)) this.alignWith(view);
      });
    }
  }

  /** On a phone, the controls and all the boards must share one screen. */
  get maxHeight() {
    if (!PHONE.matches) return Math.max(420, innerHeight - 160);
    const top = node => node.getBoundingClientRect().top;
    const title = this.views[0].root.querySelector('.bar');
    const room = innerHeight - (top(title) - top(byId('player')));
    const tallest = Math.max(
      ...this.views.map(view => view.root.querySelector('.bar').offsetHeight));
    return Math.max(LOWEST_BOARD, Math.floor(room / this.views.length) - tallest - 4);
  }

  get fittingCell() {
    // The spare pixel keeps rounding from bringing in scroll bars.
    const width = this.views[0].viewport.offsetWidth - 1;
    return Layout.fittingCell(this.board, this.shore, width, this.maxHeight - 1);
  }

  get cell() {
    return Math.min(LARGEST_CELL, Math.max(this.fittingCell, this.smallestCell));
  }

  refresh() {
    const {cell, maxHeight} = this;
    this.views.forEach(view => view.resize(cell, maxHeight));
  }

  /** Zooms in by this many steps, or out if negative, but no further out than the whole grid. */
  zoom(steps) {
    this.smallestCell = this.cell * ZOOM_STEP ** steps;
    this.refresh();
  }

  fit() {
    this.zoom(-Infinity);
  }

  alignWith(leader) {
    const {scrollLeft: left, scrollTop: top} = leader.viewport;
    for (const view of this.views.filter(each => each !== leader)) {
      const {viewport} = view;
      const {scrollLeft, scrollTop} = viewport;
      viewport.scrollTo(left, top);
      if (viewport.scrollLeft !== scrollLeft || viewport.scrollTop !== scrollTop) {
        this.echoes.add(view);
      }
    }
  }

  shows({row, col}) {
    return this.views[0].showsRow(row) && this.views[0].showsColumn(col);
  }

  lookAt(cell) {
    const [leader] = this.views;
    leader.centreOn(cell);
    this.alignWith(leader);
    this.views.forEach(view => view.paint());
  }

  /** Keeps the fisher and a row in view, unless the reader has scrolled away from the fisher. */
  follow(previousColumn, col, row) {
    const [leader] = this.views;
    if (previousColumn && !leader.showsColumn(previousColumn)) return;
    if (!leader.showsColumn(col)) leader.centreOn({col});
    if (row !== undefined && !leader.showsRow(row)) leader.centreOn({row});
    this.alignWith(leader);
  }
}
