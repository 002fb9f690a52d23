// The shapes on the board. A pen knows pixels and colours, and nothing of the rules.
/* exported Pen */
'use strict';

// Outlines one unit long, centred on the origin and facing right.
const SHARK_OUTLINE = new Path2D(
  'M.5 0C.42-.12 .28-.18 .13-.19Q.04-.32-.1-.35L-.08-.17Q-.22-.13-.32-.05L-.5-.23Q-.47-.08-.43 0' +
  'L-.49 .17L-.32 .05Q-.2 .13-.04 .17L-.07 .28Q.05 .25 .12 .18C.28 .17 .43 .1 .5 0Z');
const SHARK_EYE = new Path2D('M.35-.04a.022 .022 0 1 0 .001 0Z');
const DART_OUTLINE = new Path2D('M.5 0L-.5-.42L-.5 .42Z');
const DIAMOND_OUTLINE = new Path2D('M.5 0L0 .5L-.5 0L0-.5Z');

// In pixels, around the point where the hull meets the water.
const BOAT_OUTLINE = new Path2D('M-46-10H-8Q-11-2-16 0H-38Q-43-2-46-10Z');
const FISHER_OUTLINE = new Path2D('M-34-11Q-34-24-28-24T-22-11ZM-28-35a5 5 0 1 0 .01 0Z' +
  'M-37-32L-28-40L-19-32Z');
const ROD_OUTLINE = new Path2D('M-25-16Q-16-36 0-38V0');

/** Below this length in pixels a shark's fins blur, and a triangle shows its heading better. */
const SHORTEST_FINNED_SHARK = 16;

class Pen {
  constructor(context, palette) {
    this.context = context;
    this.palette = palette;
  }

  /** Runs `draw` with these context properties, and undoes whatever it changes. */
  styled(style, draw) {
    this.context.save();
    Object.assign(this.context, {lineCap: 'round', lineJoin: 'round'}, style);
    draw(this.context);
    this.context.restore();
  }

  box(x, y, width, height, colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  tint({x, y}, side, colour, opacity) {
    this.styled({globalAlpha: this.context.globalAlpha * opacity},
      () => this.box(x - side / 2, y - side / 2, side, side, colour));
  }

  /** A tinted square with a border. */
  frame({x, y}, side, colour) {
    this.tint({x, y}, side, colour, 0.14);
    this.styled({strokeStyle: colour, lineWidth: 2},
      context => context.strokeRect(x - side / 2, y - side / 2, side, side));
  }

  ring({x, y}, radius, colour, lineWidth) {
    this.styled({strokeStyle: colour, lineWidth}, context => {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.stroke();
    });
  }

  line(points, colour, lineWidth, dashes = []) {
    this.styled({strokeStyle: colour, lineWidth}, context => {
      context.setLineDash(dashes);
      context.beginPath();
      points.forEach(({x, y}) => context.lineTo(x, y));
      context.stroke();
    });
  }

  arrow(points, colour, lineWidth, dashes) {
    const [before, tip] = points.slice(-2);
    this.line(points, colour, lineWidth, dashes);
    this.shape(DART_OUTLINE, tip, 4 * lineWidth, colour,
      Math.atan2(tip.y - before.y, tip.x - before.x));
  }

  diamond(point, length, colour) {
    this.shape(DIAMOND_OUTLINE, point, length, colour, 0);
  }

  shape(outline, {x, y}, length, colour, angle) {
    const {context} = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(length, length);
    context.fillStyle = colour;
    context.fill(outline);
    context.restore();
  }

  text(text, {x, y}, size, colour, weight = 400) {
    const {context} = this;
    context.font = `${weight} ${size}px ${this.palette.font}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }

  /** Text on a plate, which keeps it readable over whatever lies below. */
  tag(text, point, size, colour, plateColour) {
    this.context.font = `700 ${size}px ${this.palette.font}`;
    const reach = Math.max(0.1, this.context.measureText(text).width / 2 - size / 3);
    const ends = [-reach, reach].map(offset => ({x: point.x + offset, y: point.y - 0.5}));
    this.line(ends, plateColour, size * 1.3);
    this.text(text, point, size, colour, 700);
  }

  shark(point, length, heading, colour) {
    if (length < SHORTEST_FINNED_SHARK) {
      this.shape(DART_OUTLINE, point, length, colour, Math.atan2(heading.row, heading.col));
      return;
    }
    this.asShark(point, length, heading, context => {
      context.fillStyle = colour;
      context.fill(SHARK_OUTLINE);
      context.fillStyle = this.palette.onShark;
      context.fill(SHARK_EYE);
    });
  }

  ghost(point, length, heading, colour) {
    this.asShark(point, length, heading, context => {
      context.strokeStyle = context.fillStyle = colour;
      context.lineWidth = 1.2 / length;
      context.setLineDash([3 / length, 3 / length]);
      context.stroke(SHARK_OUTLINE);
      context.globalAlpha = 0.14;
      context.fill(SHARK_OUTLINE);
    });
  }

  asShark({x, y}, length, heading, draw) {
    this.styled({}, context => {
      context.translate(x, y);
      context.rotate(Math.atan2(heading.row, heading.col));
      context.scale(length, heading.col < 0 ? -length : length);  // Never belly up.
      draw(context);
    });
  }

  /** A boat whose fishing line enters the water at this point. */
  fisher({x, y}) {
    this.styled({strokeStyle: this.palette.muted, lineWidth: 1.5}, context => {
      context.translate(x, y);
      context.stroke(ROD_OUTLINE);
      context.fillStyle = this.palette.muted;
      context.fill(BOAT_OUTLINE);
      context.fillStyle = this.palette.text;
      context.fill(FISHER_OUTLINE);
    });
  }
}
