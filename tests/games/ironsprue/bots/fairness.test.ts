import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { botAnswer } from '../../../../src/games/ironsprue/bots/bots';
import { type Bot, BOT_NAMES } from '../../../../src/games/ironsprue/bots/names';
import { seededDice } from '../../../../src/engine/core/dice';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import { emptyState } from '../../../../src/engine/ironsprue/model/state';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { carryOut, playOut } from '../../../../src/sim/playOut';
import { randomMatch } from '../../../../src/games/ironsprue/trials/randomMatch';
import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { contestOf } from '../../../../src/games/ironsprue/trials/contest';
import { batchOf, played } from '../trials/batches';
import { match } from '../../../support/game';
import { samplePack } from '../../../support/samplePack';
import { skirmish } from '../../../support/skirmish';

/** Plays a whole match of random builds and options. Any illegal answer throws. */
function playMatch(seed: string, bots: [Bot, Bot], heard?: (type: string) => void) {
  const { pack, begin } = randomMatch(samplePack, seededDice(`plan ${seed}`));
  const play = { pack, state: emptyState(), dice: seededDice(seed), events: [] };
  carryOut(ironsprueRules, play, begin);
  while (play.state.phase !== 'over') {
    const contest = contestOf(pack, { bot: bots[0] }, { bot: bots[1] }, play.state.results.length);
    playOut(ironsprueRules, play, contest, seed, ({ type }) => heard?.(type));
  }
  return play.state;
}

test('veteran plays any build under any options legally, and finds a use for all but the rarest commands', () => {
  const unused = new Set(
    `fire boost lockOn brace vent prepare barrage aimedShot overwatch melee charge stabilize move stand activate
     takeOverwatchShot defend pass shareDice strike grapple parry push throw`.split(/\s+/),
  );
  for (let seed = 0; seed < 30 || (unused.size > 0 && seed < 200); seed++)
    playMatch(`${seed}`, [{ name: 'veteran' }, { name: 'veteran' }], (type) => unused.delete(type));
  expect([...unused]).toEqual([]);
});

test.each(['rusher', 'holder', 'skirmisher'] as const)('%s plays any build under any options legally', (name) => {
  for (const seed of 'abc') expect(playMatch(seed, [{ name }, { name: 'veteran' }]).phase).toBe('over');
});

test('ace plays legally, and the same game each time', () => {
  const bots: [Bot, Bot] = [{ name: 'ace', budget: 60 }, { name: 'veteran' }];
  const first = playMatch('ace', bots);
  expect(first.results.length).toBeGreaterThan(0);
  expect(playMatch('ace', bots)).toEqual(first);
});

test('veteran beats random from either seat', () => {
  const bots: [Bot, Bot] = [{ name: 'veteran' }, { name: 'random' }];
  const { wins } = played(
    batchOf({ pack: samplePack, maps: ['quarry', 'foundry', 'causeway', 'flat'], bots, games: 24 }),
  );
  expect(wins[0]).toBeGreaterThanOrEqual(23);
});

test.each(BOT_NAMES)("%s picks the same team whatever the other side's secret pick", (name) => {
  const answers = [
    [0, 1, 2],
    [1, 2, 3],
  ].map((team) => {
    const game = match({ pack: samplePack, pool: ['quarry'] });
    game.give({ type: 'pickTeam', team, loads: [] });
    return ['a', 'b', 'c'].map((seed) => botAnswer({ name }, game, game.decision!, seededDice(seed)));
  });
  expect(answers[0]).toEqual(answers[1]);
});

test.each(BOT_NAMES)("%s neither rolls the game's dice nor changes its state", (name) => {
  const { game } = skirmish('R . . . B');
  const dice = seededDice('the game');
  // The state is frozen, so changing it would throw.
  const play = { pack: game.pack, state: game.state, dice };
  botAnswer({ name, budget: 200 }, play, pendingDecision(play)!, seededDice('the bot'));
  expect(dice.drawn).toBe(0);
});

test('no bot names a part or a pilot', () => {
  const source = readdirSync('src/games/ironsprue/bots', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`src/games/ironsprue/bots/${file}`, 'utf8'))
    .join('\n');
  const { chassis, heads, arms, legs, backs, equipment, loads, pilots } = standardPack;
  const names = [chassis, heads, arms, legs, backs, equipment, loads, pilots].flat().map(({ id }) => id);
  expect(names.filter((id) => source.includes(`'${id}'`))).toEqual([]);
});
