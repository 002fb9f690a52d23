// Loaded into every Node that bycatch starts, to make it behave as when the user runs it.
'use strict';

// To a file or a terminal Node writes at once. To a pipe it writes later, and so process.exit()
// would cut the output short.
for (const stream of [process.stdout, process.stderr]) {
  if (stream._handle && stream._handle.setBlocking) stream._handle.setBlocking(true);
}

// A copy of the script runs, so a module that is not found near the copy is sought near the source.
const sourceFolder = process.env.BYCATCH_SOURCE_FOLDER;
if (sourceFolder) {
  const Module = require('module');
  const resolve = Module._resolveFilename;
  Module._resolveFilename = (request, parent, isMain, options) => {
    try {
      return resolve.call(Module, request, parent, isMain, options);
    } catch (error) {
      return resolve.call(Module, request, parent, isMain, {paths: [sourceFolder]});
    }
  };
}
