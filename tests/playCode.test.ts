import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { playCodeOf } from '../scripts/playCode.js';

function codeOf(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'ironsprue-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries({ 'engine/core/dice.ts': 'one\ntwo\n', ...files })) {
    mkdirSync(dirname(join(root, 'src', path)), { recursive: true });
    writeFileSync(join(root, 'src', path), text);
  }
  return playCodeOf(root);
}

test.each(['engine/core/dice.ts', 'sim/tally.ts', 'games/new/bots/weights.json', 'games/new/trials/measures.ts'])(
  'the play code changes with %s',
  (path) => expect(codeOf({ [path]: 'a' })).not.toBe(codeOf({ [path]: 'b' })),
);

test('the play code stays the same for a change to a screen, or to line endings', () => {
  const changes = { 'engine/core/dice.ts': 'one\r\ntwo\r\n', 'ui/kit/Button.tsx': '', 'games/new/lab/Lab.tsx': '' };
  expect(codeOf(changes)).toBe(codeOf({}));
});
