import { runNode } from './run.js';

runNode('scripts/build.js');
// In this process, so that it reads the flags and stops when `npm start` does.
await import(new URL('../dist-cli/ironsprue.js', import.meta.url).href);
