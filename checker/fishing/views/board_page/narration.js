// Says in words what a scene shows.
/* global sameCell */
/* exported nameOf, narrate, describeCell, describeDifferences */
'use strict';

const MAX_LINES = 5;

/** A shark is named by its size, since that is the number on it. */
function nameOf(board, id) {
  return `shark ${board.sizes[id]}`;
}

function sentence(text) {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

function cellText({row, col}) {
  return `(${row},\u00a0${col})`;
}

function poseText(pose) {
  return cellText(pose) + (pose.heading ? ` facing ${pose.heading.name}` : '');
}

function catchText(board, shark) {
  return `${nameOf(board, shark.id)} at ${cellText(shark.from)}: +${shark.size}`;
}

function swimText(board, {id, speed, from, to, bounced}) {
  const name = nameOf(board, id);
  if (speed === 0 && (!to || sameCell(from, to))) return `${name} rests at ${cellText(from)}`;
  const start = `${name} swims ${speed} ${from.heading.name} from ${cellText(from)}`;
  if (!to) return start + (bounced ? ' and bounces' : '');
  return `${start}${bounced ? ', bounces' : ''} and ends at ${poseText(to)}`;
}

function mealText(board, meal) {
  return `${nameOf(board, meal.eater)} eats ${nameOf(board, meal.eaten)} at ${cellText(meal)}`;
}

/** A sentence for each item; if they are many, for the notable ones only, and a count. */
function listLines(items, toText, isNotable, count) {
  if (items.length === 0) return ['—'];
  const told = items.length <= MAX_LINES ? items : items.filter(isNotable).slice(0, MAX_LINES - 1);
  const lines = told.map(toText);
  if (told.length < items.length) lines.push(count);
  return lines.map(sentence);
}

/** The three steps of a second, as [title, lines]. */
function narrate(board, scene, spotlight) {
  const sharks = [...scene.sharks.values()];
  const caught = sharks.filter(shark => shark.caught);
  const swimmers = sharks.filter(shark => !shark.caught);
  const bounces = swimmers.filter(shark => shark.bounced).length;
  const isLit = shark => spotlight.has(shark.id);
  const involvesLit = meal => spotlight.has(meal.eater) || spotlight.has(meal.eaten);
  return [
    ['Catch', caught.length === 0 ? [`Nothing in column ${scene.second}.`] :
      listLines(caught, shark => catchText(board, shark), isLit,
        `${caught.length} sharks in all`)],
    ['Swim', listLines(swimmers, shark => swimText(board, shark), isLit,
      `${swimmers.length} sharks in all, ${bounces} with a bounce`)],
    ['Eat', listLines(scene.meals, meal => mealText(board, meal), involvesLit,
      `${scene.meals.length} sharks are eaten in all`)],
  ];
}

/** The lines of a cell's tooltip, given the sharks that start the second in it. */
function describeCell(board, scene, cell, sharks) {
  const lines = [`row ${cell.row}, column ${cell.col}`];
  for (const shark of sharks.slice(0, MAX_LINES)) {
    lines.push(`${nameOf(board, shark.id)} has speed ${shark.speed}`);
    lines.push(shark.caught ? 'it is caught' : swimText(board, shark));
  }
  const meals = scene.meals.filter(
    meal => sameCell(meal, cell) || sharks.some(shark => shark.id === meal.eaten));
  lines.push(...meals.slice(0, MAX_LINES).map(meal => mealText(board, meal)));
  return lines.map(sentence);
}

function fateText(shark, scene) {
  if (!shark) return 'is already gone';
  if (shark.caught) return `is caught at ${cellText(shark.from)}`;
  if (shark.eaten) return `is eaten at ${cellText(shark.to)}`;
  if (!shark.to && !scene.isLast) return 'vanishes';
  if (shark.to && poseText(shark.to) === poseText(shark.from)) {
    return `stays at ${poseText(shark.from)}`;
  }
  return shark.to ? `goes from ${poseText(shark.from)} to ${poseText(shark.to)}` :
    `is at ${poseText(shark.from)}`;
}

function describeDifferences(board, [right, mistaken], differences) {
  if (differences.length === 0) {
    return right.total === mistaken.total ? 'The two courses agree in this second.' :
      `The sharks fare alike, but the total is ${mistaken.total} instead of ${right.total}.`;
  }
  const [id] = differences;
  const fate = scene => fateText(scene.sharks.get(id), scene);
  const count = differences.length > 1 ? ` In all, ${differences.length} sharks differ.` : '';
  return `By the rules, ${nameOf(board, id)} ${fate(right)}.\n` +
    `With the mistake, it ${fate(mistaken)}.${count}`;
}
