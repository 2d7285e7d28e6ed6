import type { Command } from '../../../engine/campaign/model/commands';
import { operationSchema } from '../../../engine/campaign/operation/operation';
import { itemOf, type Pack } from '../../../engine/campaign/pack/pack';
import type { Sheet } from '../../../engine/campaign/pack/sheet';
import type { Campaign } from '../../../engine/campaign/types';
import { present } from '../../../engine/core/inconsistency';
import type { Match } from '../../../saves/match';
import { type Scripted, stageMatch } from '../../../store/tutorial/lesson';
import { campaign } from '../files/game';
import { standardPack } from '../files/standardPack';
import written from './operation.json' with { type: 'json' };

const operation = operationSchema.parse(written);
export const tutorialPack: Pack = { ...standardPack, operations: [operation] };

export const [ODELL, MARA, WREN] = [0, 1, 2];

const sheet = (place: number, name: string, face: number, background: string, triggers: string[]): Sheet => ({
  name,
  face,
  background,
  triggers: triggers.map((trigger) => ({ trigger, bonus: tutorialPack.numbers.pilot.triggerStep })),
  skills: { hull: 1, agility: 1, systems: 0, engineering: 0 },
  loadout: { mech: present(tutorialPack.table.kits[place], 'kit'), armor: 'padded-jacket', weapons: [], gear: [] },
});

const PILOTS = [
  sheet(ODELL, 'Odell', 37, 'porter', ['heave', 'brawl', 'mend', 'loom']),
  sheet(MARA, 'Mara', 1214, 'clerk', ['haggle', 'law', 'bluff', 'listen']),
  sheet(WREN, 'Wren', 4523, 'shepherd', ['climb', 'track', 'endure', 'notice']),
];

export const GO_ON: Command = { type: 'goOn' };
export const take = (approach: string): Command => ({ type: 'takeApproach', approach });

/** From the end of the first mission into its downtime, where Odell and Mara have had their turns. */
export const INTO_DOWNTIME: Scripted<Campaign>[] = [
  { answer: take('deliver') },
  ...PILOTS.map(({ triggers: [first] }, pilot): Scripted<Campaign> => ({
    answer: { type: 'levelUp', pilot, trigger: { trigger: present(first, 'trigger').trigger }, skill: 'hull' },
  })),
  { answer: GO_ON },
  ...['strip-down', 'write-letters'].flatMap((action, pilot): Scripted<Campaign>[] => [
    { answer: { type: 'takeDowntimeAction', pilot, action }, rolls: { check: [12] } },
    { answer: { type: 'takeReward', reserves: itemOf(tutorialPack, 'downtime', action).reserves.slice(0, 1) } },
  ]),
];

/** The tutorial's operation at its first scene, played on through `before`. */
export function stageStory(before: readonly Scripted<Campaign>[]): Match<Campaign> {
  const opening: Command = {
    type: 'beginCampaign',
    company: 'The Bell Carriers',
    pilots: PILOTS,
    operation: operation.id,
    death: false,
  };
  return stageMatch(campaign, tutorialPack, [...[opening, GO_ON, GO_ON].map((answer) => ({ answer })), ...before]);
}
