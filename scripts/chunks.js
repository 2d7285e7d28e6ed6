// Left to itself, the bundler makes a script for each set of screens that share some code. A table then loads dozens of
// tiny ones, which gzip badly. So all that a game's Home needs is kept together, and so is the rest of its table.

/** @typedef {{ getModuleInfo: (id: string) => { importers: string[] } | null }} Graph */

const SCREEN = /src\/games\/(\w+)\/(Frame|home\/Home|table\/Playing)\.tsx$/;

/**
 * The script that a module goes in, by the screens that import it. With null, the bundler decides.
 * @param {string} id
 * @param {Graph} graph
 * @returns {string | null}
 */
function chunkOf(id, graph) {
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  const all = [...importers].map((each) => each.replaceAll('\\', '/'));
  // The campaign builds on the other games' code, and takes their scripts as they are, so that it costs them nothing.
  const others = all.filter((path) => !path.includes('/src/games/campaign/'));
  const paths = others.some((path) => path.includes('/src/games/')) ? others : all;
  const screens = paths.map((path) => SCREEN.exec(path)).filter((match) => match !== null);
  const games = [...new Set(screens.map((match) => match[1]))].sort();
  const [game, other] = games;
  const stage = screens.every((match) => match[2] === 'table/Playing') ? 'table' : 'home';
  // What only some games share has a script of its own, which the others need not fetch.
  if (other) return `${games.join('-')}-shared-${stage}`;
  // What another game uses elsewhere stays out of this game's scripts, which that one would otherwise have to fetch.
  const alone = paths.every((path) => !path.includes('/src/games/') || path.includes(`/src/games/${game}/`));
  return game && alone ? `${game}-${stage}` : null;
}

export const CHUNK_GROUPS = [
  { name: 'app', tags: /** @type {['$initial']} */ (['$initial']) },
  // Every table has a menu and a legend.
  { name: 'menus', test: /@radix-ui[\\/]react-(menu|dropdown-menu|popover|roving-focus|collection)[\\/]/ },
  // These libraries are imported through an index, so parts of them seem to be wanted by screens that do not use them.
  { name: chunkOf, debugName: 'by screen', test: (/** @type {string} */ id) => !/radix-ui|@exodus/.test(id) },
];
