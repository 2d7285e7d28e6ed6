import { bundleCommand } from './bundle.js';
import { install } from './install.js';

const FOLDER = 'dist-soak';

install();
await bundleCommand('soak', FOLDER);
await import(new URL(`../${FOLDER}/soak.js`, import.meta.url).href);
