// A warm Node: host.js SCRIPT [ARGUMENT...]. Each case (see protocol.hpp) runs in a new
// context, which has its own globals and the few parts of Node that contest code uses. A script
// that reaches for another part ends the host, and gets fresh processes.
'use strict';

const {Console} = require('console');
const fs = require('fs');
const path = require('path');
const readline = require('readline');
const {Readable, Writable} = require('stream');
const vm = require('vm');

const REQUESTS = 3;
const REPLIES = 4;
const ARGUMENT_SLOT = '{bycatch-argument}';
const NOT_MODELLED = 2n;
/** Node reads a file in pieces of this size. */
const CHUNK_BYTES = 64 * 1024;
const EXIT = Symbol('process.exit');

const [node, , name, ...commandLine] = process.argv;
const file = path.resolve(name);
const source = fs.readFileSync(file, 'utf8').replace(/^#!.*/, '');
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname) {${source}\n})`, {filename: file});

/** The exit status of the current case, or null until the case exits or throws. */
let exitStatus = null;
let ownProcess = {exitCode: undefined};
/** Whether the current case has done something that needs a fresh process. */
let declined = false;
let readsUnderWay = 0;

function giveUp() {
  process.kill(process.pid, 'SIGKILL');
}

/** Wraps `members` so that any use of another property ends the host. */
function only(members) {
  const has = (target, key) => key in target || giveUp();
  return new Proxy(members, {
    has,
    get: (target, key) => has(target, key) && target[key],
    set: (target, key, value) => has(target, key) && Reflect.set(target, key, value),
    ownKeys: giveUp,
  });
}

/** Traps for Node's own globals. If they were merely missing, a script could catch the error. */
const absentGlobals = {};
const globalsOfTheLanguage = vm.runInNewContext('Object.getOwnPropertyNames(this)');
for (const key of Object.getOwnPropertyNames(global)) {
  if (globalsOfTheLanguage.includes(key) || key === 'process') continue;
  absentGlobals[key] = {get: giveUp, set: giveUp, configurable: true};
}

/** Imitates stdin from a file: the text and its end each come on a later turn of the event loop. */
function inlet() {
  const stream = new Readable({
    read() {
      readsUnderWay++;
      setImmediate(() => {
        readsUnderWay--;
        const bytes = fs.readFileSync(0);
        // With several chunks, their interleaving with the script's callbacks depends on timing.
        if (bytes.length > CHUNK_BYTES) declined = true;
        if (exitStatus === null && !declined) this.push(bytes.length > 0 ? bytes : null);
      });
    },
  });
  return Object.assign(stream, {fd: 0});
}

function outlet(descriptor) {
  return new Writable({
    write(chunk, encoding, done) {
      for (let sent = 0; exitStatus === null && sent < chunk.length;) {
        sent += fs.writeSync(descriptor, chunk, sent);
      }
      done();
    },
    final: giveUp,
    destroy: giveUp,
  });
}

function end(status) {
  if (exitStatus === null) exitStatus = status;
}

function statusAsSet() {
  const code = ownProcess.exitCode;
  if (code !== undefined && !Number.isInteger(code)) declined = true; // Versions of Node differ.
  return Number.isInteger(code) ? code : 0;
}

function startCase(argument) {
  const stdin = inlet();
  const stdout = outlet(1);
  const stderr = outlet(2);
  ownProcess = only({
    stdin, stdout, stderr,
    exitCode: undefined,
    argv: [node, file, ...commandLine.map((word) => (word === ARGUMENT_SLOT ? argument : word))],
    env: {...process.env},
    platform: process.platform,
    cwd: process.cwd,
    exit(status) {
      if (status !== undefined) ownProcess.exitCode = status;
      end(statusAsSet());
      throw EXIT;
    },
  });
  const modules = {
    fs: only({readFileSync: fs.readFileSync, existsSync: fs.existsSync}),
    path: only({...path}),
    readline: only({createInterface: readline.createInterface}),
  };
  const ownRequire = (wanted) => modules[wanted.replace(/^node:/, '')] || giveUp();
  const ownModule = {exports: {}};
  ownRequire.main = ownModule;
  const globals = {process: ownProcess, console: new Console({stdout, stderr})};
  const context = vm.createContext(Object.defineProperties(globals, absentGlobals));
  // In a generator, recorders/node/recorder.js has been loaded before the host.
  if (global.bycatchRecord) global.bycatchRecord(vm.runInContext('this', context));
  script.runInContext(context).call(
    ownModule.exports, ownModule.exports, ownRequire, ownModule, file, process.cwd());
}

function reply(status) {
  const fields = [BigInt((status & 0xff) << 8), 0n, 0n, declined ? NOT_MODELLED : 0n];
  fs.writeSync(REPLIES, Buffer.from(new BigInt64Array(fields).buffer));
}

/** Scripts have no timers here, so a case is over once its reads and promises have finished. */
function serveNext() {
  if (readsUnderWay > 0) {
    setImmediate(serveNext);
    return;
  }
  reply(exitStatus === null ? statusAsSet() : exitStatus);
  const request = Buffer.alloc(32);
  if (fs.readSync(REQUESTS, request) === 0) return;
  exitStatus = null;
  declined = false;
  setImmediate(serveNext);
  startCase(request.toString().replace(/\0+$/, ''));
}

process.on('uncaughtException', (error) => {
  if (error !== EXIT && exitStatus === null) fs.writeSync(2, `${error}\n`);
  end(1);
});
serveNext();
