// Records a generator's calls of Math.random (see native/wire.hpp). Node cannot seed Math.random,
// so it is replaced with a stream from the case's seed. This file is loaded with --require, and a
// warm host calls bycatchRecord for each case.
'use strict';

const fs = require('fs');
const path = require('path');

const INSTRUCTIONS_FILE = path.resolve('attached-0');
const WORD_BYTES = 8;
const PLAIN = 0; // The task that records nothing.
const [NATURAL, ANYWHERE, LOWEST, HIGHEST, EITHER_END, , REPEATED, POWERS, MAGNITUDES] =
  Array(9).keys();
const FLOAT_STEPS = 2 ** 53;
const SITE_DEPTH = 4;
const GOLDEN_RATIO_32 = 0x9E3779B9;
// Stack frames from this folder are the recorder's or the host's, and are no part of a site.
const OUR_FOLDER = path.resolve(__dirname, '../..');

function scramble(number) {
  const once = Math.imul(number ^ (number >>> 16), 0x85EBCA6B);
  const twice = Math.imul(once ^ (once >>> 13), 0xC2B2AE35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** A function that returns reals in [0, 1). */
function seeded(seed) {
  let state = scramble(seed);
  const next = () => scramble(state = (state + GOLDEN_RATIO_32) | 0);
  return () => (next() * 2 ** 21 + (next() >>> 11)) / FLOAT_STEPS;
}

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Identifies the drawing call and its callers, since a helper may serve many places. */
function currentSite() {
  const {prepareStackTrace} = Error;
  Error.prepareStackTrace = (error, frames) => frames;
  const frames = new Error().stack;
  Error.prepareStackTrace = prepareStackTrace;
  const isUsers = (file) => file && !file.startsWith('node:') && !file.startsWith(OUR_FOLDER);
  const calls = frames.filter((frame) => isUsers(frame.getFileName())).slice(0, SITE_DEPTH)
    .map((frame) => scramble(frame.getLineNumber()) ^ frame.getColumnNumber());
  // Every depth of a recursion is the same site.
  return [...new Set(calls)].reduce((site, call) => scramble(site ^ call), 0);
}

/** The instructions for one run, and its choices. Every range here starts at zero. */
class Tape {
  constructor() {
    const instructions = fs.readFileSync(INSTRUCTIONS_FILE);
    let at = 0;
    const take = () => Number(instructions.readBigInt64LE((at += WORD_BYTES) - WORD_BYTES));
    const recording = take() !== PLAIN;
    this.seed = take();
    this.mostChoices = take();
    this.otherwise = [take(), take()];
    this.biases = new Map();
    for (let left = take(); left > 0; left--) this.biases.set(take(), [take(), take()]);
    this.forcedChoices = new Map();
    for (let left = take(); left > 0; left--) {
      const site = take();
      if (!this.forcedChoices.has(site)) this.forcedChoices.set(site, []);
      this.forcedChoices.get(site).push(take());
    }
    for (const forced of this.forcedChoices.values()) forced.reverse();
    this.record = recording ? fs.openSync(instructions.subarray(at), 'w') : null;
    this.made = 0;
    this.last = new Map();
    this.natural = seeded(this.seed);
    this.random = seeded(~this.seed);
  }

  between(low, high) {
    return low + Math.floor(this.random() * (high - low + 1));
  }

  /** Mirrors Chooser::wanted in generator/choices/chooser.cpp. */
  wanted(site, high, natural) {
    const forced = this.forcedChoices.get(site);
    if (forced && forced.length > 0) return clamp(forced.pop(), 0, high);
    const [kind, spread] = this.biases.get(site) || this.otherwise;
    if (kind === ANYWHERE || this.made > this.mostChoices / 3) return this.between(0, high);
    if (kind === NATURAL) return natural;
    if (kind === REPEATED) return Math.min(this.last.get(site) ?? natural, high);
    if (kind === POWERS || kind === MAGNITUDES) {
      const power = 2 ** this.between(0, high.toString(2).length);
      if (kind === MAGNITUDES) return Math.min(this.between(0, power), high);
      return clamp(power + this.between(-spread, spread), 0, high);
    }
    const end = kind === EITHER_END ? [LOWEST, HIGHEST][this.between(0, 1)] : kind;
    const offset = this.between(0, Math.min(spread, high));
    return end === HIGHEST ? high - offset : offset;
  }

  choose(high, natural) {
    if (this.record === null) return natural;
    const site = currentSite();
    const value = this.wanted(site, high, natural);
    if (++this.made > this.mostChoices) throw new Error('The script is spent');
    this.last.set(site, value);
    fs.writeSync(this.record, new BigInt64Array([site, 0, high, value].map(BigInt)));
    return value;
  }
}

let current = null;

function record(scope) {
  if (current !== null && current.record !== null) fs.closeSync(current.record);
  current = null;
  const tape = () => current || (current = new Tape());
  const fraction = () => tape().choose(FLOAT_STEPS - 1, tape().natural() * FLOAT_STEPS);
  scope.Math.random = () => fraction() / FLOAT_STEPS;
  // Replaces `Math.random() * size` where that is rounded down, so that the range is recorded.
  scope.Math.bycatchScaled = (size) => {
    if (!(size > 0 && size <= FLOAT_STEPS)) return scope.Math.random() * size;
    return tape().choose(Math.ceil(size) - 1, Math.floor(tape().natural() * size));
  };
  // A program may seed its own generator from the clock. Each read advances it by a millisecond.
  let looks = 0;
  scope.Date.now = () => tape().seed * 1000 + ++looks;
}

global.bycatchRecord = record;
record(global);
