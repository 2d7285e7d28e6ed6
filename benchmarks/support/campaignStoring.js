// Bundled by `built.js`, and run in the page: the game's own store and storage, with no screen.
import { campaign } from '../../src/games/campaign/files/game';
import { awaitedIn, innerSave } from '../../src/saves/inner';
import { readSaveOf } from '../../src/saves/readFile';
import { cutBack } from '../../src/saves/undo';
import { whenSaved } from '../../src/store/autosave';
import { openInner } from '../../src/store/innerMatch';
import { give } from '../../src/store/match/commands';
import { openMatch } from '../../src/store/openMatch';

/** Once the match is stored: `next` gives one more of these commands again, and `size` counts what that wrote. */
async function player(store, entries) {
  await whenSaved();
  const { put } = IDBObjectStore.prototype;
  const [left, written] = [[...entries], []];
  function watchedPut(value, key) {
    written.push(value);
    return put.call(this, value, key);
  }
  async function next() {
    const { decision, command } = left.shift();
    IDBObjectStore.prototype.put = watchedPut;
    const start = performance.now();
    if (give(store, decision, [command]) === 0) throw new Error(`Decision ${decision} was refused.`);
    await whenSaved();
    IDBObjectStore.prototype.put = put;
    return performance.now() - start;
  }
  return { count: entries.length, next, size: () => JSON.stringify(written.splice(0)).length };
}

/** Goes back to decision `from` of the story, to play `count` more: of the battle, if it waits on one there. */
export function playerFrom(text, from, count) {
  const whole = readSaveOf(campaign, text);
  const story = cutBack(whole, whole.save.record.slice(0, from));
  const battle = awaitedIn(story);
  if (battle === null) return player(openMatch(story), whole.save.record.slice(from, from + count));
  const inner = story.save.inner.filter(({ number }) => number !== battle);
  const store = openInner({ ...story, save: { ...story.save, inner } }, undefined, battle);
  return player(store, innerSave(whole.save, battle).record.slice(1, 1 + count));
}
