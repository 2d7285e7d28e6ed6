import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ironsprue } from '../../src/cli/program';
import type { Terminal } from '../../src/cli/terminal';

export async function captured(program: (terminal: Terminal) => Promise<number>) {
  const printed = { out: '', err: '' };
  const code = await program({ out: (text) => (printed.out += text), err: (text) => (printed.err += text) });
  return { code, ...printed };
}

/** Calls `ironsprue` in this process, with no built game to serve. */
export const call = (...args: string[]) => captured((terminal) => ironsprue(args, terminal, scratch()));

/** A folder that goes when the test ends. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'ironsprue-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function fileOf(content: string | Uint8Array, name = 'file.json'): string {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}
