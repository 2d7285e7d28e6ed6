import { dirname, relative, resolve } from 'node:path';
import { ROOT } from './run.js';

/** Each may import those before it. */
const LAYERS = ['engine', 'saves', 'sim', 'store', 'ui', 'games', 'app'];
/** The folders of a game that have no screen. */
const HEADLESS = ['bots', 'files', 'trials', 'words'];
/** @type {Record<string, string | undefined>} */
const BUILDS_ON = { campaign: 'ironsprue' };

/** @param {string} path */
function placeOf(path) {
  const [top, layer = '', home, folder = ''] = relative(ROOT, path).split(/[\\/]/);
  if (top === 'rules') return { layer: 'engine', game: layer === 'maps' ? undefined : layer, headless: true };
  if (top !== 'src') return null;
  const game = (layer === 'engine' && home !== 'core') || layer === 'games' ? home : undefined;
  const headless = layer === 'games' ? HEADLESS.includes(folder) : !['store', 'ui', 'app'].includes(layer);
  return { layer, game, headless };
}

/**
 * @param {string} importer
 * @param {string} imported
 * @returns {string | null}
 */
function faultOf(importer, imported) {
  const [from, to] = [placeOf(importer), placeOf(imported)];
  if (!from || !to) return null;
  const isAbove = to.layer === 'cli' || LAYERS.indexOf(to.layer) > LAYERS.indexOf(from.layer);
  if (from.layer !== 'cli' && isAbove) return `Imports run one way: ${LAYERS.join(' ← ')}. Nothing imports cli.`;
  if (from.headless && !to.headless) return 'The command line runs this file, so it imports only what has no screen.';
  if (to.game === undefined || to.game === from.game || from.layer === 'app' || from.layer === 'cli') return null;
  if (from.game === undefined) return 'Shared code imports no game. Hand it what it needs.';
  return BUILDS_ON[from.game] === to.game ? null : 'No game imports another. Move what they share down.';
}

/**
 * The lint rule that holds src to its layers. It follows types, `import()` and workers' addresses too.
 * @type {import('eslint').Rule.RuleModule}
 */
export const importDirections = {
  create(context) {
    /** @param {import('eslint').Rule.Node & { value?: unknown }} node */
    function check(node) {
      if (typeof node.value !== 'string' || !node.value.startsWith('.')) return;
      const message = faultOf(context.filename, resolve(dirname(context.filename), node.value));
      if (message) context.report({ node, message });
    }
    return { 'Literal.source': check, 'NewExpression[callee.name=URL] > Literal': check };
  },
};
