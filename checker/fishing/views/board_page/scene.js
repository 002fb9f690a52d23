// Turns the recorded courses into scenes: all that happens to each shark in one second.
/* exported HEADINGS, FEW_SHARKS, buildScene, findDifferences, leavesGrid, routeOf, sameCell */
'use strict';

const HEADINGS = {
  1: {name: 'up', row: -1, col: 0},
  2: {name: 'down', row: 1, col: 0},
  3: {name: 'right', row: 0, col: 1},
  4: {name: 'left', row: 0, col: -1},
};

/** Up to this many sharks each get a colour and a drawn route; more would be a tangle. */
const FEW_SHARKS = 8;

function sameCell(a, b) {
  return a.row === b.row && a.col === b.col;
}

function isOnGrid(board, {row, col}) {
  return row >= 1 && row <= board.rows && col >= 1 && col <= board.cols;
}

/** Unpacks [id, row, col, dir, id, ...] into a map from id to pose. */
function posesOf(record) {
  const poses = new Map();
  const flat = record ? record.sharks : [];
  for (let i = 0; i < flat.length; i += 4) {
    poses.set(flat[i], {row: flat[i + 1], col: flat[i + 2], heading: HEADINGS[flat[i + 3]]});
  }
  return poses;
}

/** Whether a shark is ever off the grid, as it can be in a mistaken course. */
function leavesGrid(board, course) {
  return course.seconds.some(({sharks}) => sharks.some(
    (_, i) => i % 4 === 0 && !isOnGrid(board, {row: sharks[i + 1], col: sharks[i + 2]})));
}

/**
 * A shark's `to` is where the next second finds it, or (without a heading) where it is eaten.
 * It is undefined for a shark that is caught or lost, and for survivors of the last second.
 */
function buildScene(board, course, second) {
  // A mistaken course may stop before the right one does.
  const record = course.seconds[second - 1] ||
    {sharks: [], caught: [], bounced: [], meals: [], total: course.total};
  const destinations = posesOf(course.seconds[second]);
  const caught = new Set(record.caught);
  const bounced = new Set(record.bounced);
  const meals = record.meals.map(([eater, eaten, row, col]) => ({eater, eaten, row, col}));
  const mealOf = new Map(meals.map(meal => [meal.eaten, meal]));

  const sharks = new Map();
  for (const [id, from] of posesOf(record)) {
    sharks.set(id, {
      id,
      size: board.sizes[id],
      speed: board.speeds[id],
      from,
      to: destinations.get(id) || mealOf.get(id),
      caught: caught.has(id),
      bounced: bounced.has(id),
      eaten: mealOf.has(id),
    });
  }
  return {second, sharks, meals, total: record.total, isLast: second >= course.seconds.length};
}

function samePose(a, b) {
  return a && b ? sameCell(a, b) && a.heading === b.heading : a === b;
}

/** The ids of the sharks that do not fare alike in two scenes; those caught come first. */
function findDifferences(right, mistaken) {
  const inCatch = [];
  const inSwim = [];
  for (const id of new Set([...right.sharks.keys(), ...mistaken.sharks.keys()])) {
    const a = right.sharks.get(id) || {caught: false};
    const b = mistaken.sharks.get(id) || {caught: false};
    if (a.caught !== b.caught) inCatch.push(id);
    else if (!samePose(a.from, b.from) || !samePose(a.to, b.to)) inSwim.push(id);
  }
  return inCatch.concat(inSwim);
}

/**
 * The cells at which a shark starts, turns and stops, leaving out whole laps.
 * Null if swimming by the rules does not take it to where its course says it went.
 */
function routeOf(board, {from, to, speed}) {
  if (!isOnGrid(board, from)) return null;
  const axis = from.heading.row ? 'row' : 'col';
  const length = axis === 'row' ? board.rows : board.cols;
  const route = [from];
  let position = from[axis];
  let step = from.heading[axis];
  for (let left = speed % (2 * (length - 1)); left > 0; step = -step) {
    const leg = Math.min(left, step > 0 ? length - position : position - 1);
    position += step * leg;
    left -= leg;
    route.push({...from, [axis]: position});
  }
  return sameCell(route[route.length - 1], to) ? route : null;
}
