// One course on the page: its score, its scrolling board with a tooltip, and its story.
/* global byId, element, fromTemplate, describeCell, narrate, readPalette, sameCell */
/* global Layout, Painter, Pen */
/* exported CourseView */
'use strict';

const TOOLTIP_GAP = 14;

class CourseView {
  constructor(board, course, shore) {
    Object.assign(this, {board, course, shore, cell: 1, hovered: []});
    this.root = fromTemplate('course-template');
    this.viewport = this.root.querySelector('.viewport');
    this.canvas = this.root.querySelector('canvas');
    this.root.querySelector('h3').textContent = course.title;
    this.root.querySelector('.story').dataset.title = course.title;
    const leave = () => {
      this.endHover();
      this.paint();
    };
    this.viewport.addEventListener('scroll', leave);
    addEventListener('scroll', () => this.hovered.length > 0 ? leave() : this.endHover());
    this.canvas.addEventListener('mouseleave', leave);
    this.canvas.addEventListener('mousemove', event => this.hover(event));
  }

  get layout() {
    const {scrollLeft: x, scrollTop: y} = this.viewport;
    return new Layout(this.board, this.shore, this.cell, {x, y});
  }

  show(scene, spotlight) {
    Object.assign(this, {scene, spotlight});
    this.endHover();
    this.root.querySelector('.score').replaceChildren(
      'so far ', element('b', scene.total), ' · in the end ', element('b', this.course.total));
    this.root.querySelector('.story').replaceChildren(
      ...narrate(this.board, scene, spotlight).flatMap(([step, lines]) => [
        element('dt', step),
        element('dd', element('ul', ...lines.map(line => element('li', line)))),
      ]));
    this.canvas.setAttribute('aria-label', `The grid in second ${scene.second}, described below`);
    this.paint();
  }

  /** Sets the size of a cell, keeping the middle of the view where it is. */
  resize(cell, maxHeight) {
    const {viewport} = this;
    const middle = this.layout.positionAt(
      {x: viewport.clientWidth / 2, y: viewport.clientHeight / 2});
    if (cell !== this.cell) this.endHover();
    this.cell = cell;
    const {width, height} = this.layout;
    Object.assign(this.canvas.style, {width: 0, height: 0});  // Lets the extent shrink.
    Object.assign(this.canvas.parentNode.style, {width: `${width}px`, height: `${height}px`});
    viewport.style.maxHeight = `${maxHeight}px`;
    this.centreOn(middle);
    this.paint();
  }

  /** Scrolls to a row, a column, or both. */
  centreOn({row, col}) {
    const {viewport} = this;
    const {x, y} = this.layout.centreOf({row, col});
    if (col !== undefined) viewport.scrollLeft += x - viewport.clientWidth / 2;
    if (row !== undefined) viewport.scrollTop += y - viewport.clientHeight / 2;
  }

  showsColumn(col) {
    const {layout} = this;
    const {x} = layout.centreOf({row: 1, col});
    return x > layout.gutter.left && x < this.viewport.clientWidth;
  }

  showsRow(row) {
    const {layout} = this;
    const {y} = layout.centreOf({row, col: 1});
    return y > layout.gutter.top && y < this.viewport.clientHeight - layout.gutter.bottom;
  }

  paint() {
    if (!this.scene) return;
    const {canvas, layout, viewport} = this;
    const width = Math.floor(Math.min(layout.width, viewport.clientWidth));
    const height = Math.floor(Math.min(layout.height, viewport.clientHeight));
    Object.assign(canvas.style, {width: `${width}px`, height: `${height}px`});
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    const context = canvas.getContext('2d');
    context.scale(devicePixelRatio, devicePixelRatio);

    const spotlight = new Set([...this.spotlight, ...this.hovered.map(shark => shark.id)]);
    const pen = new Pen(context, readPalette());
    new Painter(pen, layout, {width, height}, this.scene, spotlight).paint();
  }

  hover({clientX, clientY}) {
    const {board, layout, scene} = this;
    const corner = this.canvas.getBoundingClientRect();
    const cell = layout.cellAt({x: clientX - corner.left, y: clientY - corner.top});
    const sharks = [...scene.sharks.values()].filter(
      shark => sameCell(layout.drawnCell(shark.from), cell));
    if (sharks[0] !== this.hovered[0]) {
      this.hovered = sharks;
      this.paint();
    }

    const tooltip = byId('tooltip');
    tooltip.hidden = sharks.length === 0 && !scene.meals.some(meal => sameCell(meal, cell));
    tooltip.textContent = describeCell(board, scene, cell, sharks).join('\n');
    const beside = (pointer, size, room) => Math.max(0,
      pointer + TOOLTIP_GAP + size < room ? pointer + TOOLTIP_GAP : pointer - TOOLTIP_GAP - size);
    tooltip.style.left = `${beside(clientX, tooltip.offsetWidth, innerWidth)}px`;
    tooltip.style.top = `${beside(clientY, tooltip.offsetHeight, innerHeight)}px`;
  }

  endHover() {
    this.hovered = [];
    byId('tooltip').hidden = true;
  }
}
