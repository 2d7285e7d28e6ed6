import { expect, test } from 'vitest';
import { commandSchema } from '../../../../src/engine/campaign/model/commands';
import { refusalOf } from '../../../../src/engine/campaign/perform';
import { BLANK_BATTLE, planFrom } from '../../../../src/games/campaign/gm/battle/plan';
import { BLANK_CHECK, callOf } from '../../../../src/games/campaign/gm/check/call';
import { closedTasks } from '../../../../src/games/campaign/gm/check/closed';
import { standardPack } from '../../../../src/games/campaign/files/standardPack';
import { SCENARIOS } from '../../../../src/games/ironsprue/newMatch/scenario/scenarios';
import { recruitsOf } from '../../../../src/games/ironsprue/newMatch/scenario/setup';
import { dealCompany } from '../../../../src/engine/campaign/company/deal';
import { seededDice } from '../../../../src/engine/core/dice';
import { campaign } from '../../../../src/games/campaign/files/game';
import { eventsOf } from '../../../../src/saves/match';
import { playScript, stageMatch } from '../../../../src/store/tutorial/lesson';

const company = dealCompany(standardPack, seededDice('gm'));
const begun = stageMatch(campaign, standardPack, [
  { answer: { type: 'beginCampaign', ...company, operation: null, death: true } },
]);
const recruits = recruitsOf({ key: 'kits', name: 'Kits', mechs: standardPack.table.kits });
const refusalAt = (match, command) => refusalOf(match, commandSchema.parse(command))?.code;

const failed = (match, draft) =>
  playScript(match, [
    { answer: callOf(match, draft) },
    { answer: { type: 'overrule', ruling: { kind: 'check', success: false } } },
  ]);

test('a check with nothing typed can be called before any briefing, and again after it has failed', () => {
  const twice = failed(failed(begun, BLANK_CHECK), BLANK_CHECK);
  expect(callOf(twice, BLANK_CHECK)).toMatchObject({ task: 'Take a chance (3)', among: [0, 1, 2] });
  expect(refusalAt(twice, callOf(twice, BLANK_CHECK))).toBeUndefined();
});

test('a task that the GM has worded stays closed, and is listed as it was typed', () => {
  const match = failed(begun, { ...BLANK_CHECK, task: ' Bribe the Reeve ' });
  expect(refusalAt(match, callOf(match, { ...BLANK_CHECK, task: 'bribe  the reeve' }))).toBe('closed');
  expect(closedTasks(match.state, eventsOf(match.save.record))).toEqual(['Bribe the Reeve']);
});

test('rounds and a worse consequence that have no words are given some', () => {
  const call = (terms) => callOf(begun, { ...BLANK_CHECK, terms: { ...BLANK_CHECK.terms, ...terms } }).terms;
  expect(call({ kind: 'extended', rounds: ['', 'The ford', ' '] }).rounds).toEqual([
    'The opening',
    'The ford',
    'The finish',
  ]);
  expect(call({ worse: { text: '', effects: [{ kind: 'refit' }] } }).worse?.text).toBe('It gets worse.');
  expect(call({ worse: { text: ' ', effects: [] } }).worse).toBeUndefined();
});

test.for(Object.keys(SCENARIOS) as (keyof typeof SCENARIOS)[])(
  'a battle to %s needs nothing more chosen, on any map with zones and from either end',
  (goal) => {
    for (const map of standardPack.table.maps.filter(({ zones }) => zones.length > 0))
      for (const end of ['top', 'bottom'] as const) {
        const plan = planFrom(begun, { ...BLANK_BATTLE, goal, end }, recruits, map);
        expect(refusalAt(begun, { type: 'callBattle', plan }), `${map.name}, ${end}`).toBeUndefined();
      }
  },
);

test('mechs of one kind are numbered, allies fill the places left, and a reinforcement comes in time', () => {
  const { key, name } = recruits[0]!;
  const draft = {
    ...BLANK_BATTLE,
    enemies: [key, 'deleted', key],
    allies: [key, key, key],
    reinforcement: key,
    rounds: 2,
  };
  const { enemy, allies } = planFrom(begun, draft, recruits, standardPack.table.maps[0]!);
  expect(enemy.mechs.map(({ build }) => build.name)).toEqual([name, `${name} 2`]);
  expect(enemy.reinforcement).toMatchObject({ build: { name: `${name} 3` }, round: 2 });
  expect(allies).toHaveLength(2);
});
