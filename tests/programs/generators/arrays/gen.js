'use strict';

const pick = (low, high) => low + Math.floor(Math.random() * (high - low + 1));

const tests = pick(1, 30);
console.log(tests);
for (let test = 0; test < tests; test++) {
  const n = pick(1, 20);
  console.log(n);
  console.log(Array.from({length: n}, () => pick(1, 1000000)).join(' '));
}
