// Where the cells of a grid lie on the canvas, for one zoom and one scroll position.
/* exported Layout */
'use strict';

/** Room around the grid that does not scroll: for the fisher and the row and column numbers. */
const GUTTER = {top: 44, right: 12, bottom: 24, left: 48};

class Layout {
  /** `shore` is 1 to add a ring of cells for sharks that are off the grid, otherwise 0. */
  constructor(board, shore, cell, scroll = {x: 0, y: 0}) {
    Object.assign(this, {board, shore, cell, gutter: GUTTER});
    this.left = GUTTER.left + shore * cell - scroll.x;
    this.top = GUTTER.top + shore * cell - scroll.y;
    this.width = GUTTER.left + (board.cols + 2 * shore) * cell + GUTTER.right;
    this.height = GUTTER.top + (board.rows + 2 * shore) * cell + GUTTER.bottom;
  }

  /** The largest cell with which the whole grid fits into a box. */
  static fittingCell(board, shore, width, height) {
    return Math.min(
      (width - GUTTER.left - GUTTER.right) / (board.cols + 2 * shore),
      (height - GUTTER.top - GUTTER.bottom) / (board.rows + 2 * shore));
  }

  /** Clamps a position to the ring of cells around the grid, however far outside it lies. */
  drawnCell({row, col}) {
    const clamp = (index, count) => Math.max(0, Math.min(count + 1, index));
    return {row: clamp(row, this.board.rows), col: clamp(col, this.board.cols)};
  }

  centreOf(position) {
    const {row, col} = this.drawnCell(position);
    return {x: this.left + (col - 0.5) * this.cell, y: this.top + (row - 0.5) * this.cell};
  }

  /** Like `cellAt`, but with fractions, so that `centreOf` gives the same point back. */
  positionAt({x, y}) {
    return {row: (y - this.top) / this.cell + 0.5, col: (x - this.left) / this.cell + 0.5};
  }

  cellAt({x, y}) {
    return {
      row: Math.floor((y - this.top) / this.cell) + 1,
      col: Math.floor((x - this.left) / this.cell) + 1,
    };
  }
}
