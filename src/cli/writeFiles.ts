import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';

export interface Output {
  path: string;
  content: Uint8Array | string;
}

function holds({ path, content }: Output): boolean {
  const [stats, bytes] = [statSync(path), Buffer.from(content)];
  return stats.isFile() && stats.size === bytes.length && readFileSync(path).equals(bytes);
}

function write({ path, content }: Output): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Why a file could not be written, as far as that shows without trying. */
function obstacleTo(path: string): string | null {
  let nearest = path;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  const isFolder = statSync(nearest).isDirectory();
  if (nearest === path && isFolder) return `${path} is a folder, not a file.`;
  if (nearest !== path && !isFolder) return `${nearest} is a file, not a folder.`;
  try {
    accessSync(nearest, constants.W_OK);
    return null;
  } catch {
    return `You are not allowed to write to ${nearest}.`;
  }
}

/** Throws if `writeBeside` could not write there, so that a long run need not be played to learn it. */
export function checkWritable(wanted: string | undefined): void {
  const obstacle =
    wanted !== undefined && obstacleTo(existsSync(wanted) && statSync(wanted).isFile() ? `${wanted}-2` : wanted);
  if (obstacle) throw new Error(`${obstacle} No game was played.`);
}

/** Writes none of the files if one is in the way: a file that holds something else is, unless `force` is set. */
export function writeAll(outputs: readonly Output[], force: boolean): void {
  const wanted = outputs.filter((output) => !existsSync(output.path) || !holds(output));
  const obstacles = new Set(wanted.flatMap(({ path }) => obstacleTo(path) ?? []));
  if (obstacles.size > 0) throw new Error([...obstacles, 'Nothing was written.'].join('\n'));
  const taken = wanted.filter(({ path }) => existsSync(path));
  if (taken.length > 0 && !force) {
    const lines = taken.map(({ path }) => `${path} already exists, and differs from what would be written.`);
    throw new Error(
      [...lines, 'Nothing was written. Export to another place, or add --force to overwrite.'].join('\n'),
    );
  }
  wanted.forEach(write);
}

/** Writes a file, as `name-2.json` if `name.json` holds something else, and gives its path. */
export function writeBeside(wanted: string, content: string): string {
  const { dir, name, ext } = parse(wanted);
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? wanted : join(dir, `${name}-${copy}${ext}`);
    if (!existsSync(path)) write({ path, content });
    else if (!holds({ path, content })) continue;
    return path;
  }
}
