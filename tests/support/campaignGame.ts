import type { z } from 'zod';
import { withdrawal } from '../../src/engine/campaign/battle/aftermath';
import { levelOptions, stillToLevel } from '../../src/engine/campaign/company/levels';
import type { Pilot } from '../../src/engine/campaign/model/terms';
import { checkSchema } from '../../src/engine/campaign/operation/check';
import { effectsSchema } from '../../src/engine/campaign/operation/effects';
import { operationSchema } from '../../src/engine/campaign/operation/operation';
import { campaignRules } from '../../src/engine/campaign/rules';
import type { BattleOutcome, MechOutcome } from '../../src/engine/ironsprue/battle/setup';
import { CAMPAIGN_PACK, SHEETS } from './campaignPack';
import { build } from './pack';
import { ScriptedGame } from './scriptedGame';

type Script = Record<string, number | number[]>;
type Effects = z.input<typeof effectsSchema>;

export const SLIGHT = { text: 'It stings.', effects: [{ kind: 'harm' as const, grade: 'slight' as const }] };

export const terms = (more: Partial<z.input<typeof checkSchema>> = {}) =>
  checkSchema.parse({ consequence: SLIGHT, ...more });

export const PLAN = {
  id: null,
  title: 'The ford',
  text: [],
  twists: [],
  map: CAMPAIGN_PACK.table.maps[0]!,
  end: 'bottom' as const,
  rounds: 7,
  goal: { kind: 'survive' as const },
  allies: [],
  enemy: { name: 'Raiders', mechs: [{ build: build('Z') }] },
};

export class CampaignGame extends ScriptedGame<any> {
  pilot = (id: number): Pilot => this.state.pilots[id];
  hps = () => this.state.pilots.map(({ hp }: Pilot) => hp);
  held = () => this.state.reserves.map(({ name }: { name: string }) => name);
  key = (name: string): number => this.state.reserves.find((held: { name: string }) => held.name === name).key;
  words = () => this.events.flatMap((event) => (event.type === 'told' ? event.text : []));

  goOn = () => this.do({ type: 'goOn' });
  take = (approach: string, script?: Script) => this.do({ type: 'takeApproach', approach }, script);
  roll = (script: Script, more = {}) => this.do({ type: 'roll', pilot: 0, helpers: [], ...more }, script);
  call = (more: Parameters<typeof terms>[0] = {}, among = [0, 1, 2], task = 'Pick the lock') =>
    this.do({ type: 'callCheck', task, terms: terms(more), among });
  apply = (effects: Effects, pilots = [0], script?: Script) =>
    this.do({ type: 'applyEffects', effects: effectsSchema.parse(effects), pilots }, script);
  grant = (...reserves: string[]) => this.apply(reserves.map((reserve) => ({ kind: 'reserve', reserve })));
  rule = (ruling: object, script?: Script) => this.do({ type: 'overrule', ruling }, script);

  /** Changes a pilot by hand, to set a test up. */
  with(id: number, change: Partial<Pilot>) {
    this.state = campaignRules.copy(this.state);
    Object.assign(this.pilot(id), change);
    return this;
  }

  /** Goes on, spending any levels, until the campaign is in this phase. */
  until(phase: string) {
    while (this.state.phase !== phase) {
      for (let id; (id = stillToLevel(this)[0]) !== undefined;) this.do(levelOptions(this, id)[0]);
      this.goOn();
    }
    return this;
  }

  muster = (plan = {}) => this.do({ type: 'callBattle', plan: { ...PLAN, ...plan } });
  fight = (more = {}) => this.do({ type: 'beginBattle', bot: 'veteran', ...more });

  /** Wins the battle, with these changes to the company's mechs and the enemy's. */
  win(
    own: Partial<MechOutcome>[] = [],
    more: Partial<BattleOutcome> = {},
    script?: Script,
    theirs: Partial<MechOutcome>[] = [],
  ) {
    const outcome = withdrawal(this);
    const mechs = [own, theirs].map((changes, side) =>
      outcome.mechs[side]!.map((mech, place) => ({ ...mech, ...changes[place] })),
    );
    return this.do({ type: 'endBattle', outcome: { ...outcome, result: 'won', mechs, ...more } }, script);
  }
}

export const BEGIN = {
  type: 'beginCampaign',
  company: 'The Company',
  pilots: SHEETS,
  operation: null,
  death: true,
} as const;

/** A campaign with a GM, at its first briefing. */
export const briefedByGm = (more = {}) => new CampaignGame(campaignRules, CAMPAIGN_PACK).do({ ...BEGIN, ...more });

/** The same, in play. */
export const withGm = (more = {}) => briefedByGm(more).until('play');

export const way = (id: string, next?: unknown, more = {}) => ({ id, label: id, success: { next }, ...more });
export const page = (id: string, approaches: object[] = [way('leave', 'won')], more = {}) => ({
  id,
  title: id,
  approaches,
  ...more,
});
export const battle = (id: string, more = {}) => ({
  id,
  title: id,
  map: 'field',
  goal: { kind: 'survive' },
  enemy: 'Raiders',
  enemies: ['brute'],
  victory: { next: 'won' },
  defeat: { next: 'lost' },
  ...more,
});

/** It starts at its first scene, and ends the operation. */
export const mission = (id: string, scenes: { id: string }[], more = {}) => ({
  id,
  title: id,
  goal: 'Will {company} get through?',
  stakes: 'Much.',
  start: scenes[0]?.id,
  scenes,
  won: { next: 'good' },
  lost: { next: 'bad' },
  ...more,
});

export function packWith(...missions: object[]) {
  const operation = operationSchema.parse({
    format: 'ironsprue/operation',
    version: 1,
    system: 'campaign',
    id: 'test',
    name: 'Test',
    summary: 'A test.',
    characters: [{ id: 'guard', name: 'The Guard', role: 'A guard' }],
    mechs: [
      { id: 'brute', build: build('Brute', { pilot: 'U' }) },
      { id: 'boss', pilotName: 'The Guard', build: build('Boss', { pilot: 'V' }) },
    ],
    missions,
    endings: ['good', 'bad'].map((id) => ({ id, title: id })),
  });
  return { ...CAMPAIGN_PACK, operations: [operation] };
}

/** An operation of these missions, at its first briefing. */
export const briefed = (missions: object[], more = {}) =>
  new CampaignGame(campaignRules, packWith(...missions)).do({ ...BEGIN, operation: 'test', ...more });

/** An operation of one mission, at its first scene. */
export const playing = (scenes: { id: string }[], more = {}, begin = {}) =>
  briefed([mission('one', scenes, more)], begin).until('play');
