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
const EXIT = Symbol('process.exit');

const [node, , name, ...commandLine] = process.argv;
const file = path.resolve(name);
const source = fs.readFileSync(file, 'utf8').replace(/^#!.*/, '');
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname) {${source}\n})`, {filename: file});

/** The status of the case that is running, once it has ended itself. */
let exitStatus = null;

function giveUp() {
  process.kill(process.pid, 'SIGKILL');
}

/** An object for one case, with these members and no others. */
function only(members) {
  return new Proxy(members, {get: (target, key) => (key in target ? target[key] : giveUp())});
}

function outlet(descriptor) {
  return new Writable({
    write(chunk, encoding, done) {
      for (let sent = 0; exitStatus === null && sent < chunk.length;) {
        sent += fs.writeSync(descriptor, chunk, sent);
      }
      done();
    },
  });
}

function end(status) {
  if (exitStatus === null) exitStatus = status;
}

function startCase(argument) {
  const stdin = new Readable({
    read() {
      this.push(fs.readFileSync(0));
      this.push(null);
    },
  });
  const stdout = outlet(1);
  const stderr = outlet(2);
  const ownProcess = only({
    stdin, stdout, stderr,
    argv: [node, file, ...commandLine.map((word) => (word === ARGUMENT_SLOT ? argument : word))],
    env: {...process.env},
    platform: process.platform,
    cwd: process.cwd,
    exit(status) {
      end(status || 0);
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
  const context = vm.createContext(globals);
  // A generator's recorder of choices, which is loaded before the host.
  if (global.bycatchRecord) global.bycatchRecord(vm.runInContext('this', context));
  script.runInContext(context)(ownModule.exports, ownRequire, ownModule, file, process.cwd());
}

function reply(status) {
  fs.writeSync(REPLIES, Buffer.from(new BigInt64Array([BigInt(status << 8), 0n, 0n, 0n]).buffer));
}

/** With no timers to wait for, a case is over once its streams and promises have run dry. */
function serveNext() {
  reply((exitStatus || 0) & 0xff);
  const request = Buffer.alloc(32);
  if (fs.readSync(REQUESTS, request) === 0) return;
  exitStatus = null;
  setImmediate(serveNext);
  startCase(request.toString().replace(/\0+$/, ''));
}

process.on('uncaughtException', (error) => {
  if (error !== EXIT && exitStatus === null) fs.writeSync(2, `${error}\n`);
  end(1);
});
serveNext();
