import { withdrawal } from '../../../../src/engine/campaign/battle/aftermath';
import { dealCompany } from '../../../../src/engine/campaign/company/deal';
import { DECISION_KINDS } from '../../../../src/engine/campaign/model/decisions';
import { standing } from '../../../../src/engine/campaign/model/lookup';
import { effectsSchema } from '../../../../src/engine/campaign/operation/effects';
import { STAKES } from '../../../../src/engine/campaign/pack/terms';
import type { Scene } from '../../../../src/engine/campaign/scene';
import { anyOf, type Dice } from '../../../../src/engine/core/dice';
import { campaign } from '../../../../src/games/campaign/files/game';
import { battle, mission, packWith, page, PLAN, SLIGHT, terms, way } from '../../../support/campaignGame';
import { testConformance } from '../../../support/conformance';

const gain = (...reserves: string[]) => reserves.map((reserve) => ({ kind: 'reserve', reserve }));
const SERIOUS = { text: 'It falls on you.', effects: [{ kind: 'harm', grade: 'serious' }] };
const tried = (id: string, next: string, check: object) =>
  way(id, next, {
    check: { consequence: SLIGHT, worse: SERIOUS, reserves: ['resource', 'spare'], ...check },
    failure: { next },
  });

const missionCalled = (id: string, more: object) =>
  mission(
    id,
    [
      page(`${id} gate`, [
        tried('talk', `${id} yard`, { triggers: ['talk'] }),
        tried('leap', `${id} yard`, { stakes: 'risky', skill: 'agility', heroicPush: true }),
        tried('haul', `${id} yard`, { kind: 'extended', rounds: ['Up', 'Over', 'Down'] }),
        way('lock', undefined, { check: { consequence: SERIOUS }, success: { effects: gain('rentedGear') } }),
      ]),
      page(`${id} yard`, [way('on', `${id} ford`), way('pay', 'won', { spends: 'resource' })]),
      page(`${id} camp`, [
        way('sleep', undefined, { success: { effects: [{ kind: 'rest' }], next: 'won' } }),
        way('mend', undefined, { success: { effects: [{ kind: 'rest' }] } }),
      ]),
    ],
    {
      effects: gain('resource', 'spare', 'ambush', 'jumpJets', 'safeHarbor'),
      battles: [battle(`${id} ford`, { victory: { next: `${id} camp` }, defeat: { next: `${id} camp` } })],
      ...more,
    },
  );

const pack = packWith(missionCalled('one', { won: {}, lost: {}, longDowntime: true }), missionCalled('two', {}));

/** What a GM might write, which no list of options can hold. */
function gmMove({ state }: Scene, dice: Dice) {
  const among = standing(state);
  const effect = anyOf(
    [{ kind: 'harm', grade: 'serious' }, { kind: 'rest' }, { kind: 'refit' }, ...gain(anyOf(pack.reserves, dice).id)],
    dice,
  );
  const check = terms({ kind: anyOf(['single', 'single', 'group'] as const, dice), stakes: anyOf(STAKES, dice) });
  return anyOf(
    [
      { type: 'brief', title: 'The ford', text: ['Rain.'], goal: 'Can we cross?', stakes: 'The town.' },
      { type: 'narrate', by: 'gm', text: 'It rains.' },
      { type: 'callCheck', task: `Task ${state.decisions}`, terms: check, among },
      { type: 'applyEffects', effects: effectsSchema.parse([effect]), pilots: among.slice(0, 1) },
      { type: 'grantOwnReserve', name: 'A favour', next: false },
      { type: 'spendReserve', key: state.gained - 1 },
      { type: 'callBattle', plan: PLAN },
      {
        type: 'overrule',
        ruling: anyOf(
          [
            { kind: 'cancel' },
            { kind: 'check', success: true },
            { kind: 'battle', won: false },
            { kind: 'level', level: 2 },
          ],
          dice,
        ),
      },
      ...(state.mission > 2 ? [{ type: 'endCampaign', title: 'The end', text: [] }] : []),
    ],
    dice,
  );
}

function foughtOut(scene: Scene, dice: Dice) {
  const outcome = withdrawal(scene);
  const [first] = outcome.mechs[0];
  first!.wear = { ...first!.wear, damage: { ...first!.wear.damage, head: 5 } };
  return { type: 'endBattle', outcome: { ...outcome, result: anyOf(['won', 'lost'], dice) } };
}

testConformance<any>({
  game: campaign,
  decisionKinds: DECISION_KINDS,
  waitingKinds: ['briefing', 'reserves', 'scene', 'battle', 'debrief', 'downtime'],
  deal(dice) {
    const operation = dice.roll(2, 'choice') === 1 ? 'test' : null;
    const company = dealCompany(pack, dice, operation ? 3 : dice.roll(5, 'choice'));
    return { pack, begin: { type: 'beginCampaign', ...company, operation, death: dice.roll(4, 'choice') > 1 } };
  },
  choose(scene, _side, options, dice) {
    const { state } = scene;
    const written =
      state.operation === null && dice.roll(state.phase === 'play' ? 8 : 2, 'choice') > 1 && gmMove(scene, dice);
    if (written && !campaign.rules.refusal(scene, written as any)) return written;
    if (state.fight) return foughtOut(scene, dice);
    const type = anyOf([...new Set(options.map((option) => option.type))], dice);
    return anyOf(
      options.filter((option) => option.type === type),
      dice,
    );
  },
});
