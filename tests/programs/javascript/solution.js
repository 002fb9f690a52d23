// A correct solution. Tests derive wrong ones from it by replacing pieces of its text.
'use strict';

const numbers = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
const [rows, cols, count] = numbers;
let sea = new Map();
for (let i = 0; i < count; i++) {
  const [row, col, speed, dir, size] = numbers.slice(3 + 5 * i, 8 + 5 * i);
  sea.set((row - 1) * cols + col - 1, {speed, dir, size});
}

let total = 0;
for (let fisher = 0; fisher < cols; fisher++) {
  for (let cell = fisher; cell < rows * cols; cell += cols) {
    if (!sea.has(cell)) continue;
    total += sea.get(cell).size;
    sea.delete(cell);
    break;
  }
  const moved = new Map();
  for (const [cell, s] of sea) {
    const row = Math.floor(cell / cols);
    const col = cell % cols;
    const vertical = s.dir <= 2;
    const [from, last] = vertical ? [row, rows - 1] : [col, cols - 1];
    const phase = ((s.dir === 2 || s.dir === 3 ? from : 2 * last - from) + s.speed) % (2 * last);
    const forward = phase < last;
    const to = forward ? phase : 2 * last - phase;
    s.dir = vertical ? (forward ? 2 : 1) : (forward ? 3 : 4);
    const target = vertical ? to * cols + col : row * cols + to;
    if (!moved.has(target) || moved.get(target).size < s.size) moved.set(target, s);
  }
  sea = moved;
}
// BEFORE THE ANSWER
console.log(String(total));
