import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { campaign } from '../../src/games/campaign/files/game';
import { holder } from '../../src/games/campaign/files/holder';
import { readSoundPack } from '../../src/games/campaign/files/read';
import { journalOf } from '../../src/games/campaign/words/journal';
import { innerSave, withInner } from '../../src/saves/inner';
import { eventsOf } from '../../src/saves/match';
import { openSave } from '../../src/saves/openSave';
import { readSaveOf } from '../../src/saves/readFile';
import { after, playedOn, WITHDRAW } from '../support/campaignMatches';

const sample = (name: string) => readSaveOf(campaign, readFileSync(`tests/saves/campaign/${name}.json`));

test('an operation saved in its second battle opens, with its pack and notes, and plays to an ending', () => {
  const story = sample('story');
  expect(story.save.inner).toMatchObject([{ number: 1, save: { notes: [{ at: 12 }] } }, { number: 2 }]);
  expect(readSoundPack(JSON.stringify(story.pack)).ignored).toEqual([]);
  const battle = after(openSave(holder.game, innerSave(story.save, 2)!), WITHDRAW);
  const { state } = playedOn(after(withInner(story, 2, battle.save), holder.conclusion(battle)!));
  expect(state.phase).toBe('over');
});

test('a GM’s campaign opens as it ended, with the battle that was overruled', () => {
  const { pack, state, save } = sample('gm');
  expect(state).toMatchObject({ fallen: ['Cor'], level: 1, battles: [{ won: true }], ending: { title: 'Bread' } });
  expect(save.inner).toHaveLength(1);
  expect(journalOf(pack, eventsOf(save.record), []).map(({ title }) => title)).toEqual(['The mill', 'Bread']);
});
