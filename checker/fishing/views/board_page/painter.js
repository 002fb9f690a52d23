// Paints one scene: the sharks as the second starts, and over them what the second does.
/* global FEW_SHARKS, routeOf, sameCell */
/* exported Painter */
'use strict';

// The smallest cells, in pixels, that have room for each kind of detail.
const CELL_FOR_GRID_LINES = 8;
const CELL_FOR_MARKS = 20;
const CELL_FOR_SIZES = 34;
const CELL_FOR_CAPTIONS = 72;

const DENSE_CROWD = 1000;

function shifted(point, dx, dy) {
  return {x: point.x + dx, y: point.y + dy};
}

class Painter {
  /** `view` is the canvas's {width, height}; `spotlight` holds the ids to bring out of a crowd. */
  constructor(pen, layout, view, scene, spotlight) {
    const {board, cell} = layout;
    Object.assign(this, {pen, layout, view, scene, spotlight, board, cell, palette: pen.palette});
    this.sharks = [...scene.sharks.values()];
    this.caught = this.sharks.filter(shark => shark.caught);
    this.isCrowd = board.sizes.length > FEW_SHARKS;
    this.largestSize = board.sizes.reduce((a, b) => Math.max(a, b), 1);
  }

  paint() {
    const {sharks} = this;
    const featured = sharks.filter(shark => !this.isCrowd || this.spotlight.has(shark.id));
    const swimmers = featured.filter(shark => shark.to);
    this.paintWater();
    this.paintCrowd(() => this.paintMeals());
    swimmers.forEach(shark => this.paintDestination(shark));
    swimmers.forEach(shark => this.paintRoute(shark));
    this.paintFishingLine();
    this.paintCrowd(() => this.paintSharks(sharks.filter(shark => this.isInView(shark.from))));
    if (this.isCrowd) featured.forEach(shark => this.paintRing(shark, this.palette.text));
    this.caught.forEach(shark => this.paintRing(shark, this.palette.catch));
    if (this.cell >= CELL_FOR_CAPTIONS) this.paintMealCaptions();
    this.paintGutters();
    this.paintFisher();
  }

  /** Fades a dense crowd, which would otherwise hide the fisher's column and the routes. */
  paintCrowd(draw) {
    const isDense = this.sharks.length > DENSE_CROWD && this.cell < CELL_FOR_MARKS;
    this.pen.styled({globalAlpha: isDense ? 0.55 : 1}, draw);
  }

  isInView(position) {
    const {x, y} = this.layout.centreOf(position);
    const {cell, view} = this;
    return x > -cell && y > -cell && x < view.width + cell && y < view.height + cell;
  }

  colourOf(shark) {
    const {sharks, bounce} = this.palette;
    if (!this.isCrowd) return sharks[shark.id % sharks.length];
    return shark.bounced && this.cell < CELL_FOR_MARKS ? bounce : sharks[0];
  }

  lengthOf(shark) {
    return this.cell * (0.58 + 0.22 * Math.sqrt(Math.max(0, shark.size) / this.largestSize));
  }

  paintWater() {
    const {pen, palette, cell} = this;
    const {left, top} = this.layout;
    const {rows, cols} = this.board;
    pen.box(left, top, cols * cell, rows * cell, palette.water);
    pen.box(left + (this.scene.second - 1) * cell, top, cell, rows * cell, palette.column);
    const stride = cell < CELL_FOR_GRID_LINES ? 10 : 1;
    for (let row = 0; row <= rows; row += stride) {
      pen.box(left, Math.round(top + row * cell), cols * cell, 1, palette.grid);
    }
    for (let col = 0; col <= cols; col += stride) {
      pen.box(Math.round(left + col * cell), top, 1, rows * cell, palette.grid);
    }
  }

  paintMeals() {
    const {pen, palette, cell} = this;
    for (const meal of this.scene.meals.filter(each => this.isInView(each))) {
      const centre = this.layout.centreOf(meal);
      if (cell >= CELL_FOR_MARKS) {
        pen.frame(shifted(centre, 0.5, 0.5), cell - 5, palette.meal);
      } else {
        pen.tint(centre, cell, palette.meal, 0.45);
      }
    }
  }

  paintMealCaptions() {
    const {pen, palette, cell} = this;
    const meals = this.scene.meals.filter(meal => this.isInView(meal));
    for (const meal of meals) {
      const count = meals.filter(other => sameCell(other, meal)).length;
      const {sizes} = this.board;
      const caption = `${sizes[meal.eater]} eats ${count > 1 ? 'the rest' : sizes[meal.eaten]}`;
      // Routes end low in a cell, so the top is better unless a shark's speed is there.
      const isTaken = this.sharks.some(shark => sameCell(shark.from, meal));
      const point = shifted(this.layout.centreOf(meal), 0, isTaken ? cell / 2 - 7 : 14 - cell / 2);
      pen.tag(caption, point, 10, palette.onShark, palette.meal);
    }
  }

  /** Outlines a shark at its destination, in a corner of the cell if a shark starts there. */
  paintDestination(shark) {
    const {from, to} = shark;
    if (!to.heading || (sameCell(from, to) && from.heading === to.heading)) return;
    const {cell, layout} = this;
    const centre = layout.centreOf(to);
    const target = layout.drawnCell(to);
    const isTaken = this.sharks.some(other => sameCell(layout.drawnCell(other.from), target));
    const point = isTaken ? shifted(centre, -0.3 * cell, -0.22 * cell) : centre;
    this.pen.ghost(point, isTaken ? 0.32 * cell : this.lengthOf(shark), to.heading,
      this.colourOf(shark));
  }

  paintRoute(shark) {
    const route = routeOf(this.board, shark);
    const colour = this.isCrowd ? this.palette.text : this.colourOf(shark);
    const width = this.cell < CELL_FOR_SIZES ? 1.5 : 2;
    if (!route) {
      // No swim by the rules leads there, so only the two ends are known.
      if (sameCell(this.layout.drawnCell(shark.from), this.layout.drawnCell(shark.to))) return;
      const ends = [shark.from, shark.to].map(end => this.lanePoint(shark, end, 0));
      this.pen.arrow(ends, colour, width, [2, 5]);
    } else if (route.length > 1) {
      const points = [this.lanePoint(shark, shark.from, 0)];
      const turns = route.slice(1, -1).map((wall, leg) => this.turnAt(shark, wall, leg));
      turns.forEach(turn => points.push(...turn));
      points.push(this.lanePoint(shark, shark.to, turns.length));
      this.pen.arrow(points, colour, width);
      for (const [a, b] of turns) {
        const middle = {x: (a.x + b.x) / 2, y: (a.y + b.y) / 2};
        this.pen.diamond(middle, Math.max(7, this.cell / 8), this.palette.bounce);
      }
    }
  }

  /** Each leg of a route has its own lane beside the sharks, so that it hides no other leg. */
  lanePoint(shark, position, leg) {
    const stagger = this.isCrowd ? 0 : 0.025 * (shark.id % 3);
    const offset = this.cell * (0.27 + stagger) + leg * Math.max(3, 0.075 * this.cell);
    const centre = this.layout.centreOf(position);
    return shark.from.heading.row ? shifted(centre, offset, 0) : shifted(centre, 0, offset);
  }

  /** The two corners of the turn that ends a leg, close to the wall. */
  turnAt(shark, wall, leg) {
    const {row, col} = shark.from.heading;
    const reach = 0.42 * this.cell * (leg % 2 === 0 ? 1 : -1);
    return [leg, leg + 1].map(
      lane => shifted(this.lanePoint(shark, wall, lane), col * reach, row * reach));
  }

  paintSharks(sharks) {
    const byCell = new Map();
    for (const shark of sharks) {
      const {row, col} = this.layout.drawnCell(shark.from);
      const key = `${row} ${col}`;
      if (!byCell.has(key)) byCell.set(key, []);
      byCell.get(key).push(shark);
    }
    // A mistake can leave several sharks in one cell: they share it along its diagonal.
    for (const mates of byCell.values()) {
      mates.forEach((shark, index) => {
        const offset = ((index + 0.5) / mates.length - 0.5) * 0.8 * this.cell;
        const point = shifted(this.layout.centreOf(shark.from), offset, offset);
        this.paintShark(shark, point, mates.length === 1);
      });
    }
  }

  paintShark(shark, point, isAlone) {
    const {pen, palette, cell} = this;
    const colour = this.colourOf(shark);
    const length = this.lengthOf(shark) * (isAlone ? 1 : 0.65);
    pen.shark(point, cell < CELL_FOR_MARKS ? Math.max(4, length * 1.15) : length,
      shark.from.heading, colour);
    if (cell >= CELL_FOR_SIZES) {
      const fontSize = Math.max(9, Math.min(length / 4.5, length / `${shark.size}`.length / 1.2));
      pen.tag(shark.size, shifted(point, 0, 1), Math.round(fontSize), palette.onShark, colour);
    }
    if (cell >= CELL_FOR_CAPTIONS && isAlone) {
      const caption = `speed ${shark.speed}`;
      const fontSize = Math.min(11, Math.floor(1.5 * cell / caption.length));
      pen.tag(caption, shifted(point, 0, 10 - cell / 2), fontSize, colour, palette.card);
    }
    if (shark.bounced && this.isCrowd && cell >= CELL_FOR_MARKS) {
      pen.diamond(shifted(point, 0.34 * cell, 0.34 * cell), cell / 5, palette.bounce);
    }
  }

  paintFishingLine() {
    const {board, layout, palette, caught} = this;
    const bottom = layout.centreOf({row: board.rows, col: this.scene.second});
    const surface = {x: bottom.x, y: 0};
    if (caught.length === 0) this.pen.line([surface, bottom], palette.muted, 1, [1, 5]);
    for (const shark of caught) {
      const hook = layout.centreOf(shark.from);
      this.pen.line([surface, {x: surface.x, y: hook.y}, hook], palette.catch, 1.5);
    }
  }

  paintRing(shark, colour) {
    const radius = this.cell < CELL_FOR_CAPTIONS ? Math.max(7, this.cell / 2) : this.cell / 3;
    this.pen.ring(this.layout.centreOf(shark.from), radius, colour, 2);
  }

  /** The gutters are painted last, over the cells that have scrolled beneath them. */
  paintGutters() {
    const {pen, palette, layout, board} = this;
    const {width, height} = this.view;
    const {top, left, bottom} = layout.gutter;
    pen.box(0, 0, width, top, palette.card);
    pen.box(0, 0, left, height, palette.card);
    pen.box(0, height - bottom + 1, width, bottom, palette.card);

    const stride = [1, 2, 5, 10, 20, 50].find(cells => cells * this.cell >= 26) || 100;
    for (let row = stride; row <= board.rows; row += stride) {
      const {y} = layout.centreOf({row, col: 1});
      if (y > top && y < height - bottom) pen.text(row, {x: left - 16, y}, 11, palette.muted);
    }
    for (let col = stride; col <= board.cols; col += stride) {
      const {x} = layout.centreOf({row: 1, col});
      if (x > left) pen.text(col, {x, y: height - bottom / 2 + 1}, 11, palette.muted);
    }
  }

  paintFisher() {
    const {pen, palette, layout, caught} = this;
    const {top, left} = layout.gutter;
    const {x} = layout.centreOf({row: 1, col: this.scene.second});
    if (x < left) return;
    pen.fisher({x, y: top});
    if (caught.length > 0) {
      const gain = `+${caught.reduce((sum, shark) => sum + shark.size, 0)}`;
      const reach = 10 + 4.5 * gain.length;
      const side = x + 2 * reach < this.view.width ? x + reach : x - reach - 44;
      pen.tag(gain, {x: side, y: top / 2}, 13, palette.onShark, palette.catch);
    }
  }
}
