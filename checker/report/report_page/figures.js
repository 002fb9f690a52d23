// Draws the trees, graphs, grids and points of an input as SVG. All text goes in as text nodes.
/* global byId, element */
/* exported showFigures */
'use strict';

const VERTEX_RADIUS = 15;
const TREE_GAP = {x: 56, y: 76};
const CELL = 30;
const PLOT_SIDE = 300;
const MARGIN = 48;
const MOST_POINTS_LABELLED = 12;
const LETTER = {width: 9, height: 16};
const SMALLEST_SCALE = 0.75;

function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function label({x, y}, text, kind = '') {
  return svgElement('text', {x, y, class: kind}, text);
}

function widthOf(text) {
  return LETTER.width * text.length;
}

/** The point that lies `distance` from `from`, on the way to `to`. */
function towards(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return {x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share};
}

function neighboursOf(vertex, edges) {
  return edges.flatMap(({from, to}) => (from === vertex ? [to] : to === vertex ? [from] : []));
}

/** Leaves stand side by side, and each parent above the middle of its children. */
function treePlaces(root, edges) {
  const places = new Map();
  const gap = Math.max(TREE_GAP.x, ...edges.map(({weight}) => widthOf(weight) + 10));
  let leaves = 0;
  const place = (vertex, parent, depth) => {
    const below = neighboursOf(vertex, edges).filter(other => other !== parent)
      .map(child => place(child, vertex, depth + 1));
    const x = below.length > 0 ? (below[0] + below.at(-1)) / 2 : gap * leaves++;
    places.set(vertex, {x, y: TREE_GAP.y * depth});
    return x;
  };
  place(root, null, 0);
  return places;
}

/** On a circle no edge runs through a vertex, and depth-first order keeps neighbours close. */
function circlePlaces(vertices, edges) {
  const order = new Set();
  const visit = vertex => {
    if (order.has(vertex)) return;
    order.add(vertex);
    neighboursOf(vertex, edges).forEach(visit);
  };
  vertices.forEach(visit);
  const longest = Math.max(0, ...edges.map(({weight}) => widthOf(weight)));
  const roomForWeights = longest > 0 ? Math.min(PLOT_SIDE, 2 * longest + 12 * edges.length) : 0;
  const radius = Math.max(60, 14 * order.size, roomForWeights);
  return new Map([...order].map((vertex, index) => {
    const angle = 2 * Math.PI * index / order.size;
    return [vertex, {x: -radius * Math.cos(angle), y: -radius * Math.sin(angle)}];
  }));
}

/** `rank` counts the earlier edges between the same vertices, from which this one bends away. */
function curveOf(start, end, rank, bendsLeft) {
  if (start === end) {
    const reach = 2.2 * VERTEX_RADIUS + 12 * rank;
    const side = Math.sign(start.y) || -1;
    const [left, right] = [-1, 1].map(
      sign => ({x: start.x + sign * reach, y: start.y + side * 1.4 * reach}));
    return {controls: [left, right], middle: {x: start.x, y: start.y + side * 1.15 * reach}};
  }
  const bend = Math.ceil(rank / 2) * 34 * ((rank % 2 === 0) === bendsLeft ? 1 : -1);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const at = (share, offset) => ({
    x: start.x + (end.x - start.x) * share + (start.y - end.y) / length * offset,
    y: start.y + (end.y - start.y) * share + (end.x - start.x) / length * offset,
  });
  // Off the middle, since edges across a circle meet there.
  return {controls: [at(0.3, bend), at(0.7, bend)], middle: at(0.42, 0.75 * bend)};
}

/** Edges fan out from a parent, so a weight has most room just above the child. */
function aboveChild(one, other) {
  const child = one.y > other.y ? one : other;
  return {x: child.x, y: child.y - VERTEX_RADIUS - LETTER.height};
}

function drawEdge({from, to, weight}, rank, places, isDirected, isTree) {
  const ends = [places.get(from), places.get(to)];
  const {controls, middle} = curveOf(...ends, rank, from < to);
  const start = towards(places.get(from), controls[0], VERTEX_RADIUS);
  const end = towards(places.get(to), controls[1], VERTEX_RADIUS + (isDirected ? 2 : 0));
  const [first, ...rest] = [start, ...controls, end].map(({x, y}) => `${x} ${y}`);
  const path = svgElement('path', {d: `M${first} C${rest.join(' ')}`, class: 'edge'});
  if (isDirected) path.setAttribute('marker-end', 'url(#arrow)');
  return weight ? [path, label(isTree ? aboveChild(...ends) : middle, weight, 'weight')] : [path];
}

function drawGraph({rows, first_vertex: first, vertices: count, root, is_directed: isDirected}) {
  const edges = rows.map(
    ([from, to, ...weights]) => ({from: Number(from), to: Number(to), weight: weights.join(' ')}));
  const vertices = Array.from({length: count}, (_, index) => first + index);
  const places = root === null ? circlePlaces(vertices, edges) : treePlaces(root, edges);
  const joinAlike = (one, other) => one.from + one.to === other.from + other.to &&
    [one.from, one.to].includes(other.from);
  const drawn = edges.map((edge, index) => drawEdge(
    edge, edges.slice(0, index).filter(other => joinAlike(edge, other)).length, places,
    isDirected, root !== null));
  return [
    // The weights come last, so that no edge strikes one out.
    ...drawn.map(([path]) => path),
    ...drawn.flatMap(parts => parts.slice(1)),
    ...[...places].flatMap(([vertex, place]) => [
      svgElement('circle', {cx: place.x, cy: place.y, r: VERTEX_RADIUS, class: 'vertex'}),
      label(place, String(vertex)),
    ]),
  ];
}

function drawGrid({rows}) {
  const cells = rows.flat();
  const width = Math.max(CELL, 12 + 9 * Math.max(...cells.map(cell => cell.length)));
  const centre = (row, column) => ({x: (column + 0.5) * width, y: (row + 0.5) * CELL});
  const kinds = [...new Set(cells)].filter(cell => !'.0'.includes(cell)).sort();
  const shade = cell => (kinds.includes(cell) ? 0.4 * (kinds.indexOf(cell) + 1) / kinds.length : 0);
  return [
    ...rows[0].map((_, column) => label(centre(-1, column), String(column + 1), 'axis')),
    ...rows.flatMap((line, row) => [
      label({...centre(row, 0), x: -CELL / 2}, String(row + 1), 'axis'),
      ...line.flatMap((cell, column) => [
        svgElement('rect', {x: column * width, y: row * CELL, width, height: CELL, class: 'cell',
          'fill-opacity': shade(cell)}),
        label(centre(row, column), cell),
      ]),
    ]),
  ];
}

/** Both axes have one scale, so that angles are true. */
function drawPoints({rows}) {
  const [xs, ys] = [0, 1].map(axis => rows.map(row => Number(row[axis])));
  const span = values => Math.max(...values) - Math.min(...values);
  const scale = PLOT_SIDE / Math.max(span(xs), span(ys), 4);
  const counts = new Map();
  for (const row of rows) counts.set(row.join(', '), (counts.get(row.join(', ')) || 0) + 1);
  const boxes = [];
  const fromTheTop = ([one], [other]) => other.split(', ')[1] - one.split(', ')[1];
  return [...counts].sort(fromTheTop).flatMap(([name, count]) => {
    const [x, y] = name.split(', ').map(Number);
    const place = {x: (x - Math.min(...xs)) * scale, y: (Math.max(...ys) - y) * scale};
    const caption = `(${name})${count > 1 ? ` ×${count}` : ''}`;
    const dot = svgElement('circle', {cx: place.x, cy: place.y, r: 5, class: 'point'},
      svgElement('title', {}, caption));
    if (counts.size > MOST_POINTS_LABELLED) return [dot];
    // A caption stands to the right of its point, and moves down until it is clear of the others.
    const box = {x: place.x + 10 + widthOf(caption) / 2, y: place.y, width: widthOf(caption)};
    const meets = other => Math.abs(other.y - box.y) < LETTER.height &&
      Math.abs(other.x - box.x) < (other.width + box.width) / 2;
    while (boxes.some(meets)) box.y += 2;
    boxes.push(box);
    const leader = svgElement(
      'path', {d: `M${place.x} ${place.y} L${place.x + 10} ${box.y}`, class: 'edge'});
    return [leader, dot, label(box, caption, 'weight')];
  });
}

function showFigures(figures) {
  byId('figures').hidden = figures.length === 0;
  for (const figure of figures) {
    const draw = {grid: drawGrid, points: drawPoints}[figure.kind] || drawGraph;
    const svg = svgElement('svg', {role: 'img', 'aria-label': figure.caption}, ...draw(figure));
    byId('figures').append(
      element('figure', element('h2', figure.caption), element('div', svg)));
    const {x, y, width, height} = svg.getBBox();
    svg.setAttribute('viewBox',
      [x - MARGIN / 4, y - MARGIN / 4, width + MARGIN / 2, height + MARGIN / 2].join(' '));
    svg.setAttribute('width', width + MARGIN / 2);
    svg.style.minWidth = `${SMALLEST_SCALE * (width + MARGIN / 2)}px`;
  }
}
