import { bundle } from './bundle.js';
import { install } from './install.js';

const FOLDER = 'dist-soak';

install();
await bundle(['src/cli/soak.ts'], FOLDER);
await import(new URL(`../${FOLDER}/soak.js`, import.meta.url).href);
