// Zooms and scrolls the boards together, so that the courses always show the same cells.
/* global Layout */
/* exported Camera */
'use strict';

const LARGEST_CELL = 120;
const READABLE_CELL = 52;
const ZOOM_STEP = 1.5;
/** A grid with a side this short opens readable and scrolls, instead of shrinking to a thread. */
const NARROW_SIDE = 10;

class Camera {
  constructor(board, shore, views) {
    Object.assign(this, {board, shore, views, echoes: new Set()});
    this.smallestCell = Math.min(board.rows, board.cols) <= NARROW_SIDE ? READABLE_CELL : 0;
    for (const view of views) {
      view.viewport.addEventListener('scroll', () => {
        // A follower reports its move a frame late. Obeying that would cut a smooth scroll short.
        if (!this.echoes.delete(view)) this.alignWith(view);
      });
    }
  }

  get maxHeight() {
    return Math.max(420, innerHeight - 160);
  }

  get fittingCell() {
    // The spare pixel keeps rounding from bringing in scroll bars.
    const width = this.views[0].root.clientWidth - 1;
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

  /** Keeps the fisher and a row in view, unless the reader has scrolled away from the fisher. */
  follow(previousColumn, col, row) {
    const [leader] = this.views;
    if (previousColumn && !leader.showsColumn(previousColumn)) return;
    if (!leader.showsColumn(col)) leader.centreOn({col});
    if (row !== undefined && !leader.showsRow(row)) leader.centreOn({row});
    this.alignWith(leader);
  }
}
