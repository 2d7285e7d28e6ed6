import { bundleIronsprue } from './bundle.js';
import { install } from './install.js';
import { ROOT } from './run.js';

install();
// Whatever the shell says, players get React's production build.
process.env.NODE_ENV = 'production';
const { build } = await import('vite');
await build({ root: ROOT, logLevel: 'warn' });
await bundleIronsprue('dist-cli');
